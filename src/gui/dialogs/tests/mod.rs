//! Tests each dialog through its view, against a real engine.

mod accounts;
mod adding;
mod farms;
mod files;
mod lists;
mod settings;
mod sharing;

use iced::{
    Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::Id,
};

use super::parts::FIRST;
use crate::gui::{
    screen::{Context, Request, Screen},
    testing::{TestRig, simulate},
};

fn opened<S: Screen>(
    rig: &mut TestRig,
    open: impl FnOnce(Context<'_>) -> (S, Task<S::Message>),
) -> S {
    let (mut screen, task) = open(rig.context());
    assert_eq!(rig.drive(&mut screen, task), []);
    screen
}

/// Replaces the text of a field.
fn fill<S: Screen>(rig: &mut TestRig, screen: &mut S, field: Id, text: &str) {
    let mut view = simulate(screen.view(rig.context()));
    view.click(field).unwrap();
    view.tap_key(Named::End);
    for _ in 0..60 {
        view.tap_key(Named::Backspace);
    }
    view.typewrite(text);
    let typed = view.into_messages().last().unwrap();
    assert_eq!(rig.drive(screen, Task::done(typed)), []);
}

/// Types into a field, and presses Enter there.
fn submit<S: Screen>(rig: &mut TestRig, screen: &mut S, field: Id, text: &str) -> Vec<Request> {
    fill(rig, screen, field.clone(), text);
    rig.interact(screen, |view| {
        view.click(field).unwrap();
        view.tap_key(Named::Enter);
    })
}

/// Presses a key that no control takes, so that it reaches the screen.
fn press<S: Screen>(rig: &mut TestRig, screen: &mut S, key: Named) -> Vec<Request> {
    let message = screen.key(&Key::Named(key), Modifiers::empty()).unwrap();
    rig.drive(screen, Task::done(message))
}

/// Lists each feed as `folder|title`.
fn feeds(rig: &TestRig) -> Vec<String> {
    let feeds = rig.overview.feeds.iter();
    feeds.map(|status| format!("{}|{}", status.feed.folder, status.feed.title)).collect()
}
