//! The dialog for the whole profile's settings, each of which is applied as it is changed.

use std::collections::BTreeSet;

use iced::{
    Element, Fill, Task,
    widget::{Column, column},
};
use url::Url;

use super::parts::{self, Job, explained, labelled, pace_choice, section};
use crate::{
    engine::{Engine, Error, Result},
    gui::{
        commands::Command,
        screen::{Action, Context, DialogKind, Request, Screen},
        widgets::{self, ButtonKind},
    },
    i18n::{format, t},
    model::{self, Language, LineWidth, Pace, ThemeChoice, WhenAway},
};

const CACHE_MEGABYTES: [u32; 6] = [50, 100, 200, 500, 1000, 2000];
const KEEP_DAYS: [u32; 5] = [30, 90, 180, 365, 730];
/// This much height is left free, because in some languages the links at the foot wrap.
const SECOND_ROW_OF_LINKS: f32 = 40.0;

pub struct SettingsDialog {
    proxy: String,
    proxy_job: Job,
    run_mode: parts::RunMode,
    /// The profile's size in bytes, once it has been measured.
    profile_size: Option<u64>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Change(SettingChange),
    Changed(Option<Error>),
    Measured(u64),
    Proxy(String),
    ApplyProxy,
    ProxyApplied(Result<Option<Url>>),
    Run(parts::RunMode),
    Ran(Result<parts::RunMode>),
    Ask(Box<Request>),
}

#[derive(Debug, Clone, Copy)]
pub enum SettingChange {
    Switch(fn(&mut model::Settings) -> &mut bool, bool),
    Pace(Pace),
    WhenAway(WhenAway),
    Language(Option<Language>),
    Theme(ThemeChoice),
    Serif(bool),
    LineWidth(LineWidth),
    CacheMegabytes(u32),
    KeepDays(u32),
}

impl SettingChange {
    fn apply(self, settings: &mut model::Settings) {
        match self {
            Self::Switch(switch, on) => *switch(settings) = on,
            Self::Pace(pace) => settings.pace = pace,
            Self::WhenAway(choice) => settings.when_away = choice,
            Self::Language(language) => settings.language = language,
            Self::Theme(theme) => settings.theme = theme,
            Self::Serif(on) => settings.serif = on,
            Self::LineWidth(width) => settings.line_width = width,
            Self::CacheMegabytes(size) => settings.image_cache_mb = size,
            Self::KeepDays(days) => settings.keep_days = days,
        }
    }
}

fn proxy_text(proxy: Option<&Url>) -> String {
    proxy.map_or("", |url| url.as_str().trim_end_matches('/')).to_owned()
}

impl SettingsDialog {
    pub fn open(context: Context<'_>) -> (Self, Task<Message>) {
        let proxy = proxy_text(context.overview.settings.proxy.as_ref());
        let run_mode = parts::RunMode::now(context);
        let measure = async |engine: Engine| engine.preferences().profile_size().await;
        (
            Self { proxy, proxy_job: Job::Idle, run_mode, profile_size: None },
            Task::batch([widgets::unfocus(), context.run(measure, Message::Measured)]),
        )
    }

    fn apply_proxy(&mut self, context: Context<'_>) -> Task<Message> {
        let text = self.proxy.trim();
        let proxy = (!text.is_empty()).then(|| Url::parse(text)).transpose();
        self.proxy_job.commit(context.run(
            |engine| async move {
                let proxy = proxy.map_err(|_| Error::BadProxy)?;
                Ok(engine.preferences().change(|settings| settings.proxy = proxy).await?.proxy)
            },
            Message::ProxyApplied,
        ))
    }

    fn network(&self, settings: &model::Settings) -> Column<'_, Message> {
        let is_edited = self.proxy != proxy_text(settings.proxy.as_ref());
        let input = widgets::input("socks5://localhost:9050", &self.proxy, Message::Proxy);
        let proxy = column![
            parts::applied(
                input.on_submit(Message::ApplyProxy),
                is_edited.then_some(Message::ApplyProxy)
            ),
            self.proxy_job
                .error()
                .unwrap_or_else(|| widgets::small(t!("settings-proxy-hint")).into()),
        ];
        section(&t!("settings-network")).push(labelled(t!("settings-proxy"), proxy.spacing(4)))
    }
}

