//! The section of Settings for an article's text and images.

use iced::{
    Element, Fill, Task,
    widget::{column, container, text::Shaping},
};

use super::{
    controls::{SettingMessage, choice, switch},
    typeface::{self, Typeface},
};
use crate::{
    gui::{
        dialogs::parts::{labelled, section},
        fonts,
        screen::{Action, Context, Request, Screen},
        theme, widgets,
    },
    i18n::t,
    model::LineWidth,
};

pub struct ReadingSection {
    /// This is a copy of `Layout::zoom`. Nothing else can change that while a dialog is open.
    zoom: i8,
    font_search: String,
}

#[derive(Debug, Clone)]
pub enum Message {
    Setting(SettingMessage),
    Zoom(i8),
    FontSearch(String),
    Typeface(Typeface),
}

impl ReadingSection {
    pub fn open(zoom: i8) -> (Self, Task<Message>) {
        (Self { zoom, font_search: String::new() }, Task::none())
    }
}

impl Screen for ReadingSection {
    type Message = Message;

    // Reopening the section would bring back the zoom that the dialog was opened with.
    const OUTLIVES_RESTORE: bool = true;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Setting(message) => message.handle(context).map(Message::Setting),
            Message::Zoom(zoom) => {
                self.zoom = zoom;
                Request::Zoom(zoom).into()
            }
            Message::FontSearch(typed) => {
                self.font_search = typed;
                Action::none()
            }
            Message::Typeface(typeface) => {
                self.font_search.clear();
                typeface.store().handle(context).map(Message::Setting)
            }
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let now = &context.overview.settings;
        let sizes = (theme::SMALLEST_ZOOM..=theme::LARGEST_ZOOM).map(|zoom| {
            let percent =
                (100.0 * theme::article_text_size(zoom) / theme::article_text_size(0)).round();
            (zoom, t!("settings-percent", percent = percent as u32))
        });
        let size = widgets::choice(sizes, &self.zoom, Message::Zoom, Fill);
        let widths = [
            t!("settings-narrow"),
            t!("settings-medium"),
            t!("settings-wide"),
            t!("settings-full"),
        ];
        let width =
            choice(LineWidth::ALL.into_iter().zip(widths), now.line_width, |s| &mut s.line_width);
        // The dialog covers the article, so a sample shows what the choices do.
        let sample = widgets::body(t!("settings-sample"))
            .size(theme::article_text_size(self.zoom))
            .font(fonts::for_articles(now))
            .shaping(Shaping::Advanced);
        let sample = container(sample).padding(12).width(Fill);
        let text = section(&t!("settings-text"))
            .push(labelled(t!("settings-text-size"), size))
            .push(labelled(t!("settings-line-width"), width.map(Message::Setting)))
            .push(labelled(t!("settings-face"), typeface::choice(now)))
            .push(labelled(t!("settings-find-font"), typeface::search(&self.font_search)))
            .push(sample.style(widgets::rounded_background(|c| c.tint)));
        let images = section(&t!("settings-images"))
            .push(switch(t!("settings-remote-images"), now.remote_images, |s| &mut s.remote_images))
            .push(switch(t!("settings-offline-images"), now.offline_images, |s| {
                &mut s.offline_images
            }));
        column![text, Element::from(images).map(Message::Setting)].spacing(20).into()
    }
}
