//! This module keeps the window's widgets alive between events, and runs operations and frames on
//! them, which a `Simulator` does not.

use std::time::{Duration, Instant};

use iced::{
    Font, Point, Renderer, Size,
    advanced::{
        clipboard,
        renderer::Headless,
        widget::{Operation, operation},
    },
    mouse, window,
};
use iced_test::runtime::{
    Action, UserInterface, task,
    user_interface::{Cache, State},
};

use super::*;

pub struct LiveWindow {
    pub window: Window,
    renderer: Renderer,
    cache: Cache,
    pub pointer: Point,
    /// The last frame was drawn for this time, which runs ahead of the real one.
    now: Instant,
}

impl LiveWindow {
    pub fn new(window: Window) -> Self {
        let renderer = <Renderer as Headless>::new(Font::DEFAULT, 16.into(), Some("tiny-skia"));
        let renderer = futures::executor::block_on(renderer).expect("a renderer");
        let cache = Cache::new();
        let mut live =
            Self { window, renderer, cache, pointer: Point::ORIGIN, now: Instant::now() };
        live.settle();
        live
    }

    fn with_interface<T>(
        &mut self,
        work: impl FnOnce(&mut UserInterface<'_, Message, iced::Theme, Renderer>, &mut Renderer) -> T,
    ) -> T {
        let app = &self.window.app;
        let cache = std::mem::take(&mut self.cache);
        let mut interface =
            UserInterface::build(app.view(), app.shared.size, cache, &mut self.renderer);
        let result = work(&mut interface, &mut self.renderer);
        self.cache = interface.into_cache();
        result
    }

    pub fn operate(&mut self, operation: &mut dyn Operation) {
        self.with_interface(|interface, renderer| interface.operate(renderer, operation));
    }

    pub fn send(&mut self, message: Message) {
        let task = self.window.app.update(message);
        // The real window lays itself out after each message too.
        self.with_interface(|_, _| ());
        let Some(mut actions) = task::into_stream(task) else { return };
        while let Some(action) = self.window.rig.runtime.block_on(actions.next()) {
            match action {
                Action::Output(message) => self.send(message),
                Action::Widget(first) => {
                    let mut next = Some(first);
                    while let Some(mut operation) = next.take() {
                        self.operate(&mut *operation);
                        if let operation::Outcome::Chain(chained) = operation.finish() {
                            next = Some(chained);
                        }
                    }
                }
                _ => {}
            }
        }
    }

    /// Hands an event to the widgets, and returns whether they want another frame.
    pub fn event(&mut self, event: iced::Event) -> bool {
        let cursor = mouse::Cursor::Available(self.pointer);
        let mut messages = Vec::new();
        let (state, _) = self.with_interface(|interface, renderer| {
            interface.update(&[event], cursor, renderer, &mut clipboard::Null, &mut messages)
        });
        let wants_frame = !messages.is_empty()
            || matches!(
                state,
                State::Updated { redraw_request: window::RedrawRequest::NextFrame, .. }
            );
        for message in messages {
            self.send(message);
        }
        wants_frame
    }

    /// Draws a frame that comes this long after the last, and returns whether another is wanted.
    pub fn frame(&mut self, after: Duration) -> bool {
        self.now = self.now.max(Instant::now()) + after;
        self.event(iced::Event::Window(window::Event::RedrawRequested(self.now)))
    }

    /// Draws frames until none is wanted.
    pub fn settle(&mut self) {
        assert!((0..50).any(|_| !self.frame(Duration::from_secs(1))), "the window never rests");
    }

    /// Presses a key, and draws no frame.
    pub fn tap(&mut self, key: impl Into<Key>, modifiers: Modifiers) {
        self.send(Message::KeyPressed(key.into(), modifiers, event::Status::Ignored));
    }

    pub fn press(&mut self, key: impl Into<Key>) {
        self.tap(key, Modifiers::empty());
        self.settle();
    }

    pub fn ask(&mut self, command: Command) {
        self.send(Message::Asked(command));
        self.settle();
    }

    pub fn click(&mut self, at: Point) {
        self.pointer = at;
        self.event(iced::Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)));
        self.event(iced::Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left)));
        self.settle();
    }

    pub fn resize(&mut self, size: Size) {
        self.send(Message::Window(window::Id::unique(), window::Event::Resized(size)));
        self.settle();
    }
}
