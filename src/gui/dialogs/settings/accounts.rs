//! The section of Settings that shows when each account is synced next and why, and what can be
//! done with it.

use std::collections::HashSet;

use iced::{
    Element, Fill, Task,
    widget::{Column, column, container},
};

use crate::{
    engine::{
        AccountStatus, AccountSync, Change, Engine, FeedEdit, RemovalMode, Result, SyncCounts,
    },
    gui::{
        dialogs::parts::{self, Job, section},
        screen::{Action, Context, DialogKind, Request, Screen},
        theme::{self, Colors},
        widgets::{self, ButtonKind, Icon, NoticeKind},
    },
    i18n::{Describe, accounts, t},
    model::{AccountFault, AccountId, ArticleId, FeedId, Headline, SyncWait},
};

pub struct AccountsSection {
    /// What the user is being asked to confirm.
    asking: Option<(AccountId, Question)>,
    /// Sentences about anything unusual in the last sync that this section started.
    sync_warnings: Vec<String>,
    /// The articles whose stars are in question, once the user has asked to see them all.
    unfolded: Vec<Headline>,
    job: Job,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Remove,
    MoveAll,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Confirm(Option<(AccountId, Question)>),
    MoveFeeds(AccountId, Vec<FeedId>),
    Sync(AccountId),
    Synced(Result<Box<AccountSync>>),
    Remove {
        id: AccountId,
        keep_feeds: bool,
    },
    Dismiss(AccountId),
    /// Sends the stars that the account's server has lost to it again.
    KeepStars(AccountId),
    /// Removes the stars that the account's server has lost, here only.
    GiveUpStars(AccountId),
    GivenUp(usize, Result<Change>),
    /// Shows the titles of all these articles in the question about their stars.
    Unfold(Vec<ArticleId>),
    Unfolded(Result<Vec<Headline>>),
    /// A job has ended, perhaps with a sentence to tell the user.
    Done(Result<Option<String>>),
}

impl AccountsSection {
    pub fn open() -> (Self, Task<Message>) {
        (
            Self { asking: None, sync_warnings: Vec::new(), unfolded: Vec::new(), job: Job::Idle },
            Task::none(),
        )
    }

