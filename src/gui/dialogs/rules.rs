//! Rules for arriving articles: an editor that shows what it would match, and the list.

use std::time::Duration;

use iced::{
    Alignment, Element, Fill, Task,
    widget::{Column, column, container, row},
};

use super::parts::{self, FIRST, Job, section};
use crate::{
    engine::{Engine, Result},
    gui::{
        kit::{self, Icon, Weight},
        screen::{Action, Context, Request, Screen},
    },
    i18n::t,
    model::{FeedId, Headline, Rule, RuleAction, RuleField, RuleId},
};

const PAUSE_IN_TYPING: Duration = Duration::from_millis(150);
const MATCHES_SHOWN: usize = 3;

pub struct Rules {
    /// The one feed that a new rule can be limited to.
    feed: Option<FeedId>,
    draft: Rule,
    /// What the draft matches, and among how many articles.
    matches: Option<(Vec<Headline>, usize)>,
    trial: Job,
    /// `None` until they have been read.
    stored: Option<Vec<(RuleId, Rule)>>,
    /// The last one removed, for undoing.
    removed: Option<Rule>,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Draft(Rule),
    Tried(Result<(Vec<Headline>, usize)>),
    Add,
    Added(Result<Vec<(RuleId, Rule)>>),
    Remove(RuleId, Rule),
    Undo,
    Listed(Result<Vec<(RuleId, Rule)>>),
    Close,
}

async fn add(engine: Engine, rule: Rule) -> Result<Vec<(RuleId, Rule)>> {
    engine.articles().add_rule(rule).await?;
    engine.articles().rules().await
}

impl Rules {
    pub fn open(feed: Option<FeedId>, context: Context<'_>) -> (Self, Task<Message>) {
        let draft = Rule {
            feed,
            field: RuleField::Title,
            contains: String::new(),
            action: RuleAction::Read,
        };
        let mut job = Job::Idle;
        let list = job.start(
            context.run(|engine| async move { engine.articles().rules().await }, Message::Listed),
        );
        let rules =
            Self { feed, draft, matches: None, trial: Job::Idle, stored: None, removed: None, job };
        (rules, Task::batch([parts::focus_first(), list]))
    }

    fn is_blank(&self) -> bool {
        self.draft.contains.trim().is_empty()
    }

    fn try_draft(&mut self, context: Context<'_>) -> Task<Message> {
        if self.is_blank() {
            (self.matches, self.trial) = (None, Job::Idle);
            return Task::none();
        }
        let rule = self.draft.clone();
        let trial = |engine: Engine| async move {
            tokio::time::sleep(PAUSE_IN_TYPING).await;
            engine.articles().try_rule(rule).await
        };
        self.trial.start(context.run(trial, Message::Tried))
    }

    fn editor<'a>(&'a self, context: Context<'a>) -> Column<'a, Message> {
        let draft = &self.draft;
        let with = move |change: &dyn Fn(&mut Rule)| {
            let mut rule = draft.clone();
            change(&mut rule);
            Message::Draft(rule)
        };
        let fields = [RuleField::Title, RuleField::Author, RuleField::Text, RuleField::Any];
        let fields = fields.map(|field| (field, field_name(field)));
        let actions = [RuleAction::Read, RuleAction::Star, RuleAction::Hide];
        let actions = actions.map(|action| (action, action_name(action)));
        let feeds = [None].into_iter().chain(self.feed.map(Some));
        let feeds = feeds.map(|feed| (feed, feed_name(feed, context)));
        let text =
            kit::input("", &draft.contains, move |text| with(&|r| r.contains.clone_from(&text)));
        let field = kit::choice(fields, &draft.field, move |to| with(&|r| r.field = to), Fill);
        let feed = kit::choice(feeds, &draft.feed, move |to| with(&|r| r.feed = to), Fill);
        let action = kit::choice(actions, &draft.action, move |to| with(&|r| r.action = to), Fill);
        let add = parts::primary(t!("rules-add"), (!self.is_blank()).then_some(Message::Add));
        column![
            kit::field(
                t!("rules-contains"),
                row![text.id(FIRST).on_submit(Message::Add), add].spacing(8)
            ),
            row![
                kit::field(t!("rules-field"), field),
                kit::field(t!("rules-feed"), feed),
                kit::field(t!("rules-action"), action),
            ]
            .spacing(8),
            self.trial.error().unwrap_or_else(|| self.preview()),
            (draft.action == RuleAction::Hide).then(|| kit::small(t!("rules-hidden-hint"))),
        ]
        .spacing(12)
    }