fn switch<'a>(
    words: String,
    on: bool,
    field: fn(&mut model::Settings) -> &mut bool,
) -> Element<'a, SettingChange> {
    widgets::checkbox(words, on, move |on| SettingChange::Switch(field, on))
}

fn checking<'a>(now: &model::Settings) -> Column<'a, SettingChange> {
    let chosen = |pace: Option<Pace>| SettingChange::Pace(pace.unwrap_or(Pace::Balanced));
    let pace = column![
        pace_choice(Some(now.pace), None, chosen),
        widgets::small(t!("settings-pace-hint"))
    ];
    let ways =
        [(WhenAway::Wait, t!("settings-away-wait")), (WhenAway::Check, t!("settings-away-check"))];
    let away = column![
        widgets::choice(ways, &now.when_away, SettingChange::WhenAway, Fill),
        widgets::small(t!("settings-away-hint"))
    ];
    section(&t!("settings-checking"))
        .push(labelled(t!("settings-pace"), pace.spacing(4)))
        .push(labelled(t!("settings-away"), away.spacing(4)))
        .push(switch(t!("settings-paused"), now.paused, |s| &mut s.paused))
}

fn appearance<'a>(now: &model::Settings) -> Column<'a, SettingChange> {
    // Each language is named in its own tongue, for someone who cannot read the current one.
    let languages = Language::all().map(|language| {
        let [name, _] = crate::i18n::names_of(language);
        (Some(language), name)
    });
    let languages = [(None, t!("settings-system"))].into_iter().chain(languages);
    let themes = [
        (ThemeChoice::System, t!("settings-system")),
        (ThemeChoice::Light, t!("settings-light")),
        (ThemeChoice::Dark, t!("settings-dark")),
        (ThemeChoice::HighContrast, t!("settings-high-contrast")),
    ];
    let faces = [(false, t!("settings-sans")), (true, t!("settings-serif"))];
    let widths =
        [t!("settings-narrow"), t!("settings-medium"), t!("settings-wide"), t!("settings-full")];
    let widths = widgets::choice(
        LineWidth::ALL.into_iter().zip(widths),
        &now.line_width,
        SettingChange::LineWidth,
        Fill,
    );
    let language = widgets::choice(languages, &now.language, SettingChange::Language, Fill);
    section(&t!("settings-appearance"))
        .push(labelled(t!("settings-language"), language))
        .push(labelled(
            t!("settings-theme"),
            widgets::choice(themes, &now.theme, SettingChange::Theme, Fill),
        ))
        .push(labelled(
            t!("settings-face"),
            widgets::choice(faces, &now.serif, SettingChange::Serif, Fill),
        ))
        .push(labelled(t!("settings-line-width"), widths))
        .push(switch(t!("command-compact-sidebar"), now.compact_sidebar, |s| {
            &mut s.compact_sidebar
        }))
        .push(switch(t!("command-hide-read-feeds"), now.hide_read_feeds, |s| {
            &mut s.hide_read_feeds
        }))
}

fn articles<'a>(now: &model::Settings, profile_size: Option<u64>) -> Column<'a, SettingChange> {
    let mut spans = BTreeSet::from(KEEP_DAYS);
    spans.extend(Some(now.keep_days).filter(|days| *days > 0));
    let spans = spans.into_iter().map(|days| (days, t!("settings-keep-days", count = days)));
    let spans = spans.chain([(0, t!("settings-keep-for-ever"))]);
    let size = profile_size
        .map(|size| widgets::small(t!("settings-profile-size", size = format::size(size))));
    let keep = column![widgets::choice(spans, &now.keep_days, SettingChange::KeepDays, Fill), size];
    let fold = switch(t!("settings-fold"), now.fold, |s| &mut s.fold);
    section(&t!("settings-articles"))
        .push(explained(fold, t!("settings-fold-hint")))
        .push(switch(t!("command-skip-folds"), now.skip_folds, |s| &mut s.skip_folds))
        .push(switch(t!("command-read-on-scroll"), now.read_on_scroll, |s| &mut s.read_on_scroll))
        .push(switch(t!("settings-hide-read"), now.hide_read, |s| &mut s.hide_read))
        .push(switch(t!("settings-oldest-first"), now.oldest_first, |s| &mut s.oldest_first))
        .push(labelled(t!("settings-keep"), keep.spacing(4)))
}

