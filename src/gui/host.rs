//! This module hides the type of a dialog or page, so that the window only has to route its
//! messages.

use std::{
    any::Any,
    fmt::Debug,
    sync::atomic::{AtomicU64, Ordering},
};

use iced::{Color, Element, Task, keyboard};

use super::screen::{Action, Context, Request, Screen};

trait Payload: Any + Debug + Send {
    fn duplicate(&self) -> Box<dyn Payload>;
}

impl<M: Any + Clone + Debug + Send> Payload for M {
    fn duplicate(&self) -> Box<dyn Payload> {
        Box::new(self.clone())
    }
}

/// An envelope holds a screen's message together with the id of the screen that it is for.
#[derive(Debug)]
pub struct Envelope {
    to: u64,
    payload: Box<dyn Payload>,
}

impl Clone for Envelope {
    fn clone(&self) -> Self {
        Self { to: self.to, payload: (*self.payload).duplicate() }
    }
}

fn seal<M: Payload>(to: u64) -> impl Fn(M) -> Envelope {
    move |message| Envelope { to, payload: Box::new(message) }
}

pub trait Hosted {
    /// Delivers a message. One that was meant for another screen, such as a closed one, is ignored.
    fn update(&mut self, envelope: &Envelope, context: Context<'_>) -> Action<Envelope>;
    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Envelope>;
    fn backdrop(&self, context: Context<'_>) -> Color;
    fn changed(&mut self, context: Context<'_>) -> Action<Envelope>;
    fn key(&self, key: &keyboard::Key, modifiers: keyboard::Modifiers) -> Option<Envelope>;
    fn leave(&mut self) -> Option<Vec<Request>>;
    fn asks_before_closing(&mut self) -> bool;
    fn outlives_restore(&self) -> bool;
}

pub type Opened = (Box<dyn Hosted>, Task<Envelope>);

pub fn host<S: Screen + 'static>((screen, task): (S, Task<S::Message>)) -> Opened {
    static OPENED: AtomicU64 = AtomicU64::new(0);
    let id = OPENED.fetch_add(1, Ordering::Relaxed);
    (Box::new(HostedScreen { id, screen }), task.map(seal(id)))
}

struct HostedScreen<S> {
    id: u64,
    screen: S,
}

impl<S: Screen> Hosted for HostedScreen<S> {
    fn update(&mut self, envelope: &Envelope, context: Context<'_>) -> Action<Envelope> {
        let payload: &dyn Any = &*envelope.payload;
        match payload.downcast_ref::<S::Message>() {
            Some(message) if envelope.to == self.id => {
                self.screen.update(message.clone(), context).map(seal(self.id))
            }
            _ => Action::none(),
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Envelope> {
        self.screen.view(context).map(seal(self.id))
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Envelope> {
        self.screen.changed(context).map(seal(self.id))
    }

    fn backdrop(&self, context: Context<'_>) -> Color {
        self.screen.backdrop(context)
    }

    fn leave(&mut self) -> Option<Vec<Request>> {
        self.screen.leave()
    }

    fn asks_before_closing(&mut self) -> bool {
        self.screen.asks_before_closing()
    }

    fn outlives_restore(&self) -> bool {
        S::OUTLIVES_RESTORE
    }

    fn key(&self, key: &keyboard::Key, modifiers: keyboard::Modifiers) -> Option<Envelope> {
        self.screen.key(key, modifiers).map(seal(self.id))
    }
}
