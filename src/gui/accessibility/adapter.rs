//! This module connects the window to the system's screen readers, through AT-SPI on Linux and UI
//! Automation on Windows.

pub use system::{attach, publish, set_focused};

#[cfg(any(target_os = "linux", windows))]
mod handler {
    use accesskit::{Action, ActionData, ActionRequest, TreeUpdate};
    use futures::channel::mpsc::UnboundedSender;

    use crate::gui::accessibility::{Message, PartAction, PartId};

    #[derive(Clone)]
    pub struct Handler(pub UnboundedSender<Message>);

    impl accesskit::ActivationHandler for Handler {
        fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
            self.0.unbounded_send(Message::Listening(true)).ok();
            None
        }
    }

    impl accesskit::DeactivationHandler for Handler {
        fn deactivate_accessibility(&mut self) {
            self.0.unbounded_send(Message::Listening(false)).ok();
        }
    }

    impl accesskit::ActionHandler for Handler {
        fn do_action(&mut self, request: ActionRequest) {
            let action = match (request.action, request.data) {
                (Action::Click, _) => PartAction::Click,
                (Action::Focus, _) => PartAction::Focus,
                (Action::ScrollIntoView, _) => PartAction::Reveal,
                (Action::SetValue, Some(ActionData::Value(text))) => {
                    PartAction::Type(text.replace(char::is_control, " "))
                }
                _ => return,
            };
            self.0.unbounded_send(Message::Asked(PartId(request.target_node.0), action)).ok();
        }
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::cell::RefCell;

    use accesskit::TreeUpdate;
    use accesskit_unix::Adapter;
    use futures::channel::mpsc::UnboundedSender;
    use iced::window::Window;

    use super::handler::Handler;
    use crate::gui::accessibility::Message;

    thread_local!(static ADAPTER: RefCell<Option<Adapter>> = const { RefCell::new(None) });

    pub fn attach(_: &dyn Window, messages: UnboundedSender<Message>) {
        let handler = Handler(messages);
        ADAPTER.set(Some(Adapter::new(handler.clone(), handler.clone(), handler)));
    }

    pub fn publish(tree: TreeUpdate) {
        ADAPTER.with_borrow_mut(|own| own.as_mut().map(|own| own.update_if_active(|| tree)));
    }

    pub fn set_focused(has_focus: bool) {
        ADAPTER.with_borrow_mut(|own| {
            own.as_mut().map(|own| own.update_window_focus_state(has_focus))
        });
    }
}

#[cfg(windows)]
mod system {
    use std::cell::RefCell;

    use accesskit::TreeUpdate;
    use accesskit_windows::{HWND, SubclassingAdapter};
    use futures::channel::mpsc::UnboundedSender;
    use iced::window::{Window, raw_window_handle::RawWindowHandle};

    use super::handler::Handler;
    use crate::gui::accessibility::Message;

    // The adapter is thread-local because it must stay on the window's thread.
    thread_local!(static ADAPTER: RefCell<Option<SubclassingAdapter>> = const { RefCell::new(None) });

    /// Attaches the adapter to the window, which must not have been shown yet.
    pub fn attach(window: &dyn Window, messages: UnboundedSender<Message>) {
        if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|own| own.as_raw()) {
            let window = HWND(handle.hwnd.get() as _);
            let handler = Handler(messages);
            ADAPTER.set(Some(SubclassingAdapter::new(window, handler.clone(), handler)));
        }
    }

    pub fn publish(tree: TreeUpdate) {
        if let Some(events) = ADAPTER.with_borrow_mut(|own| own.as_mut()?.update_if_active(|| tree))
        {
            events.raise();
        }
    }

    /// Does nothing, because on Windows the adapter learns of the focus from the window's own
    /// messages.
    pub fn set_focused(_: bool) {}
}

/// Other systems get no adapter, because AccessKit's one for macOS cannot be made without unsafe
/// code.
#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    use futures::channel::mpsc::UnboundedSender;

    use crate::gui::accessibility::Message;

    pub fn attach(_: &dyn iced::window::Window, _: UnboundedSender<Message>) {}

    pub fn publish(_: accesskit::TreeUpdate) {}

    pub fn set_focused(_: bool) {}
}
