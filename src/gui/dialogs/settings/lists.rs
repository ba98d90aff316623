//! The section of Settings for how the list shows articles, and the sidebar feeds.

use iced::{Element, widget::column};

use super::controls::{SettingMessage, choice, switch};
use crate::{
    gui::{
        dialogs::parts::{explained, labelled, section},
        screen::{Action, Context, Screen},
    },
    i18n::t,
    model::{GroupBy, ListStyle},
};

pub struct ListsSection;

impl Screen for ListsSection {
    type Message = SettingMessage;

    fn update(&mut self, message: SettingMessage, context: Context<'_>) -> Action<SettingMessage> {
        message.handle(context)
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, SettingMessage> {
        let now = &context.overview.settings;
        let styles = [
            (ListStyle::Comfortable, t!("settings-comfortable")),
            (ListStyle::Dense, t!("settings-dense")),
        ];
        let groups =
            [(GroupBy::Day, t!("settings-by-day")), (GroupBy::Feed, t!("settings-by-feed"))];
        let fold = switch(t!("settings-fold"), now.fold, |s| &mut s.fold);
        let articles = section(&t!("settings-articles"))
            .push(labelled(
                t!("settings-list-style"),
                choice(styles, now.list_style, |s| &mut s.list_style),
            ))
            .push(labelled(
                t!("settings-group-by"),
                choice(groups, now.group_by, |s| &mut s.group_by),
            ))
            .push(switch(t!("settings-hide-read"), now.hide_read, |s| &mut s.hide_read))
            .push(switch(t!("settings-oldest-first"), now.oldest_first, |s| &mut s.oldest_first))
            .push(switch(t!("command-read-on-scroll"), now.read_on_scroll, |s| {
                &mut s.read_on_scroll
            }))
            .push(explained(fold, t!("settings-fold-hint")))
            .push(switch(t!("command-skip-folds"), now.skip_folds, |s| &mut s.skip_folds));
        let heights = [
            (None, t!("settings-rows-automatic")),
            (Some(true), t!("settings-one-line")),
            (Some(false), t!("settings-two-lines")),
        ];
        let height = choice(heights, now.compact_sidebar, |s| &mut s.compact_sidebar);
        let sidebar = section(&t!("settings-sidebar"))
            .push(labelled(t!("settings-feed-rows"), height))
            .push(switch(t!("command-hide-read-feeds"), now.hide_read_feeds, |s| {
                &mut s.hide_read_feeds
            }));
        column![articles, sidebar].spacing(20).into()
    }
}
