use iced::{
    Point, Size,
    widget::{self, scrollable},
};
use iced_test::{Simulator, simulator};

use super::*;
use crate::{
    model::{Body, Column, Script},
    parse::page,
};

const LOOK: Look = Look {
    size: 16.0,
    font: Font::DEFAULT,
    mono: Font::MONOSPACE,
    text: Color::BLACK,
    muted: Color::BLACK,
    link: Color::BLACK,
    rule: Color::BLACK,
    tint: Color::WHITE,
    selection: Color::WHITE,
};

fn blocks(html: &str) -> Vec<Block> {
    page::blocks(&Body { html: html.to_owned(), ..Body::default() })
}

fn click_first_line(html: &str) -> Vec<Clicked> {
    let (blocks, pictures) = (blocks(html), HashMap::new());
    let mut window = simulator(scrollable(view(&blocks, &pictures, LOOK)));
    window.point_at(Point::new(20.0, 12.0));
    window.simulate(simulator::click());
    window.into_messages().collect()
}

#[test]
fn links_anchors_and_embeds_answer_a_click() {
    let away = [Clicked::Link("http://a.example/".parse().unwrap())];
    assert_eq!(click_first_line("<a href=http://a.example>Harbour notes</a>"), away);
    assert_eq!(click_first_line("<video src=http://a.example></video>"), away);
    assert_eq!(click_first_line("<a href=#n>Harbour notes</a><p>a<p id=n>b"), [Clicked::Anchor(2)]);
    assert_eq!(click_first_line("Harbour notes"), []);
}

#[test]
fn an_image_keeps_its_proportions_and_its_room_while_it_loads() {
    let blocks = blocks("<img src=http://a.example width=800 height=400><p id=n><a href=#n>a</a>");
    let text_top = |picture| {
        let pictures = HashMap::from([("http://a.example".parse().unwrap(), picture)]);
        let article = scrollable(view(&blocks, &pictures, LOOK));
        let mut window =
            Simulator::with_size(iced::Settings::default(), Size::new(400.0, 900.0), article);
        window.find(jump::id(1)).unwrap().bounds().y.round() as u32
    };
    let handle = widget::image::Handle::from_rgba(2, 1, vec![0; 8]);
    assert_eq!(text_top(Picture::Ready { handle, width: 2, height: 1 }), 200 + 22);
    assert_eq!(text_top(Picture::Loading), 200 + 22);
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
            (end, parts) = (part_end(&blocks, end), parts + 1);
        }
        assert!((8..60).contains(&parts), "{parts} parts");
        assert_eq!(part_end(&blocks, end + 5), blocks.len());
    }
}

#[test]
fn short_columns_keep_their_width_and_sentences_take_the_rest() {
    let short = Column { longest_word: 5, longest_line: 5, is_numeric: false };
    let long = Column { longest_word: 9, longest_line: 300, ..short };
    let widths = |room| {
        table::widths(&[short, long], room, 10.0).into_iter().map(|w| w as u32).collect::<Vec<_>>()
    };
    assert_eq!(widths(500.0), [47, 453]);
    assert_eq!(widths(50.0), [47, 101]);
}

#[test]
fn text_is_raised_whole_or_not_at_all() {
    assert_eq!(script::shifted("[12]z", Script::Super).as_deref(), Some("⁽¹²⁾ᶻ"));
    assert_eq!(script::shifted("2x", Script::Sub).as_deref(), Some("₂ₓ"));
    assert_eq!(script::shifted("2Q", Script::Super), None);
}
