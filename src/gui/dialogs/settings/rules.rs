//! The section of Settings for the rules for arriving articles. It has the list of rules, and an
//! editor that shows what a rule would match.

use std::time::Duration;

use iced::{
    Alignment, Element, Fill, Task,
    widget::{Column, column, container, operation, row},
};

use crate::{
    engine::{Change, Engine, Result, RuleMatches},
    gui::{
        dialogs::parts::{self, FIRST, Job, section},
        screen::{Action, Context, Request, Screen},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::{FeedId, Rule, RuleAction, RuleField, RuleId, Tag, name_order},
};

const PAUSE_IN_TYPING: Duration = Duration::from_millis(150);
const MATCHES_SHOWN: usize = 3;
const ARTICLES_TRIED: usize = 500;

/// A rule as it stands in the form.
#[derive(Debug, Clone)]
pub struct Draft {
    feed: Option<FeedId>,
    field: RuleField,
    contains: String,
    whole_word: bool,
    /// The rule's action, or `None` if the action is to give the tag named in `tag`.
    action: Option<RuleAction>,
    tag: String,
}

impl Draft {
    fn of(Rule { feed, field, contains, whole_word, action }: Rule) -> Self {
        let tag = action.tag().map(Tag::to_string);
        Self {
            feed,
            field,
            contains,
            whole_word,
            action: tag.is_none().then_some(action),
            tag: tag.unwrap_or_default(),
        }
    }

    fn doing(&self, action: RuleAction) -> Option<Rule> {
        let contains = self.contains.trim().to_owned();
        (!contains.is_empty()).then_some(Rule {
            feed: self.feed,
            field: self.field,
            contains,
            whole_word: self.whole_word,
            action,
        })
    }

    /// Returns the rule that the form describes, or `None` while something is missing.
    fn rule(&self) -> Option<Rule> {
        self.doing(self.action.clone().or_else(|| Tag::new(&self.tag).map(RuleAction::Tag))?)
    }
}

pub struct RulesSection {
    draft: Draft,
    /// The rule that the draft will replace.
    editing: Option<RuleId>,
    matches: Option<RuleMatches>,
    trial: Job,
    /// The stored rules, or `None` until they have been read.
    stored: Option<Vec<(RuleId, Rule)>>,
    /// The rule that was removed last, which is kept for undoing.
    removed: Option<Rule>,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Draft(Draft),
    Tried(Result<RuleMatches>),
    Apply,
    Edit(RuleId, Rule),
    StopEditing,
    Add,
    Added(Result<Vec<(RuleId, Rule)>>),
    Remove(RuleId, Rule),
    Undo,
    Listed(Result<Vec<(RuleId, Rule)>>),
}

async fn store(engine: Engine, id: Option<RuleId>, rule: Rule) -> Result<Vec<(RuleId, Rule)>> {
    match id {
        Some(id) => engine.articles().replace_rule(id, rule).await?,
        None => drop(engine.articles().add_rule(rule).await?),
    }
    engine.articles().rules().await
}

impl RulesSection {
    pub fn open(feed: Option<FeedId>, context: Context<'_>) -> (Self, Task<Message>) {
        let draft = Draft::of(Rule {
            feed,
            field: RuleField::Title,
            contains: String::new(),
            whole_word: true,
            action: RuleAction::Read,
        });
        let mut job = Job::Idle;
        let list = job.start(
            context.run(|engine| async move { engine.articles().rules().await }, Message::Listed),
        );
        let rules = Self {
            draft,
            editing: None,
            matches: None,
            trial: Job::Idle,
            stored: None,
            removed: None,
            job,
        };
        (rules, list)
    }

    fn try_draft(&mut self, context: Context<'_>) -> Task<Message> {
        let Some(rule) = self.draft.doing(RuleAction::Read) else {
            self.matches = None;
            self.trial = Job::Idle;
            return Task::none();
        };
        let trial = |engine: Engine| async move {
            tokio::time::sleep(PAUSE_IN_TYPING).await;
            engine.articles().try_rule(rule, Some(ARTICLES_TRIED)).await
        };
        self.trial.start(context.run(trial, Message::Tried))
    }

    fn editor<'a>(&'a self, context: Context<'a>) -> Column<'a, Message> {
        let draft = &self.draft;
        let with = move |change: &dyn Fn(&mut Draft)| {
            let mut draft = draft.clone();
            change(&mut draft);
            Message::Draft(draft)
        };
        let fields = [
            RuleField::Title,
            RuleField::Author,
            RuleField::Text,
            RuleField::Any,
            RuleField::Link,
            RuleField::Category,
        ];
        let fields = fields.map(|field| (field, field_name(field)));
        let actions = [RuleAction::Read, RuleAction::Star, RuleAction::Hide];
        let actions = actions.map(|action| (Some(action.clone()), action_name(&action)));
        let actions = actions.into_iter().chain([(None, t!("rules-action-tag"))]);
        let mut feeds: Vec<_> = context.overview.feeds.iter().map(|status| &status.feed).collect();
        feeds.sort_by_cached_key(|feed| name_order(&feed.title));
        let feeds = [None].into_iter().chain(feeds.into_iter().map(|feed| Some(feed.id)));
        let feeds = feeds.map(|feed| (feed, feed_name(feed, context)));
        let text = widgets::input("", &draft.contains, move |text| {
            with(&|r| r.contains.clone_from(&text))
        });
        let field = widgets::choice(fields, &draft.field, move |to| with(&|r| r.field = to), Fill);
        let feed = widgets::choice(feeds, &draft.feed, move |to| with(&|r| r.feed = to), Fill);
        let action = widgets::choice(
            actions,
            &draft.action,
            move |to| with(&|r| r.action.clone_from(&to)),
            Fill,
        );
        let verb = if self.editing.is_some() { t!("rules-save") } else { t!("rules-add") };
        let add = parts::primary(verb, draft.rule().map(|_| Message::Add));
        let cancel = self.editing.map(|_| parts::cancel(Message::StopEditing));
        let tag = draft.action.is_none().then(|| {
            let name =
                widgets::input("", &draft.tag, move |name| with(&|r| r.tag.clone_from(&name)));
            widgets::field(t!("tags-field"), name.on_submit(Message::Add))
        });
        column![
            widgets::field(
                t!("rules-contains"),
                row![text.id(FIRST).on_submit(Message::Add), add, cancel].spacing(8)
            ),
            widgets::checkbox(t!("rules-whole-word"), draft.whole_word, move |on| {
                with(&|r| r.whole_word = on)
            }),
            row![
                widgets::field(t!("rules-field"), field),
                widgets::field(t!("rules-feed"), feed),
                widgets::field(t!("rules-action"), action),
            ]
            .spacing(8),
            tag,
            self.trial.error().unwrap_or_else(|| self.preview()),
            (draft.action == Some(RuleAction::Hide))
                .then(|| widgets::small(t!("rules-hidden-hint"))),
        ]
        .spacing(12)
    }

    fn preview(&self) -> Element<'_, Message> {
        let content = match &self.matches {
            None => column![widgets::muted(t!("rules-hint"))],
            Some(RuleMatches { tried: 0, .. }) => {
                column![widgets::muted(t!("rules-nothing-to-try"))]
            }
            Some(RuleMatches { matches, tried }) => {
                let titles = matches.iter().take(MATCHES_SHOWN).map(|found| {
                    let title = if found.title.is_empty() { &found.excerpt } else { &found.title };
                    widgets::line(title).tone(|c| c.muted).into()
                });
                let can_apply = !self.trial.is_running() && self.draft.rule().is_some();
                let apply = (!matches.is_empty()).then(|| {
                    widgets::text_button(
                        ButtonKind::Link,
                        t!("rules-apply"),
                        can_apply.then_some(Message::Apply),
                    )
                });
                let count =
                    widgets::line(t!("rules-matches", count = matches.len(), tried = *tried))
                        .lines(2);
                column![row![count, apply].spacing(8).align_y(Alignment::Center)].extend(titles)
            }
        };
        // The panel has a fixed height, so that the list below it stays still while the user types.
        let panel = container(content.spacing(3)).padding(12).width(Fill).height(126);
        panel.style(widgets::rounded_background(|c| c.tint)).into()
    }

    fn list<'a>(&'a self, context: Context<'a>) -> Column<'a, Message> {
        let entry = |(id, rule): &'a (RuleId, Rule)| {
            let mut terms = vec![
                field_name(rule.field),
                feed_name(rule.feed, context),
                action_name(&rule.action),
            ];
            if rule.whole_word {
                terms.insert(0, t!("rules-whole-word"));
            }
            let remove = Message::Remove(*id, rule.clone());
            row![
                column![widgets::line(&rule.contains), widgets::line(terms.join(" · ")).small()],
                widgets::icon_button(
                    if self.editing == Some(*id) { ButtonKind::Active } else { ButtonKind::Quiet },
                    Icon::Pencil,
                    t!("rules-edit"),
                    Message::Edit(*id, rule.clone())
                ),
                widgets::icon_button(ButtonKind::Quiet, Icon::Trash2, t!("rules-remove"), remove),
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
            .push(is_empty.then(|| widgets::muted(t!("rules-none"))))
            .extend(self.stored.iter().flatten().rev().map(entry))
    }
}

fn field_name(field: RuleField) -> String {
    match field {
        RuleField::Any => t!("rules-field-any"),
        RuleField::Title => t!("rules-field-title"),
        RuleField::Author => t!("rules-field-author"),
        RuleField::Text => t!("rules-field-text"),
        RuleField::Link => t!("rules-field-link"),
        RuleField::Category => t!("rules-field-category"),
    }
}

fn action_name(action: &RuleAction) -> String {
    match action {
        RuleAction::Read => t!("rules-action-read"),
        RuleAction::Star => t!("rules-action-star"),
        RuleAction::Hide => t!("rules-action-hide"),
        RuleAction::Tag(tag) => t!("rules-action-tag-named", name = tag.name()),
    }
}

fn feed_name(feed: Option<FeedId>, context: Context<'_>) -> String {
    feed.map_or_else(|| t!("rules-all-feeds"), |id| context.overview.title(id).to_owned())
}

impl Screen for RulesSection {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        let task = match message {
            Message::Draft(draft) => {
                self.draft = draft;
                self.try_draft(context)
            }
            Message::Edit(id, rule) => {
                self.editing = Some(id);
                self.draft = Draft::of(rule);
                let to_top =
                    operation::snap_to(widgets::DIALOG_CONTENT, operation::RelativeOffset::START);
                Task::batch([self.try_draft(context), to_top, parts::focus_first()])
            }
            Message::StopEditing => {
                self.editing = None;
                self.draft.contains.clear();
                self.try_draft(context)
            }
            Message::Apply => {
                let (Some(trial), Some(rule)) = (&self.matches, self.draft.rule()) else {
                    return Action::none();
                };
                let sentence = t!("rules-applied", count = trial.matches.len());
                return Request::Change(Change::ApplyRule(trial.ids(), rule), Some(sentence))
                    .into();
            }
            Message::Tried(result) => {
                self.matches = self.trial.finish(result);
                Task::none()
            }
            Message::Add | Message::Remove(..) | Message::Undo if self.job.is_running() => {
                Task::none()
            }
            Message::Add => self.draft.rule().map_or_else(Task::none, |rule| {
                let id = self.editing;
                self.job.commit(context.run(|engine| store(engine, id, rule), Message::Added))
            }),
            Message::Added(result) => {
                if let Some(rules) = self.job.finish(result) {
                    self.stored = Some(rules);
                    self.removed = None;
                    self.editing = None;
                    self.draft.contains.clear();
                }
                self.try_draft(context)
            }
            Message::Remove(id, rule) => {
                self.removed = Some(rule);
                self.editing.take_if(|editing| *editing == id);
                let remove = |engine: Engine| async move {
                    engine.articles().remove_rule(id).await?;
                    engine.articles().rules().await
                };
                self.job.commit(context.run(remove, Message::Listed))
            }
            Message::Undo => self.removed.take().map_or_else(Task::none, |rule| {
                self.job.commit(context.run(|engine| store(engine, None, rule), Message::Listed))
            }),
            Message::Listed(result) => {
                match self.job.finish(result) {
                    Some(rules) => self.stored = Some(rules),
                    None => self.removed = None,
                }
                Task::none()
            }
        };
        task.into()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let editor = section(&t!("rules-heading")).push(self.editor(context));
        column![editor, self.list(context)].spacing(20).into()
    }
}
