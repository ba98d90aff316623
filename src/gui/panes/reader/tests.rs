use std::{fmt::Write, time::Instant};

use iced::{Event, window};

use super::*;
use crate::{
    engine::png,
    gui::testing::{TestRig, simulate},
    model::{
        Highlight, HighlightId, HighlightPlace, Passage, PlacedHighlight, TextPoint, TextQuote,
    },
    test_server::Reply,
};

/// This holds a reader pane that shows the one item of a feed.
struct Desk {
    rig: TestRig,
    reader: Reader,
    requests: Vec<Request>,
}

impl Desk {
    fn new(rig: TestRig, item: &str) -> Self {
        let mut desk = Self { rig, reader: Reader::new(), requests: Vec::new() };
        desk.rig.subscribe("Orchard", &format!("<item><title>Post</title>{item}</item>"), &[]);
        let shown = desk.reader.show(ArticleId(1), Start::WhereLeft, desk.rig.context());
        desk.follow(shown.into());
        desk
    }

    fn follow(&mut self, action: Action<Message>) {
        self.requests.extend(action.requests);
        for message in self.rig.outputs(action.task) {
            self.send(message);
        }
    }

    fn send(&mut self, message: Message) {
        let action = self.reader.update(message, self.rig.context());
        self.follow(action);
    }

