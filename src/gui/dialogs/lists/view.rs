//! Draws the two steps of taking feeds from a list: naming the list, and picking from it.

use iced::{
    Element, Fill,
    widget::{button, column, container},
};

use super::{
    FollowChoice, ListsDialog, Message, Purpose, STARTER_LIST, followed,
    picker::{Picker, ROW},
};
use crate::{
    gui::{
        dialogs::parts::{self, FIRST},
        screen::Context,
        widgets::{self, ButtonKind},
    },
    i18n::t,
};

/// The height of the dialog's own head and foot.
const FRAME: f32 = 116.0;

impl ListsDialog {
    fn dialog<'a>(&self, context: Context<'_>) -> widgets::Dialog<'a, Message> {
        let name = |id| followed(id, context).map_or("", |farm| farm.name.as_str());
        let heading = match self.purpose {
            Purpose::Import => t!("import-heading"),
            Purpose::Follow => t!("follow-heading"),
            Purpose::Browse(id) => t!("browse-heading", name = name(id)),
            Purpose::Review(id) => t!("review-heading", name = name(id)),
        };
        widgets::dialog(heading, Message::Close)
    }

    pub(super) fn asking<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let input = |example| {
            widgets::input(example, &self.source, Message::Source)
                .id(FIRST)
                .on_submit(Message::Submit)
        };
        let form = match self.purpose {
            Purpose::Import => column![
                widgets::field(
                    t!("import-source"),
                    parts::path_row(input(""), Message::ChooseFile)
                ),
                self.job.error().unwrap_or_else(|| widgets::small(t!("import-hint")).into()),
            ],
            Purpose::Follow => column![
                widgets::field(t!("follow-source"), input("farm.example/?export")),
                self.job.error().unwrap_or_else(|| widgets::small(t!("follow-hint")).into()),
                starter_list(),
            ],
            Purpose::Browse(_) | Purpose::Review(_) => column![self.job.error()],
        };
        let is_loading = self.job.is_running();
        let mut dialog = self.dialog(context);
        if is_loading {
            dialog = dialog.aside(self.job.status(t!("picker-reading")));
        } else if self.is_single_feed() {
            let add =
                widgets::text_button(ButtonKind::Link, t!("import-as-feed"), Message::AddAsFeed);
            dialog = dialog.aside(add);
        }
        let stops = is_loading && self.asks_for_source();
        dialog
            .button(parts::cancel(if stops { Message::Back } else { Message::Close }))
            .button(parts::primary(t!("picker-read"), self.can_submit().then_some(Message::Submit)))
            .scrolling(form.spacing(12), context.size.height)
    }

    pub(super) fn picking<'a>(
        &'a self,
        picker: &'a Picker,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let count = picker.count();
        let (verb, if_empty) = match self.purpose {
            Purpose::Follow if self.declines() => {
                (t!("follow-submit", count = count), t!("picker-empty"))
            }
            Purpose::Review(_) if count == 0 => (t!("review-decline-all"), t!("review-empty")),
            _ if picker.preview.articles.is_some() => {
                (t!("import-submit"), t!("import-only-articles"))
            }
            _ => (t!("picker-submit", count = count), t!("picker-empty")),
        };
        let following = (self.purpose == Purpose::Follow).then(|| {
            let ways = [
                (FollowChoice::Outright, t!("follow-outright")),
                (FollowChoice::WithReview, t!("follow-with-review")),
                (FollowChoice::No, t!("follow-no")),
            ];
            widgets::named(
                t!("spoken-following"),
                widgets::choice(ways, &self.following, Message::Following, Fill),
            )
        });
        let declining = self.declines().then(|| widgets::body(t!("picker-declines")));
        let hint = self.job.error().unwrap_or_else(|| widgets::small(t!("picker-keys")).into());
        let articles = picker.preview.articles.as_ref().map(|found| {
            widgets::body(t!("import-holds", count = found.articles, starred = found.starred))
        });
        let all_read = (self.purpose == Purpose::Import)
            .then(|| widgets::checkbox(t!("import-all-read"), self.all_read, Message::AllRead));
        let terms =
            column![following, declining, articles, all_read, hint].spacing(6).padding([10, 20]);
        let list = &picker.preview.list;
        let rows = list.feeds.len().max(list.rejected.len()).clamp(3, 9) as f32;
        let beside_rows =
            if matches!(self.purpose, Purpose::Follow | Purpose::Import) { 205.0 } else { 150.0 };
        let height = (rows * ROW + beside_rows).min(context.size.height - FRAME);
        let form =
            column![picker.view(if_empty).map(Message::Pick), widgets::horizontal_rule(), terms];
        let mut dialog = self.dialog(context).width(720.0);
        if self.job.is_running() {
            dialog = dialog.aside(self.job.status(if picker.preview.articles.is_some() {
                t!("import-unpacking")
            } else {
                t!("picker-subscribing")
            }));
        } else if self.asks_for_source() {
            dialog = dialog.aside(widgets::text_button(
                ButtonKind::Link,
                t!("form-back"),
                Message::Back,
            ));
        }
        dialog
            .button(parts::cancel(Message::Close))
            .button(parts::primary(verb, self.can_submit().then_some(Message::Submit)))
            .around(container(form).height(height))
    }
}

fn starter_list<'a>() -> Element<'a, Message> {
    let words = column![widgets::body(t!("follow-starter")), widgets::line(STARTER_LIST).small()];
    let starter =
        button(words).padding([8, 12]).width(Fill).style(widgets::button_style(ButtonKind::Plain));
    let starter = widgets::pressable(starter, Some(Message::Read(STARTER_LIST.to_owned())));
    widgets::field(t!("follow-suggestion"), starter).into()
}
