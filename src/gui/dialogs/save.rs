//! The dialog that asks where to save an episode or a video. The window then downloads it in the
//! background.

use std::path::PathBuf;

use iced::{Element, Task};

use super::parts::{self, Destination, PathEdit};
use crate::{
    engine::ImageRequest,
    gui::{
        screen::{Action, Context, Request, Screen},
        widgets,
    },
    i18n::t,
    model::Enclosure,
};

pub struct SaveDialog {
    wanted: ImageRequest,
    destination: Destination,
}

#[derive(Debug, Clone)]
pub enum Message {
    Path(PathEdit),
    Submit,
    Claimed(Option<PathBuf>),
    Close,
}

impl SaveDialog {
    pub fn open(wanted: ImageRequest, is_video: bool) -> (Self, Task<Message>) {
        let by_name = Enclosure { url: wanted.url.clone(), media_type: None, bytes: None };
        let extension = match wanted.url.path().rsplit('.').next() {
            Some(own) if by_name.is_audio() || by_name.is_video() => own,
            _ if is_video => "mp4",
            _ => "mp3",
        };
        (
            Self { destination: Destination::for_download(&wanted.url, extension), wanted },
            parts::focus_first(),
        )
    }
}

impl Screen for SaveDialog {
    type Message = Message;

    fn update(&mut self, message: Message, _: Context<'_>) -> Action<Message> {
        match message {
            Message::Path(edit) => return self.destination.edit(edit).map(Message::Path).into(),
            Message::Submit if self.destination.text().is_empty() => {}
            Message::Submit => {
                return Task::perform(self.destination.claim(), Message::Claimed).into();
            }
            Message::Claimed(None) => self.destination.warn(),
            Message::Claimed(Some(path)) => {
                return Action::from(Request::Close)
                    .and(Request::Download(self.wanted.clone(), path));
            }
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let path = self.destination.view(parts::FIRST, Message::Path, Message::Submit);
        widgets::dialog(t!("save-heading"), Message::Close)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(self.destination.verb(t!("save-start")), Some(Message::Submit)))
            .scrolling(widgets::field(t!("form-file"), path), context.size.height)
    }
}