fn images<'a>(now: &model::Settings) -> Column<'a, SettingChange> {
    let mut sizes = BTreeSet::from(CACHE_MEGABYTES);
    sizes.insert(now.image_cache_mb);
    let sizes = sizes.into_iter().map(|size| (size, format::size(u64::from(size) * 1_000_000)));
    let cache = widgets::choice(sizes, &now.image_cache_mb, SettingChange::CacheMegabytes, Fill);
    section(&t!("settings-images"))
        .push(switch(t!("settings-remote-images"), now.remote_images, |s| &mut s.remote_images))
        .push(switch(t!("settings-offline-images"), now.offline_images, |s| &mut s.offline_images))
        .push(labelled(t!("settings-image-cache"), cache))
}

fn ask(request: Request) -> Message {
    Message::Ask(Box::new(request))
}

fn about(context: Context<'_>) -> Column<'_, Message> {
    let folder = context.engine.profile().folder().display().to_string();
    let folder = parts::copyable(folder, |folder| ask(Request::Copy(folder)));
    let log = widgets::text_button(
        ButtonKind::Plain,
        t!("command-open-log"),
        ask(Request::Perform(Command::OpenLog)),
    );
    section(&format!("Betimes {}", env!("CARGO_PKG_VERSION")))
        .push(labelled(t!("settings-profile"), folder))
        .push(labelled(t!("settings-log"), log))
}

impl Screen for SettingsDialog {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Change(change) => {
                let task = context.run(
                    |engine| async move {
                        engine.preferences().change(move |s| change.apply(s)).await.err()
                    },
                    Message::Changed,
                );
                return task.into();
            }
            Message::Run(run_mode) => return run_mode.apply(context).map(Message::Ran).into(),
            Message::Ran(Ok(run_mode)) => self.run_mode = run_mode,
            Message::Changed(Some(error)) | Message::Ran(Err(error)) => {
                return Request::Fail(error).into();
            }
            Message::Changed(None) => {}
            Message::Measured(size) => self.profile_size = Some(size),
            Message::Proxy(text) => {
                self.proxy = text;
                self.proxy_job = Job::Idle;
            }
            Message::ApplyProxy => return self.apply_proxy(context).into(),
            Message::ProxyApplied(result) => {
                if let Some(proxy) = self.proxy_job.finish(result) {
                    self.proxy = proxy_text(proxy.as_ref());
                }
            }
            Message::Ask(request) => return (*request).into(),
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let now = &context.overview.settings;
        let choices =
            column![appearance(now), checking(now), articles(now, self.profile_size), images(now)];
        let choices = Element::from(choices.spacing(20)).map(Message::Change);
        let ways = [
            (t!("command-accounts"), DialogKind::Accounts),
            (t!("settings-import"), DialogKind::Import(None)),
            (t!("settings-export"), DialogKind::Export(None)),
            (t!("settings-rules"), DialogKind::Rules(None)),
            (t!("settings-backup"), DialogKind::Backup),
            (t!("settings-shortcuts"), DialogKind::Shortcuts),
        ];
        let ways = ways.map(|(words, to)| {
            widgets::text_button(ButtonKind::Link, words, ask(Request::Open(to)))
        });
        widgets::dialog(t!("settings-heading"), ask(Request::Close))
            .width(600.0)
            .aside(parts::buttons(ways))
            .scrolling(
                column![
                    choices,
                    self.run_mode.view().map(Message::Run),
                    self.network(now),
                    about(context)
                ]
                .spacing(20),
                context.size.height - SECOND_ROW_OF_LINKS,
            )
    }
}
