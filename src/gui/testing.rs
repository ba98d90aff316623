//! This module runs screens in tests without a display, against a real engine, profile and HTTP
//! server.

use std::{fmt::Write, future::ready};

use futures::{Stream, StreamExt, stream};
use iced::{Element, Size, Task};
use iced_test::{Simulator, runtime};
use tempfile::TempDir;

use super::screen::{Action, Context, Request, Screen};
use crate::{
    background::ServerState,
    clock::MovableClock,
    engine::{Engine, Overview, Profile, SystemServices},
    model::FeedId,
    test_server::{Reply, Server},
};

pub const SIZE: Size = Size::new(1280.0, 800.0);

pub struct TestRig {
    pub engine: Engine,
    pub overview: Overview,
    pub clock: MovableClock,
    pub serving: ServerState,
    pub server: Server,
    pub runtime: tokio::runtime::Runtime,
    /// This folder holds the profile, and has room for a test's own files.
    pub folder: TempDir,
}

/// Returns an RSS feed whose items are a second apart, the first being the newest.
pub fn feed_xml(title: &str, hints: &str, items: &[&str]) -> String {
    let mut xml = format!("<rss version='2.0'><channel><title>{title}</title>{hints}");
    // The items are dated at local noon, so that all of them fall on one local day.
    let noon = (chrono::Local::now() - chrono::TimeDelta::days(1))
        .with_time(chrono::NaiveTime::from_hms_opt(12, 0, 0).unwrap())
        .unwrap();
    for (age, item) in (0..).zip(items) {
        let date = (noon - chrono::TimeDelta::seconds(age)).to_rfc2822();
        let text = format!("<description>About {item}.</description>");
        write!(xml, "<item><guid isPermaLink='false'>{item}</guid><title>{item}</title><pubDate>{date}</pubDate>{text}</item>").unwrap();
    }
    xml + "</channel></rss>"
}

/// Returns a simulator for the view, and panics if a control in it has no name for screen readers.
pub fn simulate<M>(mut view: Element<'_, M>) -> Simulator<'_, M> {
    super::accessibility::tests::assert_controls_are_named(&mut view);
    Simulator::with_size(super::iced_settings(), SIZE, view)
}

/// Streams a task's messages. What the task asks of widgets, the window or the clipboard is
/// dropped.
pub fn messages<M>(task: Task<M>) -> impl Stream<Item = M> + Unpin {
    stream::iter(runtime::task::into_stream(task)).flatten().filter_map(|action| {
        ready(if let runtime::Action::Output(message) = action { Some(message) } else { None })
    })
}

impl TestRig {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let profile = Profile::locate(Some(folder.path().join("profile"))).unwrap();
        let clock = MovableClock::default();
        let (engine, _) =
            Engine::open_in(profile, SystemServices { clock: clock.clock(), keyring: None })
                .unwrap();
        let runtime = tokio::runtime::Runtime::new().unwrap();
        Self {
            overview: runtime.block_on(engine.overviews().load()).unwrap(),
            engine,
            clock,
            serving: ServerState::Off,
            server: Server::public(),
            runtime,
            folder,
        }
    }

    pub fn context(&self) -> Context<'_> {
        Context {
            engine: &self.engine,
            overview: &self.overview,
            colors: &super::theme::LIGHT,
            server: &self.serving,
            now: self.engine.now(),
            size: SIZE,
            density: 1.0,
            modifiers: iced::keyboard::Modifiers::empty(),
        }
    }

    pub fn reload(&mut self) {
        self.overview = self.runtime.block_on(self.engine.overviews().load()).unwrap();
    }

    /// Serves `feed_xml` at `/TITLE`, and subscribes to it.
    pub fn subscribe(&mut self, title: &str, hints: &str, items: &[&str]) -> FeedId {
        let url = self.server.serve(
            &format!("/{}", title.replace(' ', "-")),
            Reply::ok(feed_xml(title, hints, items)),
        );
        let id = self.runtime.block_on(self.engine.add(&url));
        self.clock.advance(chrono::TimeDelta::seconds(1));
        self.reload();
        id
    }

    /// Runs a task to its end.
    pub fn outputs<M>(&self, task: Task<M>) -> Vec<M> {
        self.runtime.block_on(messages(task).collect())
    }

    /// Runs an action and all that follows from it, then tells the screen of any change.
    /// Returns what the screen asked of the window.
    pub fn drive<S: Screen>(
        &mut self,
        screen: &mut S,
        action: impl Into<Action<S::Message>>,
    ) -> Vec<Request> {
        let mut requests = self.follow(screen, action.into());
        self.reload();
        let changed = screen.changed(self.context());
        requests.extend(self.follow(screen, changed));
        requests
    }

    fn follow<S: Screen>(
        &self,
        screen: &mut S,
        Action { task, mut requests }: Action<S::Message>,
    ) -> Vec<Request> {
        for message in self.outputs(task) {
            let action = screen.update(message, self.context());
            requests.extend(self.follow(screen, action));
        }
        requests
    }

    /// Does something in the screen's view, such as clicking and typing.
    pub fn interact<S: Screen>(
        &mut self,
        screen: &mut S,
        input: impl FnOnce(&mut Simulator<'_, S::Message>),
    ) -> Vec<Request> {
        let mut view = simulate(screen.view(self.context()));
        input(&mut view);
        let messages: Vec<_> = view.into_messages().collect();
        self.drive(screen, Task::batch(messages.into_iter().map(Task::done)))
    }

    pub fn click<S: Screen>(&mut self, screen: &mut S, words: &str) -> Vec<Request> {
        self.interact(screen, |view| drop(view.click(words).unwrap()))
    }

    /// Returns whether some text in the view is exactly `words`.
    pub fn shows<S: Screen>(&self, screen: &S, words: &str) -> bool {
        simulate(screen.view(self.context())).find(words).is_ok()
    }
}
