//! This module turns the events of the keyboard, the mouse and the window itself into messages, and
//! follows the window's size and focus.

use iced::{
    Size, Subscription, Task, event,
    keyboard::{Event as KeyEvent, Modifiers, key::Named},
    mouse, window,
};

use super::{App, Message, UserActivity, outside::Exit};
use crate::gui::{commands::keys, layout};

pub(super) fn subscription() -> Subscription<Message> {
    event::listen_with(|event, status, window| match event {
        iced::Event::Keyboard(KeyEvent::KeyPressed {
            modified_key,
            physical_key,
            modifiers,
            ..
        }) => Some(Message::KeyPressed(keys::latin(modified_key, physical_key), modifiers, status)),
        iced::Event::Keyboard(KeyEvent::ModifiersChanged(held)) => {
            Some(Message::ModifiersChanged(held))
        }
        iced::Event::Mouse(mouse::Event::ButtonPressed(button)) => button_message(button),
        iced::Event::Window(window::Event::Moved(_)) => None,
        iced::Event::Window(window::Event::Unfocused) => {
            Some(Message::UserActivity(UserActivity::Focus(false)))
        }
        iced::Event::Window(event) => Some(Message::Window(window, event)),
        _ => None,
    })
}

/// Makes the mouse's Back and Forward buttons act as the keys of those names.
pub(super) fn button_message(button: mouse::Button) -> Option<Message> {
    let key = match button {
        mouse::Button::Back => Named::BrowserBack,
        mouse::Button::Forward => Named::BrowserForward,
        _ => return None,
    };
    Some(Message::KeyPressed(key.into(), Modifiers::empty(), event::Status::Ignored))
}

impl App {
    pub(super) fn window_event(&mut self, id: window::Id, event: window::Event) -> Task<Message> {
        match event {
            window::Event::Opened { size, .. } => {
                self.shared.size = size;
                let fit = move |screen: Size| match layout::fitted(size, screen) {
                    Some(size) => window::resize(id, size),
                    // The window is maximised, because only the desktop knows how much of the
                    // screen its title bar and panels take.
                    None if size.height >= screen.height => window::maximize(id, true),
                    None => Task::none(),
                };
                return Task::batch([
                    window::scale_factor(id).map(Message::DensityChanged),
                    window::monitor_size(id).and_then(fit),
                ]);
            }
            window::Event::Focused => self.note_activity(UserActivity::Focus(true)),
            window::Event::Resized(size) => self.shared.size = size,
            window::Event::Rescaled(density) => self.shared.density = density,
            window::Event::FileDropped(path) => {
                return self.open_argument(Some(path.display().to_string()));
            }
            window::Event::CloseRequested => return self.ask_to_quit(Exit::CloseWindow),
            _ => {}
        }
        Task::none()
    }
}
