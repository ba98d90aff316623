use iced::{
    Event, Point, Size,
    advanced::{Clipboard, clipboard::Kind, renderer::Headless},
    keyboard, mouse,
    widget::scrollable,
};
use iced_test::{
    runtime::{UserInterface, user_interface::Cache},
    simulator,
};

use super::*;
use crate::{
    model::{Body, ColumnMeasurements},
    parse::page,
};

fn body_style() -> BodyStyle {
    BodyStyle { font: Font::DEFAULT, mono: Font::MONOSPACE, ..BodyStyle::new(16.0, &theme::LIGHT) }
}

fn blocks(html: &str) -> Vec<Block> {
    page::blocks(&Body { html: html.to_owned(), ..Body::default() })
}

fn click_first_line(html: &str) -> Vec<Message> {
    let (blocks, body_state) = (blocks(html), BodyState::default());
    let mut window = simulator(scrollable(view(&blocks, &body_state, body_style())));
    window.point_at(Point::new(20.0, 12.0));
    window.simulate(simulator::click());
    window.into_messages().collect()
}

#[test]
fn links_anchors_and_embeds_answer_a_click() {
    let away = [Message::Link("http://a.example/".parse().unwrap())];
    assert_eq!(click_first_line("<a href=http://a.example>Harbour notes</a>"), away);
    assert_eq!(click_first_line("<iframe src=http://a.example></iframe>"), away);
    assert_eq!(click_first_line("<a href=#n>Harbour notes</a><p>a<p id=n>b"), [Message::Anchor(2)]);
    assert_eq!(click_first_line("Harbour notes"), []);
}

#[derive(Default)]
struct Copied(Option<String>);

impl Clipboard for Copied {
    fn read(&self, _: Kind) -> Option<String> {
        self.0.clone()
    }

    fn write(&mut self, _: Kind, contents: String) {
        self.0 = Some(contents);
    }
}

/// This is a 400 by 300 window that, unlike a `Simulator`, has a clipboard and can change its
/// article.
struct Window {
    renderer: iced::Renderer,
    cache: Cache,
    pointer: Point,
    clicked: Vec<Message>,
}

impl Window {
    fn new() -> Self {
        let renderer =
            <iced::Renderer as Headless>::new(Font::DEFAULT, 16.into(), Some("tiny-skia"));
        let renderer = futures::executor::block_on(renderer).expect("a renderer");
        Self { renderer, cache: Cache::new(), pointer: Point::ORIGIN, clicked: Vec::new() }
    }

    /// Returns what the event copied.
    fn send(&mut self, blocks: &[Block], event: Event) -> Option<String> {
        let body_state = BodyState::default();
        let article = scrollable(view(blocks, &body_state, body_style()));
        let cache = std::mem::take(&mut self.cache);
        let mut interface =
            UserInterface::build(article, Size::new(400.0, 300.0), cache, &mut self.renderer);
        let (cursor, mut copied) = (mouse::Cursor::Available(self.pointer), Copied::default());
        interface.update(&[event], cursor, &mut self.renderer, &mut copied, &mut self.clicked);
        self.clicked
            .retain(|message| !matches!(message, Message::Hovered(_) | Message::Selected(_)));
        self.cache = interface.into_cache();
        copied.0
    }

    fn drag(&mut self, blocks: &[Block], from: [f32; 2], to: [f32; 2]) {
        self.pointer = from.into();
        self.send(blocks, Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)));
        self.pointer = to.into();
        self.send(blocks, Event::Mouse(mouse::Event::CursorMoved { position: self.pointer }));
        self.send(blocks, Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)));
    }

    fn copy(&mut self, blocks: &[Block]) -> Option<String> {
        let mut press = simulator::press_key(keyboard::Key::Character("c".into()), None);
        if let Event::Keyboard(keyboard::Event::KeyPressed { modifiers, .. }) = &mut press {
            *modifiers = keyboard::Modifiers::COMMAND;
        }
        self.send(blocks, press)
    }
}

#[test]
fn a_drag_selects_across_paragraphs_and_the_next_article_starts_with_nothing_selected() {
    let first = blocks(
        "<p><a href=http://a.example>Thé</a> “vert”<br>café<blockquote>Tide</blockquote><p>Not this",
    );
    let second = blocks("<p>Another<p>article");
    let mut window = Window::new();
    window.drag(&first, [1.0, 10.0], [390.0, 80.0]);
    assert_eq!(window.copy(&first).as_deref(), Some("Thé “vert”\ncafé\n\nTide"));
    assert_eq!(window.clicked, []);
    assert_eq!(window.copy(&second), None);
}