    fn card<'a>(&self, status: &'a AccountStatus, context: Context<'a>) -> Element<'a, Message> {
        let account = &status.account;
        let overview = context.overview;
        let about = t!(
            "account-about",
            user = &account.user,
            address = account.url.as_str(),
            kind = account.api.kind().describe(),
            count = overview.feeds_synced_by(account.id).count()
        );
        let next = accounts::next_sync(&status.next, context.now);
        let state: Element<'a, Message> = match (status.progress, &status.next.wait) {
            (Some(progress), _) if progress.total > 0 => column![
                widgets::body(t!("sync-progress", done = progress.done, total = progress.total)),
                widgets::progress(progress.done as f32 / progress.total as f32)
            ]
            .spacing(6)
            .into(),
            (Some(_), _) => widgets::body(t!("accounts-syncing")).into(),
            (None, SyncWait::Trouble(_)) => {
                widgets::notice(NoticeKind::Warning, widgets::body(next))
            }
            (None, _) => widgets::body(next).into(),
        };
        let duplicates = overview.duplicates_in(account.id);
        let offers = [
            star_question(status, &self.unfolded),
            account.state.reinstalled.map(|_| {
                offer(
                    NoticeKind::Warning,
                    t!("sync-reinstalled"),
                    [plain(t!("dismiss"), Message::Dismiss(account.id))],
                )
            }),
            (!duplicates.is_empty()).then(|| {
                let sentence = t!("account-duplicates", count = duplicates.len());
                offer(
                    NoticeKind::Plain,
                    sentence,
                    [parts::primary(
                        t!("accounts-merge"),
                        Some(Message::MoveFeeds(account.id, duplicates)),
                    )],
                )
            }),
        ];
        let head = column![widgets::line(&account.name).font(theme::bold()), widgets::small(about)];
        let only_here = accounts::stars_only_here(account.state.stars_only_here);
        let content = column![
            head,
            state,
            accounts::unsent(status).map(widgets::muted),
            only_here.map(widgets::muted)
        ]
        .extend(offers.into_iter().flatten());
        container(content.push(self.actions(status, context)).spacing(10))
            .padding(16)
            .width(Fill)
            .style(|theme| widgets::card(theme).border(widgets::edge(Colors::of(theme).rule)))
            .into()
    }

    fn actions<'a>(&self, status: &AccountStatus, context: Context<'a>) -> Element<'a, Message> {
        let id = status.account.id;
        let movable = context.overview.movable_feeds();
        let cancel = parts::cancel(Message::Confirm(None));
        match self.asking.filter(|(about, _)| *about == id).map(|(_, question)| question) {
            Some(Question::Remove) => {
                let keep_feeds = Message::Remove { id, keep_feeds: true };
                let drop_feeds = Message::Remove { id, keep_feeds: false };
                let ways = [
                    widgets::text_button(ButtonKind::Plain, t!("accounts-keep-feeds"), keep_feeds),
                    widgets::text_button(ButtonKind::Danger, t!("accounts-drop-feeds"), drop_feeds),
                    cancel,
                ];
                offer(NoticeKind::Warning, t!("accounts-remove-question"), ways)
            }
            Some(Question::MoveAll) => {
                let sentence = t!("accounts-move-question", count = movable.len());
                offer(
                    NoticeKind::Plain,
                    sentence,
                    [
                        parts::primary(t!("move-submit"), Some(Message::MoveFeeds(id, movable))),
                        cancel,
                    ],
                )
            }
            None => {
                let wants_password =
                    status.account.state.fault.as_ref().is_some_and(AccountFault::wants_password);
                let sign_in = Message::Ask(Request::Open(DialogKind::SignIn(Some(id))));
                let ask = |question| Message::Confirm(Some((id, question)));
                let buttons = [
                    Some(widgets::labelled_button(
                        ButtonKind::Plain,
                        Icon::RefreshCw,
                        t!("farms-sync"),
                        status.progress.is_none().then_some(Message::Sync(id)),
                    )),
                    Some(widgets::text_button(
                        if wants_password { ButtonKind::Primary } else { ButtonKind::Plain },
                        t!("accounts-sign-in-again"),
                        sign_in,
                    )),
                    (!movable.is_empty())
                        .then(|| plain(t!("accounts-move-all"), ask(Question::MoveAll))),
                    Some(widgets::text_button(
                        ButtonKind::Danger,
                        t!("accounts-remove"),
                        ask(Question::Remove),
                    )),
                ];
                parts::buttons(buttons.into_iter().flatten())
            }
        }
    }
}

/// Asks about the stars that the server has lost, if there are any.
fn star_question<'a>(
    status: &'a AccountStatus,
    unfolded: &[Headline],
) -> Option<Element<'a, Message>> {
    let count = status.stars_in_question.len();
    if count == 0 {
        return None;
    }
    let in_question: HashSet<&ArticleId> = status.stars_in_question.iter().collect();
    let unfolded = unfolded.iter().filter(|headline| in_question.contains(&headline.id));
    let mut titles: Vec<String> = unfolded.map(|headline| headline.title.clone()).collect();
    if titles.len() < status.titles_in_question.len() {
        titles.clone_from(&status.titles_in_question);
    }
    let unnamed = count - titles.len();
    let more = (unnamed > 0).then(|| {
        let unfold = Message::Unfold(status.stars_in_question.clone());
        widgets::text_button(ButtonKind::Link, t!("stars-and-more", count = unnamed), unfold)
    });
    let titles = titles.into_iter().map(|title| widgets::line(title).small().into());
    let titles = Column::with_children(titles).push(more);
    let answers = [
        parts::primary(t!("stars-keep"), Some(Message::KeepStars(status.account.id))),
        plain(t!("stars-remove"), Message::GiveUpStars(status.account.id)),
    ];
    let question = widgets::body(accounts::stars_in_question(count));
    Some(widgets::notice(
        NoticeKind::Warning,
        column![question, titles, parts::buttons(answers)].spacing(8),
    ))
}

fn plain<'a>(words: String, message: Message) -> Element<'a, Message> {
    widgets::text_button(ButtonKind::Plain, words, message)
}

