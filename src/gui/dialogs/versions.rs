//! The dialog that shows what the publisher changed in an article, version by version and word by
//! word.

use iced::{
    Element, Fill, Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{Column, column, rich_text, span, text},
};

use super::parts::{self, Job};
use crate::{
    engine::{Engine, Result, VersionDiff},
    gui::{
        commands::Command,
        screen::{Action, Context, Request, Screen},
        theme::{self, Colors},
        widgets::{self, ButtonKind, NoticeKind},
    },
    i18n::{format, t},
    model::{ArticleId, DiffKind, DiffPart, DiffRun, FeatureKind, Version},
};

/// This much text is shown at first, and as much more on each request, since laying out more at
/// once would stall the window.
const BYTES_AT_ONCE: usize = 30_000;

pub struct VersionsDialog {
    article: ArticleId,
    /// The article's versions, oldest first.
    all: Vec<Version>,
    /// The index in `all` of the version that is compared with the one before it.
    chosen: usize,
    comparison: Option<VersionDiff>,
    bytes_shown: usize,
    job: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Listed(Result<Vec<Version>>),
    Choose(usize),
    Compared(Result<VersionDiff>),
    ShowMore,
    Read(u32),
    Scroll(f32),
    Close,
}

impl VersionsDialog {
    pub fn open(article: ArticleId, context: Context<'_>) -> (Self, Task<Message>) {
        let mut job = Job::Idle;
        let list = async move |engine: Engine| engine.articles().versions(article).await;
        let task = job.start(context.run(list, Message::Listed));
        let versions =
            Self { article, all: Vec::new(), chosen: 0, comparison: None, bytes_shown: 0, job };
        (versions, task)
    }

    /// Returns the version before the chosen one, and the chosen one.
    fn pair(&self) -> Option<(&Version, &Version)> {
        Some((self.all.get(self.chosen.checked_sub(1)?)?, self.all.get(self.chosen)?))
    }

    fn choose(&mut self, index: usize, context: Context<'_>) -> Task<Message> {
        self.chosen = index;
        let Some((old, new)) = self.pair().map(|(old, new)| (old.number, new.number)) else {
            return Task::none();
        };
        let article = self.article;
        self.job.start(context.run(
            async move |engine| engine.articles().compare(article, old, new).await,
            Message::Compared,
        ))
    }

    fn chooser(&self, context: Context<'_>) -> Element<'_, Message> {
        let edits = self.all.windows(2).zip(1..).map(|(pair, index)| {
            let when = format::date_time(pair[1].seen, context.now);
            (index, t!("versions-edit", old = pair[0].number, new = pair[1].number, when = when))
        });
        let newest_first = edits.collect::<Vec<_>>().into_iter().rev();
        widgets::named(
            t!("versions-choose"),
            widgets::choice(newest_first, &self.chosen, Message::Choose, Fill),
        )
    }

    fn changes<'a>(&self, comparison: &'a VersionDiff, colors: &Colors) -> Column<'a, Message> {
        if comparison.title.is_empty()
            && comparison.text.is_empty()
            && comparison.features.is_empty()
        {
            return column![widgets::muted(t!("versions-same-words"))];
        }
        let title = comparison.title.iter().map(|part| paragraph(part, widgets::TITLE, colors));
        let mut changes = Column::with_children(title).spacing(12);
        let mut bytes = 0;
        for part in &comparison.text {
            if bytes > self.bytes_shown {
                return changes.push(widgets::text_button(
                    ButtonKind::Link,
                    t!("versions-more"),
                    Message::ShowMore,
                ));
            }
            if let DiffPart::Paragraph(runs) = part {
                bytes += runs.iter().map(|run| run.text.len()).sum::<usize>();
            }
            changes = changes.push(paragraph(part, 15.0, colors));
        }
        for (kind, lines) in &comparison.features {
            let heading = match kind {
                FeatureKind::Picture => t!("versions-pictures"),
                FeatureKind::Media => t!("versions-media"),
                FeatureKind::Link => t!("versions-links"),
                FeatureKind::Struck => t!("versions-struck"),
                FeatureKind::Layout => continue,
            };
            let lines = lines.iter().map(|line| paragraph(line, 13.0, colors));
            changes = changes.push(parts::section(&heading).extend(lines));
        }
        changes
    }
}

