//! Draws each step of the dialog that adds a feed.

use iced::{
    Element, Fill,
    widget::{Column, Id, button, column, container},
};

use super::{AddDialog, Message, page::PageStep};
use crate::{
    engine::{FeedChoice, FeedPreview, typed_url},
    gui::{
        dialogs::parts::{self, FIRST, Job},
        screen::Context,
        widgets::{self, ButtonKind, NoticeKind},
    },
    i18n::{Describe, format, schedule, sharing, t},
    model::{AccountKind, SharingFacts, SharingReason, decide_sharing},
};

impl AddDialog {
    pub(super) fn dialog<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let address = widgets::input("example.org", &self.address, Message::Address);
        let address =
            widgets::field(t!("add-address"), address.id(FIRST).on_submit(Message::Submit));
        let replacing =
            self.replacing.and_then(|id| context.overview.feed(id)).map(|status| &status.feed);
        let step = match (&self.preview, &self.choice, &self.login) {
            _ if self.sync_account.is_some() => column![widgets::small(t!("add-on-server"))]
                .extend(self.filing("", self.reason_on_server(context), context)),
            _ if let Some(step) = &self.page => self.page_step(step, context),
            (Some(preview), ..) if let Some(feed) = replacing => column![
                facts(preview),
                preview.drops_login_of(feed).then(|| widgets::notice(
                    NoticeKind::Warning,
                    widgets::body(t!("readdress-drops-login"))
                ))
            ],
            (Some(preview), ..) => self.subscription(preview, context),
            (_, Some((choice, marked)), _) => feeds_of_page(choice, *marked),
            (.., Some(login)) => column![
                if self.login_is_refused() {
                    widgets::error(t!("add-login-refused"))
                } else {
                    widgets::notice(NoticeKind::Plain, widgets::body(t!("add-wants-login")))
                },
                login.view(Message::Login, Message::Submit),
            ],
            _ if let Some(feed) = replacing => column![
                widgets::small(t!("readdress-hint")),
                feed.site_url.as_ref().map(|_| widgets::text_button(
                    ButtonKind::Plain,
                    t!("readdress-look-again"),
                    (!self.job.is_running()).then_some(Message::LookAgain)
                ))
            ],
            _ => column![widgets::small(t!("add-hint"))],
        };
        let looking = self.job.is_running() && self.preview.is_none();
        let mut dialog = widgets::dialog(
            replacing.map_or_else(
                || t!("add-heading"),
                |feed| match self.page {
                    Some(_) => t!("page-heading", title = &feed.title),
                    None => t!("readdress-heading", title = &feed.title),
                },
            ),
            Message::Close,
        );
        if self.preview.is_some() && self.choice.is_some() {
            dialog = dialog.aside(widgets::text_button(
                ButtonKind::Link,
                t!("form-back"),
                Message::BackToChoice,
            ));
        } else if looking {
            dialog = dialog.aside(self.job.status(t!("add-looking")));
        }
        let verb = match &self.preview {
            _ if self.sync_account.is_some() => t!("add-subscribe"),
            None => t!("add-look-up"),
            Some(_) if self.page.is_some() && replacing.is_some() => t!("page-use-list"),
            Some(_) if self.page.is_some() => t!("page-follow"),
            Some(_) if replacing.is_some() => t!("readdress-use"),
            Some(preview) if preview.replaces.is_some() => t!("add-beside"),
            Some(_) => t!("add-subscribe"),
        };
        let sync_account = if replacing.is_none() && self.page.is_none() {
            parts::sync_account_choice(self.sync_account, context.overview, Message::SyncAccount)
        } else {
            None
        };
        let sync_account =
            sync_account.map(|sync_account| widgets::field(t!("checked-by"), sync_account));
        let address = address.spacing(4).push(self.error()).push(self.page_for_dead_feed());
        let form = column![address, sync_account, step.spacing(12)].spacing(12);
        dialog
            .button(parts::cancel(if looking { Message::Stop } else { Message::Close }))
            .button(parts::primary(verb, self.can_submit().then_some(Message::Submit)))
            .scrolling(form, context.size.height)
    }

    fn page_step<'a>(&'a self, step: &'a PageStep, context: Context<'_>) -> Column<'a, Message> {
        let has_lists = self.preview.is_some();
        let intro = match self.replacing {
            Some(_) => t!("page-keeps-articles"),
            None if step.page.has_feeds() => t!("page-intro-by-choice"),
            None if has_lists => t!("page-intro"),
            None => t!("error-no-feed-on-page"),
        };
        let filing = self.preview.as_ref().filter(|_| self.replacing.is_none()).map(|list| {
            let [title, folder, _] = self.filing(&list.title, SharingReason::FollowedPage, context);
            column![title, folder].spacing(12)
        });
        column![widgets::small(intro), step.view(context.now).spacing(12), filing]
    }

    /// Offers to follow the page itself when the feed that it names has failed.
    fn page_for_dead_feed(&self) -> Option<Element<'_, Message>> {
        let Job::Failed(error) = &self.job else { return None };
        let is_lookup = self.page.is_none() && self.sync_account.is_none();
        (is_lookup && error.is_of_feed_on(&self.address)).then(|| {
            widgets::text_button(ButtonKind::Link, t!("page-instead"), Message::FollowPage)
        })
    }

    fn login_is_refused(&self) -> bool {
        matches!(&self.job, Job::Failed(error) if error.wants_login())
    }

    fn error(&self) -> Option<Element<'_, Message>> {
        if self.login_is_refused() {
            return None;
        }
        let error = self.job.error()?;
        Some(container(error).padding(iced::padding::top(8)).into())
    }

    /// Decides whether a feed that an account subscribes to would be shared, as far as its address
    /// tells.
    fn reason_on_server(&self, context: Context<'_>) -> SharingReason {
        let account = self.sync_account.and_then(|id| context.overview.account(id));
        let kind = account.map(|status| status.account.api.kind());
        let login_unknown = kind != Some(AccountKind::Miniflux);
        let facts = SharingFacts { login_unknown, ..SharingFacts::default() };
        let has_login = false;
        match typed_url(&self.address) {
            Some(url) => decide_sharing(&url, None, has_login, &facts),
            None if login_unknown => SharingReason::AccountDoesNotTell,
            None => SharingReason::Ordinary,
        }
    }

    /// Builds the fields for title, folder and privacy. `inferred` applies while the user says
    /// nothing about sharing the feed.
    fn filing(
        &self,
        own_title: &str,
        inferred: SharingReason,
        context: Context<'_>,
    ) -> [Element<'_, Message>; 3] {
        let title = widgets::input(own_title, &self.title, Message::Title);
        let folder =
            self.folder.view(Id::new("folder"), Message::Folder, Message::Folder, Message::Submit);
        let reason = match self.private {
            Some(true) => SharingReason::MarkedPrivate,
            Some(false) => SharingReason::MarkedPublic,
            None => inferred,
        };
        let private =
            widgets::checkbox(t!("feed-settings-private"), !reason.is_shared(), move |on| {
                Message::Private((on == inferred.is_shared()).then_some(on))
            });
        let account = self.sync_account.and_then(|id| context.overview.account(id));
        let sidebar_path = self.folder.folder();
        let sidebar_path = account
            .map_or(sidebar_path.clone(), |status| status.account.sidebar_path_of(&sidebar_path));
        let why = match sharing::outlook(reason, &sidebar_path, &context.overview.settings) {
            Some(outlook) => outlook,
            None if reason.is_shared() => t!("feed-settings-private-hint"),
            None => sharing::verdict(reason),
        };
        [
            widgets::field(t!("form-title"), title.on_submit(Message::Submit)).into(),
            widgets::field(t!("form-folder"), folder).into(),
            parts::explained(private, why),
        ]
    }

    fn subscription<'a>(
        &'a self,
        preview: &'a FeedPreview,
        context: Context<'_>,
    ) -> Column<'a, Message> {
        let offer = preview.replaces.as_ref().map(|(feed, title)| {
            let replace = widgets::text_button(
                ButtonKind::Primary,
                t!("add-replace"),
                Message::Replace(*feed),
            );
            widgets::notice(
                NoticeKind::Warning,
                column![widgets::body(t!("add-could-replace", title = title)), replace].spacing(8),
            )
        });
        column![preview.instead_of.as_ref().map(|_| whole_site()), offer]
            .extend(self.filing(&preview.title, preview.sharing_reason(None), context))
            .push(facts(preview))
            .push((preview.instead_of.is_none() && preview.is_from_page()).then(|| {
                widgets::text_button(ButtonKind::Link, t!("page-instead"), Message::FollowPage)
            }))
    }
}

