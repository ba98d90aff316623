//! Draws the review that comes before sharing.

use iced::{
    Alignment, Element, Fill, Shrink,
    widget::{self, button, column, container, row},
};
use url::Position;

use super::{
    FILE, Message, SEARCH, ShareDialog,
    outline::{ShareRow, has_never_worked},
};
use crate::{
    engine::Overview,
    gui::{
        dialogs::parts,
        screen::{Context, SharePurpose},
        theme,
        widgets::{self, ButtonKind, Icon, NoticeKind},
    },
    i18n::{Describe, t},
    model::{Feed, Folder},
};

/// The height of the dialog's own head and foot.
const FRAME: f32 = 116.0;
const INDENT: f32 = 20.0;

impl ShareDialog {
    pub(super) fn dialog<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let overview = context.overview;
        let feeds = self.feeds(overview);
        let count = feeds.iter().filter(|status| self.is_ticked(&status.feed)).count();
        let (verb, afterwards) = match self.purpose {
            SharePurpose::Export { .. } => (t!("share-save"), t!("share-once")),
            SharePurpose::KeepFile => (t!("share-file-start"), t!("share-ongoing")),
            SharePurpose::Serve => (t!("share-start-serving"), t!("share-ongoing-with-digest")),
            SharePurpose::Adjust => (t!("form-apply"), t!("share-ongoing")),
            SharePurpose::Allow(_) => (t!("form-apply"), t!("share-tick-to-allow")),
        };
        let search = widgets::input(&t!("picker-search"), &self.search, Message::Search);
        let tools = row![search.id(SEARCH).on_submit(Message::Step(1)), self.folder_choice()];
        let head = column![widgets::muted(t!("share-what-farms-do")), tools.spacing(8)];
        let list = if self.rows.is_empty() {
            let why = if feeds.is_empty() { t!("share-no-feeds") } else { t!("picker-no-match") };
            widget::center(widgets::muted(why).center()).padding(20).into()
        } else {
            let row = move |position| self.row(position, overview);
            widgets::rows(self.scroll, self.rows.len(), |at| self.tops[at], row, Message::Scrolled)
        };
        let file = self.writes_file().then(|| self.file.view(FILE, Message::File, Message::Submit));
        let is_already_sharing =
            overview.settings.is_sharing() && self.purpose != SharePurpose::Adjust;
        let also_changes = is_already_sharing
            .then(|| widgets::notice(NoticeKind::Warning, widgets::body(t!("share-also-changes"))));
        let foot = column![widgets::small(afterwards), also_changes, file, self.job.error()];
        let form = column![
            head.spacing(10).padding([12, 20]),
            widgets::horizontal_rule(),
            list,
            widgets::horizontal_rule(),
            foot.spacing(8).padding([10, 20]),
        ];
        let mut dialog = widgets::dialog(
            t!("share-review-heading", shared = count, count = feeds.len()),
            Message::Close,
        );
        if self.job.is_running() {
            dialog = dialog.aside(self.job.status(t!("form-saving")));
        }
        // The height does not follow the search, so that the controls stay where they are.
        let listed = match &self.purpose {
            SharePurpose::Allow(ids) => ids.len(),
            _ => overview.feeds.len(),
        };
        let wanted = 330.0 + 46.0 * listed.clamp(2, 9) as f32;
        dialog
            .width(680.0)
            .button(parts::cancel(Message::Close))
            .button(parts::primary(
                self.file.verb(verb),
                self.can_submit().then_some(Message::Submit),
            ))
            .around(container(form).height(wanted.min(context.size.height - FRAME)))
    }

    fn folder_choice(&self) -> Option<Element<'_, Message>> {
        let is_selection = matches!(
            self.purpose,
            SharePurpose::Export { only: Some(_), .. } | SharePurpose::Allow(_)
        );
        let option = |folder: &Folder| {
            let label = if folder.is_top() {
                t!("share-all-folders")
            } else {
                t!("share-only-folder", folder = folder.to_string())
            };
            (folder.clone(), label)
        };
        (self.folders.len() > 1 && !is_selection).then(|| {
            let choice = widgets::choice(
                self.folders.iter().map(option),
                &self.folder,
                Message::Folder,
                240,
            );
            widgets::named(t!("form-folder"), choice)
        })
    }

    fn row<'a>(&'a self, position: usize, overview: &'a Overview) -> Element<'a, Message> {
        let row = &self.rows[position];
        let ticked = self.count_ticked(row.feeds(), overview);
        let count = row.feeds().len();
        let tally = || widgets::line(t!("share-tally", shared = ticked, count = count)).small();
        let (depth, content) = match row {
            ShareRow::Section { title, feeds } if feeds.is_empty() => {
                let title = widgets::line(title).font(theme::bold());
                return container(title).padding([0, 20]).center_y(Fill).into();
            }
            ShareRow::Section { title, .. } => {
                (0, row![widgets::line(title).font(theme::bold()), tally().width(Shrink)])
            }
            ShareRow::Folder { name, depth, .. } => {
                let symbol = widgets::icon(Icon::Folder).style(widgets::text_color(|c| c.muted));
                (*depth, row![symbol, widgets::line(name), tally().width(Shrink)])
            }
            ShareRow::Feed { id, depth } => match overview.feed(*id) {
                Some(status) => (*depth, self.feed(&status.feed)),
                None => return widget::space().into(),
            },
        };
        let is_ticked = ticked == count;
        let is_current = self.cursor == Some(position);
        let tick = widgets::tick(is_ticked).on_toggle(move |_| Message::Toggle(position));
        let content = row![tick, content.spacing(10).align_y(Alignment::Center)];
        let entry = button(content.spacing(8).height(Fill).align_y(Alignment::Center))
            .padding(iced::padding::horizontal(8).left(8.0 + INDENT * depth.min(6) as f32))
            .style(widgets::button_style(if is_current {
                ButtonKind::Active
            } else {
                ButtonKind::Quiet
            }));
        let meaning =
            move || widgets::Role::Checkbox.named_by_content().on(is_ticked).current(is_current);
        container(widgets::item(entry, Message::Toggle(position), meaning)).padding([1, 12]).into()
    }

    fn feed<'a>(&'a self, feed: &'a Feed) -> widget::Row<'a, Message> {
        let url = feed.to_publish().url;
        let address = &url[Position::BeforeHost..];
        let inferred = feed.inferred_sharing_reason();
        let failure =
            if has_never_worked(feed) { feed.polling.last_failure.as_ref() } else { None };
        let remark = if !self.is_ticked(feed) && !feed.is_shareable() {
            widgets::line(feed.sharing_reason().describe()).small()
        } else if inferred.is_sign_of_privacy() {
            // Whoever overrules Betimes sees both the reason and what would be published.
            widgets::line(format!("{} {address}", inferred.describe())).small().tone(|c| c.warning)
        } else if let Some(failure) = failure {
            widgets::line(format!("{address} · {}", failure.describe())).small().tone(|c| c.warning)
        } else {
            widgets::line(address).small()
        };
        let title = widgets::line(&feed.title).tone(|c| c.text);
        row![self.icons.view(feed, 18.0), column![title, remark].width(Fill)]
    }
}
