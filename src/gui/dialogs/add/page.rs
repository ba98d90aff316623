//! The step of the dialog that follows a page with no feed. It shows the articles of one list, and
//! offers the page's other lists and a selector of the user's own.

use std::sync::Arc;

use iced::{
    Element, Fill, Task,
    widget::{Column, Id, button, column, container, operation, row},
};

use super::{AddDialog, Message};
use crate::{
    engine::{Engine, FeedPreview, FetchedPage, Lookup, PageLists, Result},
    gui::{
        dialogs::parts::{self, Job, LoginFields},
        screen::Context,
        widgets::{self, ButtonKind},
    },
    i18n::{format, t},
    model::{Entry, Time},
};

/// This many of the marked list's articles are shown.
const ARTICLES_SHOWN: usize = 5;

const SELECTOR: Id = Id::new("selector");

pub struct PageStep {
    pub page: Arc<FetchedPage>,
    /// The lists that were found, which are none while they are looked for or after a failure.
    pub lists: PageLists,
    pub marked: usize,
    /// The text of the selector's field, once the user has asked for that field.
    pub selector: Option<String>,
}

impl AddDialog {
    /// Turns to the page at the address, which is fetched unless a lookup has kept it.
    pub(super) fn follow_page(&mut self, context: Context<'_>) -> Task<Message> {
        let of_preview = self.preview.take().and_then(|preview| preview.instead_of.clone());
        let of_choice = self.choice.take().and_then(|(choice, _)| choice.instead_of.clone());
        if let Some(page) = of_preview.or(of_choice) {
            return self.open_page(page, context);
        }
        let address = self.address.clone();
        let replacing = self.replacing;
        let login = self.login.as_ref().and_then(LoginFields::login);
        let fetch = async move |engine: Engine| match replacing {
            Some(feed) => engine.address_repair().fetch_page(feed, Some(&address), login).await,
            None => engine.subscriptions().fetch_page(&address, login).await,
        };
        self.job.start(context.run(fetch, |page| Message::Found(page.map(Lookup::Page))))
    }

    pub(super) fn open_page(
        &mut self,
        page: Arc<FetchedPage>,
        context: Context<'_>,
    ) -> Task<Message> {
        self.page = Some(PageStep::new(page));
        self.find_lists(context)
    }

    pub(super) fn find_lists(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(step) = &self.page else { return Task::none() };
        let page = Arc::clone(&step.page);
        let selector = step.typed_selector();
        let own = self.replacing;
        self.job.start(context.run(
            |engine| async move { engine.subscriptions().lists_on(page, selector, own).await },
            Message::Listed,
        ))
    }

    pub(super) fn take_lists(&mut self, result: Result<PageLists>) {
        let Some(lists) = self.job.finish(result) else { return };
        let Some(step) = &mut self.page else { return };
        // Trying a selector keeps the title that the user may have typed.
        if let Some(best) = lists.first()
            && (step.selector.is_none() || self.title.is_empty())
        {
            self.title.clone_from(&best.title);
        }
        step.lists = lists;
        self.mark(0);
    }

    pub(super) fn set_selector(&mut self, selector: String) {
        if let Some(step) = &mut self.page {
            step.selector = Some(selector);
            // Enter now tries the selector, and does not subscribe to the list that was shown.
            step.lists.clear();
            self.preview = None;
            self.job = Job::Idle;
        }
    }

    /// Opens the selector's field, filled with the selector of the marked list.
    pub(super) fn ask_for_selector(&mut self) -> Task<Message> {
        if let Some(step) = &mut self.page {
            let marked = step.marked_list().and_then(|list| list.page.clone());
            step.selector = Some(marked.map(|page| page.selector).unwrap_or_default());
        }
        operation::focus(SELECTOR)
    }
}

impl PageStep {
    fn new(page: Arc<FetchedPage>) -> Self {
        Self { page, lists: Vec::new(), marked: 0, selector: None }
    }

    pub fn marked_list(&self) -> Option<&Arc<FeedPreview>> {
        self.lists.get(self.marked)
    }

    /// Returns the selector that the user has typed, unless the field is blank.
    fn typed_selector(&self) -> Option<String> {
        self.selector.clone().filter(|selector| !selector.trim().is_empty())
    }

    pub fn view(&self, now: Time) -> Column<'_, Message> {
        let others = self.lists.iter().enumerate().filter(|(index, _)| *index != self.marked);
        let others = (self.lists.len() > 1).then(|| {
            let others = others.map(|(index, list)| other_list(index, list));
            parts::section(&t!("page-other-lists")).extend(others).spacing(2)
        });
        let selector: Element<'_, Message> = match &self.selector {
            Some(selector) => {
                let input = widgets::input("article h2 a", selector, Message::Selector);
                let input = input.id(SELECTOR).on_submit(Message::Submit);
                widgets::field(t!("page-selector"), input).into()
            }
            None => widgets::text_button(
                ButtonKind::Link,
                t!("page-use-selector"),
                Message::AskSelector,
            ),
        };
        let marked = self.marked_list().map(|list| articles(list, now));
        column![marked, column![others, selector].spacing(4)]
    }
}

fn articles(list: &FeedPreview, now: Time) -> Element<'_, Message> {
    let article = |entry: &Entry| -> Element<'_, Message> {
        let time = entry.body.details.day.map(format::start_of_day).or(entry.published);
        let date = time.map(|time| format::date(time, now));
        let title = container(widgets::line(entry.title.clone())).width(Fill);
        row![title, date.map(widgets::small)].spacing(12).align_y(iced::Alignment::Center).into()
    };
    let heading = widgets::announced(widgets::strong(t!("page-articles", count = list.articles)));
    let shown = column![heading].extend(list.entries().iter().take(ARTICLES_SHOWN).map(article));
    container(shown.spacing(4))
        .padding(12)
        .width(Fill)
        .style(widgets::rounded_background(|c| c.tint))
        .into()
}

fn other_list(index: usize, list: &FeedPreview) -> Element<'_, Message> {
    let titles = container(widgets::line(list.samples.join(" · "))).width(Fill);
    let count = widgets::small(t!("page-list-size", count = list.articles));
    let content = row![titles, count].spacing(12).align_y(iced::Alignment::Center);
    let choice = button(content)
        .padding([6, 12])
        .width(Fill)
        .style(widgets::button_style(ButtonKind::Quiet));
    widgets::press(choice, Some(Message::Mark(index)), || widgets::Role::Button.named_by_content())
}
