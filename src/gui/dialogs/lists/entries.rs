//! Draws the picker's summary, search field and entries.

use iced::{
    Alignment, Element, Fill, Shrink,
    widget::{self, button, column, container, row},
};

use super::picker::{Pick, Picker, ROW, SEARCH};
use crate::{
    exchange::DuplicateVerdict,
    gui::{
        theme::Tone,
        widgets::{self, ButtonKind, Icon},
    },
    i18n::{Describe, t},
};

fn top_of(position: usize) -> f32 {
    position as f32 * ROW
}

impl Picker {
    /// Draws the picker. `if_empty` is shown if the list has no entries, and says why that may be.
    pub fn view(&self, if_empty: String) -> Element<'_, Pick> {
        let search = widgets::input(&t!("picker-search"), &self.search, Pick::Search);
        let usable = !self.shown.is_empty() && !self.showing_rejected;
        let link = |words, pick: Pick| {
            widgets::text_button(ButtonKind::Link, words, usable.then_some(pick))
        };
        let tools = row![
            search.id(SEARCH).on_submit(Pick::Step(0)),
            link(t!("picker-all"), Pick::TickShown(true)),
            link(t!("picker-none"), Pick::TickShown(false)),
        ];
        let rejected = &self.preview.list.rejected;
        let entries = if self.showing_rejected {
            let entry = |index: usize| {
                let sentence = widgets::line(rejected[index].describe()).lines(2);
                container(sentence).padding([0, 20]).center_y(Fill).into()
            };
            widgets::rows(self.scroll, rejected.len(), top_of, entry, Pick::Scrolled)
        } else if self.shown.is_empty() {
            let why = if self.ticked.is_empty() { if_empty } else { t!("picker-no-match") };
            widget::center(widgets::muted(why).center()).padding(20).into()
        } else {
            let entry = |position| self.entry(position);
            widgets::rows(self.scroll, self.shown.len(), top_of, entry, Pick::Scrolled)
        };
        let head = column![self.summary(), tools.spacing(4)].spacing(8).padding([10, 20]);
        column![head, widgets::horizontal_rule(), entries].into()
    }

    fn summary(&self) -> Element<'_, Pick> {
        let list = &self.preview.list;
        let verdicts = &self.preview.verdicts;
        let count = |is: fn(&DuplicateVerdict) -> bool| {
            Some(verdicts.iter().filter(|verdict| is(verdict)).count()).filter(|count| *count > 0)
        };
        let facts = [
            // A farm's list is stored without its format, so none is named for it.
            self.preview.farm.is_none().then(|| list.format.describe()),
            Some(if self.search.trim().is_empty() {
                t!("picker-count", count = list.feeds.len())
            } else {
                t!("picker-count-found", found = self.shown.len(), count = list.feeds.len())
            }),
            count(|verdict| *verdict == DuplicateVerdict::Subscribed)
                .map(|count| t!("picker-count-subscribed", count = count)),
            count(|verdict| matches!(verdict, DuplicateVerdict::ProbablyDuplicate { .. }))
                .map(|count| t!("picker-count-duplicates", count = count)),
        ];
        let facts = widgets::muted(facts.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        let rejected = (!list.rejected.is_empty()).then(|| {
            widgets::labelled_button(
                if self.showing_rejected { ButtonKind::Active } else { ButtonKind::Link },
                Icon::TriangleAlert,
                t!("picker-count-rejected", count = list.rejected.len()),
                Pick::ShowRejected(!self.showing_rejected),
            )
        });
        row![facts.width(Fill), rejected].spacing(8).align_y(Alignment::Center).into()
    }

    fn entry(&self, position: usize) -> Element<'_, Pick> {
        let index = self.shown[position];
        let feed = &self.preview.list.feeds[index];
        let verdict = &self.preview.verdicts[index];
        let can_tick = self.can_tick(index);
        let tick = widgets::tick(self.ticked[index] || *verdict == DuplicateVerdict::Subscribed)
            .on_toggle_maybe(can_tick.then_some(move |_| Pick::Toggle(position)));
        let title = feed.title.as_deref().or(feed.url.host_str()).unwrap_or_default();
        let ink: Tone = if can_tick { |c| c.text } else { |c| c.muted };
        let address = if feed.folder.is_top() {
            feed.url.to_string()
        } else {
            format!("{} · {}", feed.folder, feed.url)
        };
        let remark = match verdict {
            DuplicateVerdict::New => {
                self.preview.is_withheld(index).then(|| widgets::line(t!("picker-private")).small())
            }
            DuplicateVerdict::Subscribed => Some(widgets::line(t!("picker-subscribed")).small()),
            DuplicateVerdict::Repeated => Some(widgets::line(t!("picker-repeated")).small()),
            DuplicateVerdict::ProbablyDuplicate { of } => {
                let remark = widgets::line(t!("picker-duplicate", title = of.as_str()));
                Some(remark.small().tone(|c| c.warning))
            }
        };
        let content = row![
            tick,
            column![widgets::line(title).tone(ink), widgets::line(address).small()].width(Fill),
            remark.map(|remark| container(remark.lines(2).width(Shrink)).max_width(220)),
        ];
        let kind =
            if self.cursor == Some(position) { ButtonKind::Active } else { ButtonKind::Quiet };
        let entry = button(content.spacing(12).height(Fill).align_y(Alignment::Center))
            .padding([0, 8])
            .style(widgets::button_style(kind));
        let is_ticked = self.ticked[index];
        let is_current = self.cursor == Some(position);
        let meaning =
            move || widgets::Role::Checkbox.named_by_content().on(is_ticked).current(is_current);
        let entry = widgets::item(entry, Pick::Toggle(position), meaning);
        container(entry).padding([1, 12]).into()
    }
}