#[test]
fn a_word_whose_style_changes_is_copied_and_found_whole() {
    let blocks = blocks("<p>An (<em>un</em>tied) boat");
    let mut window = Window::new();
    window.drag(&blocks, [1.0, 10.0], [390.0, 10.0]);
    assert_eq!(window.copy(&blocks).as_deref(), Some("An (untied) boat"));
    let drawn = "An (\u{2060}un\u{2060}tied) boat";
    let found = super::joiners::find(&crate::model::MatchFinder::literal("untied"), drawn);
    assert_eq!(found.into_iter().map(|bytes| &drawn[bytes]).collect::<String>(), "un\u{2060}tied");
}

#[test]
fn a_click_selects_nothing_and_cells_are_copied_with_tabs() {
    let blocks = blocks("<p>Harbour notes<table><tr><td>Brest<td>high</table>");
    let mut window = Window::new();
    window.drag(&blocks, [20.0, 10.0], [20.0, 10.0]);
    assert_eq!(window.copy(&blocks), None);
    window.drag(&blocks, [390.0, 65.0], [1.0, 65.0]);
    assert_eq!(window.copy(&blocks).as_deref(), Some("Brest\thigh"));
}

/// Returns how far down the second block starts in a window that is 400 pixels wide.
fn second_block_top(blocks: &[Block], body_state: &BodyState) -> f32 {
    let mut renderer = Window::new().renderer;
    let article = scrollable(view(blocks, body_state, body_style()));
    let mut interface =
        UserInterface::build(article, Size::new(400.0, 900.0), Cache::new(), &mut renderer);
    let second = Position::of_point(blocks, crate::model::TextPoint { block: 1, byte: 0 }, 0.0);
    second.top(|operation| interface.operate(&renderer, operation)).unwrap()
}

#[test]
fn an_image_keeps_its_proportions_and_its_room_while_it_loads() {
    let blocks = blocks("<img src=http://a.example width=800 height=400><p>a");
    let text_top = |picture| {
        let pictures = HashMap::from([("http://a.example".parse().unwrap(), picture)]);
        let body_state = BodyState { pictures, ..BodyState::default() };
        second_block_top(&blocks, &body_state).round() as u32
    };
    assert_eq!(text_top(PictureState::Measured((2, 1))), 200 + 22);
    assert_eq!(text_top(PictureState::Loading), 200 + 22);
}

#[test]
fn a_long_article_comes_in_parts_however_it_is_wrapped() {
    let bodies = [
        format!("<blockquote><ul><li>{}", "<p>The tide is out.".repeat(5000)),
        format!("<pre>{}", "let tide = out;\n".repeat(6000)),
        format!("<table>{}", "<tr><td>Brest<td>7.1".repeat(2000)),
    ];
    for html in bodies {
        let blocks = blocks(&html);
        let (mut end, mut parts) = (0, 0);
        while end < blocks.len() {
            (end, parts) = (part_end(&blocks, end, &BodyState::default()), parts + 1);
        }
        assert!((8..60).contains(&parts), "{parts} parts");
        assert_eq!(part_end(&blocks, end + 5, &BodyState::default()), blocks.len());
    }
}

#[test]
fn short_columns_keep_their_width_and_sentences_take_the_rest() {
    let short =
        ColumnMeasurements { longest_word: 5, longest_line: 5, ..ColumnMeasurements::default() };
    let long = ColumnMeasurements { longest_word: 9, longest_line: 300, ..short };
    let widths = |room| {
        table::widths(&[short, long], room, 10.0).into_iter().map(|w| w as u32).collect::<Vec<_>>()
    };
    assert_eq!(widths(500.0), [47, 453]);
    assert_eq!(widths(50.0), [47, 101]);
}

#[test]
fn a_header_keeps_its_word_whole_however_narrow_the_table() {
    let blocks = blocks("<table><tr><th>MAXIMUM_WATERMARK_MEASUREMENT<th>b<tr><td>1<td>2</table>");
    let Content::Table(table) = &blocks[0].content else { panic!("no table") };
    assert!(table::widths(&table.columns, 50.0, 10.0)[0] > 29.0 * 8.5);
}

#[test]
fn a_long_line_of_code_does_not_wrap() {
    let next_top = |code: &str| {
        second_block_top(&blocks(&format!("<pre>{code}</pre><p>a")), &BodyState::default())
    };
    // The difference is the scrollbar.
    assert!(next_top(&"let tide = out; ".repeat(60)) - next_top("let") < 16.0);
}

#[test]
fn a_typeset_formula_is_selected_whole_and_copied_as_its_line() {
    let html = r"$$\frac{a+b}{c}$$".to_owned();
    let blocks = page::display_blocks(&Body { html, ..Body::default() });
    assert!(blocks[0].formula().is_some_and(|formula| formula.layout.get().is_some()));
    let mut window = Window::new();
    window.drag(&blocks, [190.0, 20.0], [210.0, 20.0]);
    assert_eq!(window.copy(&blocks).as_deref(), Some("(a + b)/c"));
}