    fn interact(&mut self, input: impl FnOnce(&mut iced_test::Simulator<'_, Message>)) {
        let around = ReaderViewOptions { has_list: true, ..ReaderViewOptions::default() };
        let mut view = simulate(self.reader.view(around, self.rig.context()));
        input(&mut view);
        let messages: Vec<_> = view.into_messages().collect();
        for message in messages {
            self.send(message);
        }
    }

    fn redraw(&mut self) {
        self.interact(|view| {
            drop(view.simulate([Event::Window(window::Event::RedrawRequested(Instant::now()))]));
        });
    }

    /// Returns the blocks whose pictures are decoded.
    fn decoded(&self) -> Vec<usize> {
        let OpenArticle { loaded, body_state, .. } = self.reader.open.as_ref().unwrap();
        let picture = |at: &usize| body_state.pictures.get(loaded.blocks[*at].picture()?);
        (0..loaded.blocks.len())
            .filter(|at| matches!(picture(at), Some(PictureState::Ready(_))))
            .collect()
    }
}

#[test]
fn only_the_pictures_near_the_screen_stay_decoded() {
    let (rig, mut html) = (TestRig::new(), String::new());
    let file = png(19, 1000, [90, 90, 90, 255]);
    for number in 0..30 {
        let url = rig.server.serve(&format!("/{number}.png"), Reply::ok(file.clone()));
        write!(html, "<img src='{url}'/>").unwrap();
    }
    let mut desk = Desk::new(rig, &format!("<description>{html}</description>"));
    assert_eq!(desk.decoded(), [0; 0]);
    desk.redraw();
    assert_eq!(desk.decoded(), [0, 1]);
    desk.send(Message::Body(body::Message::Near(vec![21, 20])));
    assert_eq!(desk.decoded(), [20, 21]);
    assert_eq!(desk.rig.server.requests().len(), 1 + 30);
}

#[test]
fn an_episode_s_card_plays_it_and_offers_to_save_it() {
    let item = "<enclosure url='http://a.example/1' type='audio/mpeg'/><itunes:duration>62:03</itunes:duration>";
    let mut desk = Desk::new(TestRig::new(), item);
    desk.interact(|view| {
        view.find("1:02:03  ·  a.example").unwrap();
        view.click("Listen").unwrap();
        view.click("Save…").unwrap();
    });
    let [_, Request::Perform(play), Request::Open(DialogKind::Save { wanted, is_video: false })] =
        &desk.requests[..]
    else {
        panic!("{:?}", desk.requests)
    };
    assert_eq!((play, wanted.url.as_str()), (&desk.reader.play().unwrap(), "http://a.example/1"));
}

#[test]
fn details_open_at_a_click_and_a_listing_is_copied_whole() {
    let code = "\tlet tide = out;\n".repeat(900);
    let html = format!(
        "<details><summary>Spoiler</summary><video src='http://a.example/1'/></details><pre>{code}</pre>"
    );
    let mut desk = Desk::new(TestRig::new(), &format!("<description>{html}</description>"));
    desk.interact(|view| {
        assert!(view.find("Watch").is_err());
        view.click("Spoiler").unwrap();
    });
    desk.interact(|view| assert!(view.find("Watch").is_ok()));
    desk.send(Message::Body(body::Message::Copy(2)));
    assert_eq!(desk.requests.last(), Some(&Request::Copy(code.trim_end().into())));
}

#[test]
fn the_link_under_the_pointer_is_shown_and_goes_to_the_menu() {
    let mut desk =
        Desk::new(TestRig::new(), "<description><video src='http://a.example/1'/></description>");
    desk.interact(|view| {
        let position = view.find("Watch").unwrap().bounds().center();
        view.point_at(position);
        view.simulate([Event::Mouse(iced::mouse::Event::CursorMoved { position })]);
    });
    desk.interact(|view| {
        let position = view.find("Video").unwrap().bounds().center();
        view.point_at(position);
        view.simulate([Event::Mouse(iced::mouse::Event::ButtonPressed(
            iced::mouse::Button::Right,
        ))]);
    });
    let Some(Request::TextMenu { link: Some(link), .. }) = desk.requests.last() else {
        panic!("{:?}", desk.requests)
    };
    assert_eq!(link.as_str(), "http://a.example/1");
}

#[test]
fn a_link_post_without_text_leads_to_its_site_and_offers_the_full_text() {
    let item = "<link>https://far.example/post</link><comments>https://talk.example/1</comments>\
                <description><a href='https://talk.example/1'>Comments</a></description>";
    let mut desk = Desk::new(TestRig::new(), item);
    desk.interact(|view| {
        for words in ["Open far.example", "Fetch the full text", "Comments"] {
            view.click(words).unwrap();
        }
    });
    let comments = Command::OpenLink("https://talk.example/1".parse().unwrap());
    let expected = [Command::OpenInBrowser, Command::FullText, comments].map(Request::Perform);
    assert_eq!(desk.requests[1..], expected);
}

#[test]
fn highlights_that_were_read_for_the_previous_article_are_dropped() {
    let mut desk = Desk::new(TestRig::new(), "<description>Pears</description>");
    let quote = TextQuote::bare("Plums");
    let passage = Passage { article: ArticleId(2), quote, start: TextPoint::default() };
    let highlight = Highlight { id: HighlightId(1), passage, note: None };
    let late = vec![PlacedHighlight { highlight, place: HighlightPlace::Nowhere }];
    desk.send(Message::Highlights(HighlightMessage::Reloaded(Ok(late))));
    assert_eq!(desk.reader.loaded_article().unwrap().highlights, []);
}

#[test]
fn a_long_reading_time_is_in_hours() {
    assert_eq!([119, 604].map(heading::reading_time), ["119 min read", "10 h read"]);
}

#[test]
fn the_scrollbar_reaches_text_that_is_not_laid_out() {
    let html = format!("<p>{}</p>", "The pears ripen late. ".repeat(20)).repeat(100);
    let mut desk = Desk::new(TestRig::new(), &format!("<description>{html}</description>"));
    let OpenArticle { loaded, length, body_state, .. } = desk.reader.open.as_ref().unwrap();
    assert!((0.1..0.25).contains(&body::share_before(&loaded.blocks, *length, body_state)));
    desk.interact(|view| {
        let page = view.find(SCROLLABLE).unwrap().bounds();
        view.point_at(Point::new(page.x + page.width - 6.0, page.center_y()));
        view.simulate(iced_test::simulator::click());
    });
    assert_eq!(desk.reader.open.as_ref().unwrap().length, 100);
}

#[test]
fn a_book_s_thumb_can_be_held_and_ends_at_the_bottom() {
    let view = iced::Rectangle::with_size(iced::Size::new(500.0, 600.0));
    let bar = scrollbar::Scrollbar::new(view, 999_400.0, 1_000_000.0).unwrap();
    assert_eq!([bar.thumb.y, bar.thumb.height].map(|it| it.round() as i32), [568, 32]);
}