    fn preview(&self) -> Element<'_, Message> {
        let content = match &self.matches {
            None => column![
                kit::muted(t!("rules-hint")),
                self.feed.is_none().then(|| kit::muted(t!("rules-one-feed-hint"))),
            ],
            Some((_, 0)) => column![kit::muted(t!("rules-nothing-to-try"))],
            Some((matches, tried)) => {
                let titles = matches.iter().take(MATCHES_SHOWN).map(|found| {
                    let title = if found.title.is_empty() { &found.excerpt } else { &found.title };
                    kit::line(title).tone(|c| c.muted).into()
                });
                column![kit::body(t!("rules-matches", count = matches.len(), tried = *tried))]
                    .extend(titles)
            }
        };
        // Of one height, so that the dialog stays still under the typing.
        let panel = container(content.spacing(3)).padding(12).width(Fill).height(108);
        panel.style(kit::rounded_ground(|c| c.tint)).into()
    }

    fn list<'a>(&'a self, context: Context<'a>) -> Column<'a, Message> {
        let entry = |(id, rule): &'a (RuleId, Rule)| {
            let terms =
                [field_name(rule.field), feed_name(rule.feed, context), action_name(rule.action)];
            let remove = Message::Remove(*id, rule.clone());
            row![
                column![kit::line(&rule.contains), kit::line(terms.join(" · ")).small()],
                kit::icon_button(Weight::Quiet, Icon::Trash2, t!("rules-remove"), remove),
            ]
            .spacing(8)
            .align_y(Alignment::Center)
            .into()
        };
        let undo = self.removed.as_ref().map(|rule| {
            let sentence = t!("rules-removed", text = rule.contains.as_str());
            parts::undoable(sentence, Message::Undo)
        });
        let is_empty = self.stored.as_ref().is_some_and(Vec::is_empty);
        section(&t!("rules-yours"))
            .push(self.job.error())
            .push(undo)
            .push(is_empty.then(|| kit::muted(t!("rules-none"))))
            .extend(self.stored.iter().flatten().rev().map(entry))
    }
}

fn field_name(field: RuleField) -> String {
    match field {
        RuleField::Any => t!("rules-field-any"),
        RuleField::Title => t!("rules-field-title"),
        RuleField::Author => t!("rules-field-author"),
        RuleField::Text => t!("rules-field-text"),
    }
}

fn action_name(action: RuleAction) -> String {
    match action {
        RuleAction::Read => t!("rules-action-read"),
        RuleAction::Star => t!("rules-action-star"),
        RuleAction::Hide => t!("rules-action-hide"),
    }
}

fn feed_name(feed: Option<FeedId>, context: Context<'_>) -> String {
    feed.map_or_else(|| t!("rules-all-feeds"), |id| context.overview.title(id).to_owned())
}

impl Screen for Rules {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        let task = match message {
            Message::Draft(rule) => {
                self.draft = rule;
                self.try_draft(context)
            }
            Message::Tried(result) => {
                self.matches = self.trial.finish(result);
                Task::none()
            }
            Message::Add | Message::Remove(..) | Message::Undo if self.job.is_running() => {
                Task::none()
            }
            Message::Add => {
                let rule =
                    Rule { contains: self.draft.contains.trim().into(), ..self.draft.clone() };
                self.job.commit(context.run(|engine| add(engine, rule), Message::Added))
            }
            Message::Added(result) => {
                if let Some(rules) = self.job.finish(result) {
                    (self.stored, self.removed) = (Some(rules), None);
                    self.draft.contains.clear();
                }
                self.try_draft(context)
            }
            Message::Remove(id, rule) => {
                self.removed = Some(rule);
                let remove = |engine: Engine| async move {
                    engine.articles().remove_rule(id).await?;
                    engine.articles().rules().await
                };
                self.job.commit(context.run(remove, Message::Listed))
            }
            Message::Undo => self.removed.take().map_or_else(Task::none, |rule| {
                self.job.commit(context.run(|engine| add(engine, rule), Message::Listed))
            }),
            Message::Listed(result) => {
                match self.job.finish(result) {
                    Some(rules) => self.stored = Some(rules),
                    None => self.removed = None,
                }
                Task::none()
            }
            Message::Close => return Request::Close.into(),
        };
        task.into()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let form = column![self.editor(context), self.list(context)].spacing(20);
        kit::dialog(t!("rules-heading"), Message::Close)
            .width(600.0)
            .scrolling(form, context.size.height)
    }
}
