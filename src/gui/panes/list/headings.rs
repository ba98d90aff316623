//! This module draws what stands between the articles: the headings of groups, and the buttons of
//! folds.

use iced::{
    Alignment, Element, Fill, Shrink, padding,
    widget::{button, container, row},
};

use super::{
    List, ListViewOptions, Message,
    article_row::beside_icon,
    groups::Group,
    items::{FoldRest, Heading},
    metrics::{GUTTER, MARGIN},
};
use crate::{
    gui::{
        screen::Context,
        theme::{self, Colors},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{format, t},
    model::ListStyle,
};

impl List {
    pub(super) fn heading<'a>(
        &self,
        Heading { group, unread, is_last }: Heading,
        options: ListViewOptions<'a>,
        context: Context<'a>,
    ) -> Element<'a, Message> {
        let name = group.name(context.overview, context.now);
        let feed = if let Group::Feed(id) = group { context.overview.feed(id) } else { None };
        let icon = feed.map(|status| options.icons.view(&status.feed, 14.0));
        let may_go_on = is_last && !self.loader.is_complete();
        let read = (unread > 0 || may_go_on).then(|| {
            let count = format::count(unread as u32);
            let count = (unread > 0).then(|| if may_go_on { format!("{count}+") } else { count });
            let label = t!("list-mark-named-group-read", name = &name);
            read_button(count, label, Message::GroupRead(group))
        });
        let name = widgets::described(
            beside_icon(widgets::line(name).small().font(theme::bold())),
            || widgets::Role::Heading(2).named_by_content(),
        );
        let content = row![container(icon).center_x(GUTTER), name, read];
        container(content.height(20).align_y(Alignment::Center))
            .padding(MARGIN.bottom(if self.style == ListStyle::Dense { 0 } else { 2 }))
            .align_bottom(Fill)
            .into()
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

    fn words(self, words: String) -> widgets::Line {
        let font = if self.unread > 0 { theme::bold() } else { theme::sans() };
        widgets::line(words).size(widgets::SMALL).font(font)
    }

    fn chevron<'a>(self) -> iced::widget::Text<'a> {
        widgets::icon(if self.is_open { Icon::ChevronDown } else { Icon::ChevronRight }).size(14)
    }
}

/// Draws the row that opens or closes a fold in a comfortable list.
pub fn fold_row<'a>(rest: FoldRest) -> Element<'a, Message> {
    let content = row![container(rest.chevron()).center_x(GUTTER), rest.words(rest.label())];
    let pressed = button(container(content.align_y(Alignment::Center)).center_y(Fill))
        .padding(0)
        .height(Fill);
    let pressed = pressed.style(|theme, status| button::Style {
        text_color: Colors::of(theme).accent,
        ..widgets::row_style(widgets::RowState::default())(theme, status)
    });
    let pressed = widgets::item(pressed, Message::Toggled(rest.fold), || {
        widgets::Role::Item.named_by_content()
    });
    let read = (rest.unread > 0)
        .then(|| read_button(None, t!("command-mark-fold-read"), Message::FoldRead(rest.fold)));
    row![pressed, read].padding(MARGIN.bottom(4)).align_y(Alignment::Center).into()
}

/// Draws the button that opens or closes a fold in a dense list.
pub fn fold_button<'a>(rest: FoldRest) -> Element<'a, Message> {
    let content = row![rest.words(format!("+{}", rest.count)).width(Shrink), rest.chevron()];
    let pressed = button(content.align_y(Alignment::Center))
        .padding(padding::vertical(2).left(5).right(1))
        .style(widgets::button_style(ButtonKind::Link));
    widgets::item(pressed, Message::Toggled(rest.fold), move || {
        widgets::Role::Button.named(rest.label())
    })
}
