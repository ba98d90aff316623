//! These tests drive the whole window without a display.

mod away;
mod changes;
mod dialogs;
mod finding;
mod highlights;
mod keeping;
mod library;
mod listening;
mod listing;
mod live;
mod long_reading;
mod navigating;
mod outside;
mod place;
mod reading;
mod sidebar;

use futures::{FutureExt, StreamExt, stream::BoxStream};
use iced::{
    Task, event,
    keyboard::{Key, Modifiers, key::Named},
};

use super::{App, Message};
use crate::{
    engine::{Event, FeedEdit, Refresh},
    gui::{
        commands::{Command, Switch},
        layout::Layout,
        panes::list,
        screen::Request,
        source::Source,
        testing::{TestRig, feed_xml, messages, simulate},
    },
    model::{Folder, Query},
    test_server::Reply,
};

struct Window {
    rig: TestRig,
    app: App,
    events: BoxStream<'static, Event>,
}

impl Window {
    fn open(rig: TestRig, argument: Option<String>) -> Self {
        let layout: Layout = rig.engine.preferences().window_layout().unwrap_or_default();
        let events = rig.engine.events().boxed();
        let (app, task) =
            App::new(rig.engine.clone(), rig.overview.settings.clone(), layout, argument);
        let mut window = Self { rig, app, events };
        window.run(task);
        window.send(Message::Engine(vec![Event::CaughtUp { new: 0 }]));
        window
    }

    /// Tides has one article and Harbour three, all of one day.
    fn with_two_feeds() -> Self {
        let mut rig = TestRig::new();
        rig.subscribe("Tides", "<ttl>2880</ttl>", &["Spring tide"]);
        rig.subscribe("Harbour", "", &["New crane", "Dredging", "Marée"]);
        Self::open(rig, None)
    }

    fn run(&mut self, task: Task<Message>) {
        for message in self.rig.outputs(task) {
            let next = self.app.update(message);
            self.run(next);
        }
    }

    /// Sends a message, and then the engine's events about whatever has changed.
    fn send(&mut self, message: Message) {
        self.run(Task::done(message));
        self.deliver_events();
    }

    fn deliver_events(&mut self) {
        self.rig.engine.notice_other_processes();
        loop {
            let events: Vec<Event> =
                std::iter::from_fn(|| self.events.next().now_or_never().flatten()).collect();
            if events.is_empty() {
                return;
            }
            self.run(Task::done(Message::Engine(events)));
        }
    }

    fn keys(&mut self, typed: &str) {
        for letter in typed.chars() {
            let shift = if letter.is_uppercase() { Modifiers::SHIFT } else { Modifiers::empty() };
            self.press(Key::Character(letter.to_string().into()), shift);
        }
    }

    /// Presses every key before any work that a key has started is finished.
    fn hurry(&mut self, typed: &str) -> Vec<Task<Message>> {
        let press = |letter: char| {
            let shift = if letter.is_uppercase() { Modifiers::SHIFT } else { Modifiers::empty() };
            let key = Key::Character(letter.to_string().into());
            self.app.update(Message::KeyPressed(key, shift, event::Status::Ignored))
        };
        typed.chars().map(press).collect()
    }

    /// Runs the tasks in reverse, so that the last key's work ends first.
    fn finish_backwards(&mut self, tasks: Vec<Task<Message>>) {
        tasks.into_iter().rev().for_each(|task| self.run(task));
        self.deliver_events();
    }

    fn starred(&self) -> Vec<String> {
        self.stored(Query { starred: true, ..Query::default() })
    }

    fn press(&mut self, key: impl Into<Key>, modifiers: Modifiers) {
        self.send(Message::KeyPressed(key.into(), modifiers, event::Status::Ignored));
    }

    fn click(&mut self, words: &str) {
        self.interact(|view| drop(view.click(words).unwrap()));
    }

    fn ask(&mut self, command: Command) {
        self.send(Message::Asked(command));
    }

    /// Does something in the view, such as typing or dragging.
    fn interact(&mut self, input: impl FnOnce(&mut iced_test::Simulator<'_, Message>)) {
        let mut view = simulate(self.app.view());
        input(&mut view);
        for message in view.into_messages().collect::<Vec<_>>() {
            self.send(message);
        }
    }

    fn shows(&self, words: &str) -> bool {
        simulate(self.app.view()).find(words).is_ok()
    }

    fn open_title(&self) -> &str {
        self.app.panes.reader.loaded_article().map_or("", |open| &open.article.headline.title)
    }

    fn stored(&self, query: Query) -> Vec<String> {
        let page = self.rig.runtime.block_on(self.rig.engine.articles().page(query, 100)).unwrap();
        page.headlines.into_iter().map(|headline| headline.title).collect()
    }

    fn unread(&self) -> Vec<String> {
        self.stored(Query { unread: true, ..Query::default() })
    }

    fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.rig.folder.path().join("profile/betimes.db")).unwrap()
    }

    /// Checks Harbour again, behind the window's back.
    fn harbour_answers(&mut self, reply: Reply) {
        self.rig.server.serve("/Harbour", reply);
        self.database()
            .execute("UPDATE feeds SET polling = '{}' WHERE own_title = 'Harbour'", [])
            .unwrap();
        self.rig.runtime.block_on(self.rig.engine.refresh(Refresh::Due)).unwrap();
        self.deliver_events();
    }
}
