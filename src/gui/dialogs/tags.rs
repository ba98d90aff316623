//! The dialog for the tags of one or several articles. Each tag is applied as it is ticked.

use iced::{
    Element, Task,
    widget::{Column, column, row},
};

use super::parts::{self, FIRST};
use crate::{
    engine::Change,
    gui::{
        screen::{Action, Context, Request, Screen},
        widgets,
    },
    i18n::t,
    model::{ArticleId, Headline, Tag, fold},
};

pub struct TagsDialog {
    ids: Vec<ArticleId>,
    /// Every known tag, with whether all the articles have it.
    known: Vec<(Tag, bool)>,
    typed: String,
}

#[derive(Debug, Clone)]
pub enum Message {
    Typed(String),
    Submit,
    Ticked(Tag, bool),
    Close,
}

impl TagsDialog {
    pub fn open(articles: &[Headline], context: Context<'_>) -> (Self, Task<Message>) {
        let with_state = |(tag, _): &(Tag, u32)| {
            (tag.clone(), articles.iter().all(|article| article.tags.contains(tag)))
        };
        let known = context.overview.tags.iter().map(with_state).collect();
        let ids = articles.iter().map(|article| article.id).collect();
        (Self { ids, known, typed: String::new() }, parts::focus_first())
    }
}

impl Screen for TagsDialog {
    type Message = Message;

    fn update(&mut self, message: Message, _: Context<'_>) -> Action<Message> {
        match (message, Tag::new(&self.typed)) {
            (Message::Typed(typed), _) => self.typed = typed,
            (Message::Ticked(tag, on), _) => {
                self.known
                    .iter_mut()
                    .filter(|(known, _)| *known == tag)
                    .for_each(|known| known.1 = on);
                let change = Change::Tag { ids: self.ids.clone(), tag, on };
                return Request::Change(change, None).into();
            }
            (Message::Submit, Some(tag)) => {
                let change = Change::Tag { ids: self.ids.clone(), tag, on: true };
                return Action::from(Request::Close).and(Request::Change(change, None));
            }
            (Message::Submit, None) if !self.typed.trim().is_empty() => {}
            (Message::Submit | Message::Close, _) => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let wanted = fold(self.typed.trim());
        let is_usable = Tag::new(&self.typed).is_some();
        let field =
            widgets::input("", &self.typed, Message::Typed).id(FIRST).on_submit(Message::Submit);
        let add = parts::primary(t!("tags-add"), is_usable.then_some(Message::Submit));
        let fitting = self.known.iter().filter(|(tag, _)| fold(tag.name()).contains(&wanted));
        let boxes = fitting.map(|(tag, on)| {
            widgets::checkbox(tag.to_string(), *on, |on| Message::Ticked(tag.clone(), on))
        });
        let form = column![
            widgets::field(t!("tags-field"), row![field, add].spacing(8)),
            widgets::small(if is_usable || wanted.is_empty() {
                t!("tags-hint")
            } else {
                t!("tag-bad-name", most = Tag::LONGEST)
            }),
            Column::with_children(boxes).spacing(2),
        ];
        widgets::dialog(t!("tags-heading", count = self.ids.len()), Message::Close)
            .width(420.0)
            .scrolling(form.spacing(8), context.size.height)
    }
}