fn offer<'a>(
    kind: NoticeKind,
    sentence: String,
    buttons: impl IntoIterator<Item = Element<'a, Message>>,
) -> Element<'a, Message> {
    widgets::notice(kind, column![widgets::body(sentence), parts::buttons(buttons)].spacing(8))
}

impl Screen for AccountsSection {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        let task = match message {
            Message::Ask(request) => return request.into(),
            Message::Confirm(question) => {
                self.asking = question;
                Task::none()
            }
            Message::MoveFeeds(id, feeds) => {
                self.asking = None;
                return Request::Edit(feeds, vec![FeedEdit::SyncAccount(Some(id))]).into();
            }
            Message::Sync(id) => {
                let sync =
                    async move |engine: Engine| engine.accounts().sync_now(id).await.map(Box::new);
                self.job.commit(context.run(sync, Message::Synced))
            }
            Message::KeepStars(id) => {
                let keep = async move |engine: Engine| {
                    engine.accounts().keep_stars_in_question(id).await?;
                    engine.accounts().sync_now(id).await.map(Box::new)
                };
                self.job.commit(context.run(keep, Message::Synced))
            }
            Message::GiveUpStars(id) => {
                let status = context.overview.account(id);
                let count = status.map_or(0, |status| status.stars_in_question.len());
                let give_up = async move |engine: Engine| {
                    engine.accounts().give_up_stars_in_question(id).await
                };
                self.job.commit(context.run(give_up, move |change| Message::GivenUp(count, change)))
            }
            Message::GivenUp(count, change) => match self.job.finish(change) {
                Some(change) => {
                    return Request::Change(change, Some(t!("stars-removed", count = count)))
                        .into();
                }
                None => Task::none(),
            },
            Message::Unfold(articles) => {
                let load = async move |engine: Engine| engine.articles().headlines(articles).await;
                context.run(load, Message::Unfolded)
            }
            Message::Unfolded(Ok(headlines)) => {
                self.unfolded = headlines;
                Task::none()
            }
            Message::Unfolded(Err(error)) => return Request::Tell(error.describe()).into(),
            Message::Synced(result) => {
                // The account's card asks about lost stars itself.
                self.sync_warnings = self
                    .job
                    .finish(result)
                    .map(|sync| {
                        accounts::sync_warnings(&SyncCounts {
                            has_new_question: false,
                            ..sync.done
                        })
                    })
                    .unwrap_or_default();
                Task::none()
            }
            Message::Remove { id, keep_feeds } => {
                self.asking = None;
                let name = context
                    .overview
                    .account(id)
                    .map(|status| status.account.name.clone())
                    .unwrap_or_default();
                let mode =
                    if keep_feeds { RemovalMode::KeepFeeds } else { RemovalMode::UnsubscribeFeeds };
                let remove = async move |engine: Engine| {
                    Ok(Some(accounts::removal(
                        &name,
                        engine.accounts().remove(id, mode).await?,
                        keep_feeds,
                    )))
                };
                self.job.commit(context.run(remove, Message::Done))
            }
            Message::Dismiss(id) => {
                let dismiss = async move |engine: Engine| {
                    engine.accounts().dismiss_reinstall_notice(id).await.map(|()| None)
                };
                self.job.commit(context.run(dismiss, Message::Done))
            }
            Message::Done(result) => match self.job.finish(result).flatten() {
                Some(sentence) => return Request::Tell(sentence).into(),
                None => Task::none(),
            },
        };
        task.into()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let cards = Column::with_children(
            context.overview.accounts.iter().map(|status| self.card(status, context)),
        );
        let cards = cards.push(
            context.overview.accounts.is_empty().then(|| widgets::muted(t!("accounts-about"))),
        );
        let sync_warnings = self
            .sync_warnings
            .iter()
            .map(|sentence| widgets::notice(NoticeKind::Warning, widgets::body(sentence)));
        let add = widgets::labelled_button(
            ButtonKind::Plain,
            Icon::Plus,
            t!("accounts-add"),
            Message::Ask(Request::Open(DialogKind::SignIn(None))),
        );
        let cards = cards.extend(sync_warnings).push(self.job.error()).push(add);
        section(&t!("accounts-heading")).push(cards.spacing(12)).into()
    }
}