/// Says that what was found is the whole site's, and not that of the page that the user gave.
fn whole_site<'a>() -> Element<'a, Message> {
    let follow = widgets::text_button(ButtonKind::Plain, t!("page-instead"), Message::FollowPage);
    widgets::notice(
        NoticeKind::Plain,
        column![widgets::body(t!("add-whole-site")), follow].spacing(8),
    )
}

fn facts(preview: &FeedPreview) -> Element<'_, Message> {
    let size = format::size(preview.bytes);
    let asks = schedule::asks(&preview.hints);
    let mut facts = column![
        widgets::announced(widgets::strong(t!("add-size", count = preview.articles, size = size))),
        widgets::line(t!("add-found-at", address = preview.url.as_str())).small().lines(2),
        widgets::body(t!("add-pattern", pattern = preview.pattern.describe())),
        widgets::body(if asks.is_empty() {
            t!("add-asks-nothing")
        } else {
            t!("add-asks", asks = asks.join(" "))
        }),
    ];
    if !preview.samples.is_empty() {
        let samples =
            preview.samples.iter().map(|title| widgets::line(title).tone(|c| c.muted).into());
        let samples = parts::section(&t!("add-samples")).extend(samples).spacing(2);
        facts = facts.push(samples.padding(iced::padding::top(6)));
    }
    container(facts.spacing(4))
        .padding(12)
        .width(Fill)
        .style(widgets::rounded_background(|c| c.tint))
        .into()
}

fn feeds_of_page(choice: &FeedChoice, marked: usize) -> Column<'_, Message> {
    let feeds = choice.feeds.iter().enumerate().map(|(index, link)| {
        let title = link.scope.map(|scope| scope.describe()).or_else(|| link.title.clone());
        let title = title.unwrap_or_else(|| t!("add-untitled"));
        let kind = if index == marked { ButtonKind::Active } else { ButtonKind::Quiet };
        let feed = button(column![widgets::line(title), widgets::line(link.url.as_str()).small()]);
        let feed = feed.padding([6, 10]).width(Fill).style(widgets::button_style(kind));
        let meaning = move || widgets::Role::Button.named_by_content().current(index == marked);
        widgets::press(feed, Some(Message::Choose(index)), meaning)
    });
    column![
        match choice.instead_of {
            Some(_) => whole_site(),
            None => widgets::body(t!("add-choice", count = choice.feeds.len())).into(),
        },
        Column::with_children(feeds).spacing(2)
    ]
}
