//! These tests check that highlights and selections land on the right drawn letters.

use iced::{
    Event, Point, Size,
    advanced::{Clipboard, clipboard::Kind, renderer::Headless},
    mouse,
};
use iced_test::runtime::{UserInterface, user_interface::Cache};

use super::*;
use crate::{
    model::{ArticleId, Body, Highlight, HighlightPlace, Passage, TextQuote},
    parse::{ArticleText, page},
};

#[derive(Default)]
struct PrimarySelection(Option<String>);

impl Clipboard for PrimarySelection {
    fn read(&self, _: Kind) -> Option<String> {
        None
    }

    fn write(&mut self, kind: Kind, contents: String) {
        assert_eq!(kind, Kind::Primary);
        self.0 = Some(contents);
    }
}

/// This is an article in which one passage is highlighted.
struct Highlighted {
    blocks: Vec<Block>,
    body_state: BodyState,
}

impl Highlighted {
    fn new(html: &str, passage: &str) -> Self {
        let blocks = page::blocks(&Body { html: html.to_owned(), ..Body::default() });
        let quote = TextQuote::bare(passage);
        let range = ArticleText::new(&blocks).locate(&quote).unwrap();
        let passage = Passage { article: ArticleId(1), quote, start: range.start };
        let highlight = Highlight { id: HighlightId(1), passage, note: None };
        let highlights = vec![PlacedHighlight { highlight, place: HighlightPlace::Here(range) }];
        Self { blocks, body_state: BodyState { highlights, ..BodyState::default() } }
    }

    fn lay_out(&self) -> (UserInterface<'_, Message, iced::Theme, iced::Renderer>, iced::Renderer) {
        let renderer =
            <iced::Renderer as Headless>::new(Font::DEFAULT, 16.into(), Some("tiny-skia"));
        let mut renderer = futures::executor::block_on(renderer).expect("a renderer");
        let article = view(&self.blocks, &self.body_state, BodyStyle::new(16.0, &theme::LIGHT));
        let size = Size::new(400.0, 2000.0);
        (UserInterface::build(article, size, Cache::new(), &mut renderer), renderer)
    }

    /// Returns the highlighted letters of each line, as they are drawn.
    fn painted(&self) -> Vec<String> {
        let (mut interface, renderer) = self.lay_out();
        let mut painted = Vec::new();
        let mut visitor = paragraph_visitor::paragraphs(|_, _, paragraph| {
            for (number, line) in paragraph.lines().enumerate() {
                let is_painted =
                    |at| paragraph.highlighted.iter().any(|it| it.contains(&(number, at)));
                let letters = line.char_indices().filter(|(at, _)| is_painted(*at));
                painted.push(letters.map(|(_, letter)| letter).collect::<String>());
            }
        });
        interface.operate(&renderer, &mut visitor);
        drop(visitor);
        painted.retain(|letters| !letters.is_empty());
        painted
    }

    /// Drags the pointer, and returns the text that was reported and the primary selection.
    fn drag(&self, from: [f32; 2], to: [f32; 2]) -> (Option<String>, Option<String>) {
        let (mut interface, mut renderer) = self.lay_out();
        let mut primary = PrimarySelection::default();
        let mut messages = Vec::new();
        for (event, at) in [
            (mouse::Event::ButtonPressed(mouse::Button::Left), from),
            (mouse::Event::CursorMoved { position: to.into() }, to),
            (mouse::Event::ButtonReleased(mouse::Button::Left), to),
        ] {
            let cursor = mouse::Cursor::Available(Point::from(at));
            interface.update(
                &[Event::Mouse(event)],
                cursor,
                &mut renderer,
                &mut primary,
                &mut messages,
            );
        }
        let reported = messages.into_iter().find_map(|message| match message {
            Message::Selected(range) => ArticleText::new(&self.blocks).quote(range?),
            _ => None,
        });
        (reported.map(|quote| quote.text), primary.0)
    }
}

#[test]
fn a_highlight_is_painted_through_paragraphs_lists_tables_and_code() {
    let html = "<p>Area m<sup>2</sup> of the quay<ul><li>rope</ul>\
        <table><tr><td>Brest<td>high<tr><td>Cork<td>low water</table><pre>\tif tide {\n\t\tsail();\n}</pre>";
    let painted = |passage| Highlighted::new(html, passage).painted();
    assert_eq!(painted("the quay rope Brest"), ["the quay", "rope", "Brest"]);
    assert_eq!(painted("m2 of"), ["m² of"]);
    assert_eq!(painted("high Cork low"), ["high", "Cork", "low"]);
    assert_eq!(painted("tide { sail"), ["tide {", "        sail"]);
}

#[test]
fn a_highlight_is_painted_in_right_to_left_text_that_needs_a_direction_mark() {
    let html = "<p dir=rtl>RSS هو تنسيق لنشر الأخبار والمقالات\
        <table dir=rtl><tr><td>ميناء قديم<td>سفينة كبيرة</table>";
    assert_eq!(Highlighted::new(html, "تنسيق لنشر").painted(), ["تنسيق لنشر"]);
    let mut cells = Highlighted::new(html, "قديم سفينة").painted();
    cells.sort();
    assert_eq!(cells, ["سفينة", "قديم"]);
}

#[test]
fn a_drag_reports_the_blocks_own_text_and_a_click_selects_the_highlight_under_it() {
    let article = Highlighted::new("<p>Harbour notes<sup>1</sup><p>Tide tables", "Harbour");
    let (reported, primary) = article.drag([1.0, 10.0], [390.0, 55.0]);
    assert_eq!(reported.as_deref(), Some("Harbour notes¹\n\nTide tables"));
    assert_eq!(
        primary.as_deref(),
        HAS_PRIMARY_SELECTION.then_some("Harbour notes¹\n\nTide tables")
    );
    assert_eq!(article.drag([20.0, 10.0], [20.0, 10.0]), (Some("Harbour".to_owned()), None));
    assert_eq!(article.drag([20.0, 55.0], [20.0, 55.0]), (None, None));
}
