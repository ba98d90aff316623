//! This module draws what stands between the articles: the headings of groups, and the buttons of
//! folds.

use iced::{
    Alignment, Element, Fill, Shrink,
    widget::{button, column, container, row},
};

use super::{
    List, ListViewOptions, Message,
    article_row::beside_icon,
    groups::Group,
    items::{FoldRest, Heading, Item},
    metrics::{GUTTER, MARGIN},
};
use crate::{
    engine::Overview,
    gui::{
        screen::Context,
        theme::{self, Tone},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, t},
    model::ListStyle,
};

impl List {
    /// Returns whether the last group, of whose loaded articles `unread` are unread, may have more of them.
    fn may_have_unloaded_unread(&self, group: Group, unread: usize, overview: &Overview) -> bool {
        let has_more = if let Group::Feed(feed) = group {
            overview.feed(feed).is_none_or(|status| status.unread as usize > unread)
        } else {
            let loaded = self.rows.headlines().iter().filter(|headline| !headline.read).count();
            self.unread.is_none_or(|all| all as usize > loaded)
        };
        has_more && !self.loader.is_complete()
    }

    pub(super) fn heading<'a>(
        &self,
        Heading { group, unread, is_last }: Heading,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let name = group.name(context.overview, context.now);
        let feed = if let Group::Feed(id) = group { context.overview.feed(id) } else { None };
        let icon = feed.map(|status| options.icons.view(&status.feed, 14.0));
        let may_go_on = is_last && self.may_have_unloaded_unread(group, unread, context.overview);
        let read = (unread > 0 || may_go_on).then(|| {
            let count = format::count(unread as u32);
            let count = (unread > 0).then(|| if may_go_on { format!("{count}+") } else { count });
            let label = t!("list-mark-named-group-read", name = &name);
            read_button(count, label, Message::GroupRead(group))
        });
        let name = widgets::described(
            beside_icon(widgets::line(name).size(widgets::SMALL).font(theme::bold())),
            || widgets::Role::Heading(2).named_by_content(),
        );
        let content = row![container(icon).center_x(GUTTER), name, read];
        let content = container(content.height(20).align_y(Alignment::Center))
            .padding(MARGIN.bottom(if self.style == ListStyle::Dense { 0 } else { 2 }))
            .align_bottom(Fill);
        let is_first = matches!(self.rows.items()[0], Item::Heading(first) if first.group == group);
        let rule =
            (!is_first).then(|| container(widgets::horizontal_rule()).padding(MARGIN.top(3)));
        column![rule, content].into()
    }
}

fn read_button<'a>(count: Option<String>, label: String, message: Message) -> Element<'a, Message> {
    let content = row![
        count.map(|count| widgets::line(count).small().width(Shrink)),
        widgets::icon(Icon::CheckCheck).size(14).style(widgets::text_color(|c| c.muted))
    ];
    let pressed = button(content.spacing(5).align_y(Alignment::Center).height(16))
        .padding([2, 8])
        .style(widgets::button_style(ButtonKind::Quiet));
    widgets::item(pressed, message, move || widgets::Role::Button.named(&label))
}

impl FoldRest {
    fn label(self) -> String {
        if self.unread == 0 || self.unread == self.count {
            t!("more-from-source", count = self.count)
        } else {
            t!("more-from-source-unread", count = self.count, unread = self.unread)
        }
    }

    fn tone(self) -> Tone {
        if self.unread > 0 { |colors| colors.accent } else { |colors| colors.muted }
    }

    fn chevron<'a>(self) -> iced::widget::Text<'a> {
        widgets::icon(if self.is_open { Icon::ChevronDown } else { Icon::ChevronRight })
            .size(14)
            .style(widgets::text_color(self.tone()))
    }
}

/// Draws the row that opens or closes a fold in a comfortable list.
pub fn fold_row<'a>(rest: FoldRest) -> Element<'a, Message> {
    let content = row![
        container(rest.chevron()).center_x(GUTTER),
        widgets::line(rest.label()).small().tone(rest.tone())
    ];
    let pressed = button(container(content.align_y(Alignment::Center)).center_y(Fill))
        .padding(0)
        .height(Fill);
    let pressed = pressed.style(widgets::row_style(widgets::RowState::default()));
    let pressed = widgets::item(pressed, Message::Toggled(rest.fold), || {
        widgets::Role::Item.named_by_content()
    });
    let read = (rest.unread > 0)
        .then(|| read_button(None, t!("command-mark-fold-read"), Message::FoldRead(rest.fold)));
    row![pressed, read].padding(MARGIN.bottom(4)).align_y(Alignment::Center).into()
}

/// Draws the button that opens or closes a fold in a dense list. It is filled while the fold has
/// unread articles.
pub fn fold_button<'a>(rest: FoldRest) -> Element<'a, Message> {
    let sign = if rest.is_open { '−' } else { '+' };
    let count = widgets::line(format!("{sign}{}", rest.count)).small().tone(rest.tone());
    let kind = if rest.unread > 0 { ButtonKind::Active } else { ButtonKind::Quiet };
    let pressed = button(count.width(Shrink)).padding([1, 6]).style(widgets::button_style(kind));
    widgets::item(pressed, Message::Toggled(rest.fold), move || {
        widgets::Role::Button.named(rest.label())
    })
}
