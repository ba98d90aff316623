//! These tests make, annotate, list and remove highlights with the keys.

use super::*;
use crate::{
    gui::panes::reader::{self, HighlightMessage},
    model::{Highlight, TextPoint},
};

const ESSAY: &str = "The crane is up. It leans to the west. Nobody minds.";

impl Window {
    fn reading_essay() -> Self {
        let mut rig = TestRig::new();
        rig.subscribe("Harbour", "", &["New crane"]);
        let mut window = Self::open(rig, None);
        window.harbour_writes(ESSAY);
        window.keys("4j");
        window
    }

    fn harbour_writes(&mut self, text: &str) {
        let feed = feed_xml("Harbour", "", &["New crane"]);
        self.harbour_answers(Reply::ok(feed.replace("About New crane.", text)));
    }

    /// Does what `Q` does with no selection, for which it needs a laid-out window.
    fn select_first_sentence(&mut self) {
        let start = HighlightMessage::SelectFrom(TextPoint::default());
        self.send(Message::Reader(reader::Message::Highlights(start)));
    }

    fn highlights(&self) -> Vec<Highlight> {
        let articles = self.rig.runtime.block_on(self.rig.engine.articles().highlighted()).unwrap();
        articles.into_iter().flat_map(|article| article.highlights).collect()
    }

    fn notes(&self) -> Vec<Option<String>> {
        self.highlights().into_iter().map(|highlight| highlight.note).collect()
    }

    fn type_note(&mut self, text: &str) {
        self.interact(|view| {
            view.click(crate::gui::dialogs::parts::FIRST).unwrap();
            view.typewrite(text);
        });
    }
}

#[test]
fn the_keys_choose_text_and_every_step_can_be_undone_and_redone() {
    let mut window = Window::reading_essay();
    window.select_first_sentence();
    window.press(Named::ArrowDown, Modifiers::empty());
    window.press(Named::ArrowRight, Modifiers::SHIFT);
    window.keys("q");
    assert_eq!(window.highlights()[0].text(), "It leans to the west. Nobody");
    assert!(window.shows("Highlights"));

    window.select_first_sentence();
    window.press(Named::ArrowDown, Modifiers::empty());
    window.keys("Q");
    window.type_note("Since May");
    window.click("Save");
    assert!(window.shows("Since May"));

    window.select_first_sentence();
    window.press(Named::ArrowDown, Modifiers::SHIFT);
    window.press(Named::Delete, Modifiers::empty());
    assert!(!window.shows("Since May") && !window.shows("Highlights"));

    let noted = vec![Some("Since May".to_owned())];
    for (key, notes) in
        [("u", noted.clone()), ("u", vec![None]), ("u", vec![]), ("U", vec![None]), ("U", noted)]
    {
        window.keys(key);
        assert_eq!(window.notes(), notes);
    }
}

#[test]
fn a_half_typed_note_outlasts_escape_quitting_and_another_dialog() {
    let mut window = Window::reading_essay();
    window.select_first_sentence();
    window.keys("Q");
    window.type_note("Half a th");
    window.press(Named::Escape, Modifiers::empty());
    window.press(Named::Escape, Modifiers::empty());
    window.ask(Command::Quit);
    window.send(Message::Engine(vec![Event::Launched(Some("https://a.example/feed".into()))]));
    assert!(window.shows("Discard"));
    window.click("Save");
    assert_eq!(window.notes(), [Some("Half a th".to_owned())]);

    window.click("Half a th");
    window.type_note("ought");
    window.press(Named::Escape, Modifiers::empty());
    window.click("Discard");
    assert!(window.app.overlays.dialog.is_none());
    assert_eq!(window.notes(), [Some("Half a th".to_owned())]);
}

#[test]
fn the_page_opens_a_highlight_in_the_version_that_has_its_words() {
    let mut window = Window::reading_essay();
    window.select_first_sentence();
    window.keys("q");
    window.harbour_writes(&ESSAY.replace("is up", "fell over"));

    window.keys("7");
    assert!(window.shows("The crane is up."));
    window.keys("j");
    window.press(Named::Enter, Modifiers::empty());
    assert_eq!(window.app.panes.reader.chosen_version(), Some(2));
    assert_eq!(window.app.panes.reader.selected_passage().unwrap().quote.text, "The crane is up.");

    window.ask(Command::ShowVersion(None));
    assert!(window.shows("These words are in version 2."));
    window.click("Read version 2");
    assert_eq!(window.app.panes.reader.selected_passage().unwrap().quote.text, "The crane is up.");

    window.ask(Command::ShowVersion(None));
    window.click("Remove the highlight");
    assert_eq!(window.highlights(), []);
}

#[test]
fn a_long_note_is_abridged_and_names_its_highlight_among_several() {
    let mut window = Window::reading_essay();
    window.select_first_sentence();
    window.keys("Q");
    window.type_note(&"x".repeat(701));
    window.click("Save");
    let abridged = "x".repeat(700) + "…";
    assert!(window.shows(&abridged) && !window.shows("The crane is up."));

    window.select_first_sentence();
    window.press(Named::ArrowDown, Modifiers::empty());
    window.keys("q");
    assert!(window.shows("The crane is up."));
    window.keys("7");
    assert!(window.shows(&abridged));
}

#[test]
fn end_and_the_page_keys_move_through_the_highlights() {
    let mut window = Window::reading_essay();
    window.select_first_sentence();
    window.keys("q");
    window.select_first_sentence();
    window.press(Named::ArrowDown, Modifiers::empty());
    window.keys("q7");
    for (keys, left) in [
        ([Named::Home, Named::End], "The crane is up."),
        ([Named::End, Named::PageUp], "It leans to the west."),
        ([Named::Home, Named::PageDown], "The crane is up."),
    ] {
        for key in keys.into_iter().chain([Named::Delete]) {
            window.press(key, Modifiers::empty());
        }
        assert_eq!(window.highlights().iter().map(Highlight::text).collect::<Vec<_>>(), [left]);
        window.keys("u");
    }
}

#[test]
fn selecting_starts_again_where_it_stopped() {
    let mut window = Window::reading_essay();
    window.select_first_sentence();
    window.press(Named::ArrowDown, Modifiers::empty());
    window.keys("qq");
    window.press(Named::ArrowDown, Modifiers::empty());
    assert_eq!(window.app.panes.reader.selected_passage().unwrap().quote.text, "Nobody minds.");
}

#[test]
fn a_mail_quotes_highlights_without_their_notes() {
    let mut window = Window::reading_essay();
    window.select_first_sentence();
    window.keys("Q");
    window.type_note("Private");
    window.click("Save");
    let loaded = window.app.panes.reader.loaded_article().unwrap();
    let mail = crate::desktop::send::mail_link(loaded).unwrap();
    let (_, body) = mail.query_pairs().find(|(name, _)| name == "body").unwrap();
    assert_eq!(body, "> The crane is up.");
}