/// Draws one part of a comparison. Removed words are struck out and added ones are bold, so that
/// colour is not the only signal.
fn paragraph<'a>(part: &'a DiffPart, size: f32, colors: &Colors) -> Element<'a, Message> {
    let runs = match part {
        DiffPart::Unchanged(count) => {
            return widgets::small(t!("versions-unchanged", count = *count)).into();
        }
        DiffPart::Paragraph(runs) => runs,
    };
    let mut spans: Vec<text::Span<'a, ()>> = Vec::new();
    for (index, DiffRun { kind, text }) in runs.iter().enumerate() {
        if *kind == DiffKind::Added && index > 0 && runs[index - 1].kind == DiffKind::Removed {
            spans.push(span(" "));
        }
        spans.push(match kind {
            DiffKind::Unchanged => span(text),
            DiffKind::Removed => span(text).color(colors.danger).strikethrough(true),
            DiffKind::Added => span(text).color(colors.success).font(theme::bold()),
        });
    }
    let words = rich_text(spans).size(size).line_height(1.5).wrapping(text::Wrapping::WordOrGlyph);
    let spoken = |DiffRun { kind, text }: &DiffRun| match kind {
        DiffKind::Unchanged => text.clone(),
        DiffKind::Removed => t!("versions-spoken-removed", words = text),
        DiffKind::Added => t!("versions-spoken-added", words = text),
    };
    let meaning =
        move || widgets::Role::Text.named(runs.iter().map(spoken).collect::<Vec<_>>().join(" "));
    widgets::described(words.width(Fill), meaning).into()
}

impl Screen for VersionsDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Listed(result) => {
                self.all = self.job.finish(result).unwrap_or_default();
                return self.choose(self.all.len().saturating_sub(1), context).into();
            }
            Message::Choose(index) => return self.choose(index, context).into(),
            Message::Compared(result) => {
                self.comparison = self.job.finish(result);
                self.bytes_shown = BYTES_AT_ONCE;
            }
            Message::ShowMore => self.bytes_shown += BYTES_AT_ONCE,
            Message::Read(number) => {
                let show = Request::Perform(Command::ShowVersion(Some(number)));
                return Action::from(Request::Close).and(show);
            }
            Message::Scroll(distance) => return parts::scroll_dialog(distance).into(),
            Message::Close => return Request::Close.into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let mut dialog = widgets::dialog(t!("versions-heading"), Message::Close).width(680.0);
        let mut content = column![self.job.error()].spacing(14);
        if let Some((old, new)) = self.pair() {
            let read = |version: &Version| {
                let words = t!("versions-read", number = version.number);
                widgets::text_button(ButtonKind::Link, words, Message::Read(version.number))
            };
            dialog = dialog.aside(parts::buttons([read(old), read(new)]));
            let shown = self.all.iter().find(|version| version.is_shown);
            let is_from_feed = |shown: &&Version| !shown.is_full_text && !new.is_full_text;
            let shortened =
                shown.filter(is_from_feed).filter(|shown| shown.number < new.number).map(|shown| {
                    widgets::notice(
                        NoticeKind::Plain,
                        widgets::body(t!("versions-fuller", number = shown.number)),
                    )
                });
            let changes = self.comparison.as_ref().map(|it| self.changes(it, context.colors));
            content = content.push(self.chooser(context)).push(shortened).push(changes);
        }
        dialog
            .button(parts::primary(t!("close"), Some(Message::Close)))
            .scrolling(content, context.size.height)
    }

    fn key(&self, key: &Key, _: Modifiers) -> Option<Message> {
        match key {
            Key::Named(Named::ArrowLeft) if self.chosen > 1 => {
                Some(Message::Choose(self.chosen - 1))
            }
            Key::Named(Named::ArrowRight) if self.chosen + 1 < self.all.len() => {
                Some(Message::Choose(self.chosen + 1))
            }
            _ => parts::scroll_distance(key)
                .map(Message::Scroll)
                .or(parts::on_enter(key, Message::Close)),
        }
    }
}
