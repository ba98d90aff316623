//! The window. Only this module knows iced, and it does none of the engine's work.

mod app;
mod body;
mod commands;
mod dialogs;
mod host;
mod kit;
mod layout;
mod pages;
mod panes;
mod screen;
mod source;
#[cfg(test)]
mod testing;
mod theme;

use iced::{Element, Size, Task, window};

use crate::{
    engine::{self, Engine, Profile},
    i18n::{self, Describe, t},
};
use app::App;
use layout::Layout;

/// Opens the window, unless this profile has one already. The error is a sentence.
pub fn run(profile: Profile, argument: Option<String>) -> Result<(), String> {
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .all(|name| std::env::var_os(name).is_none_or(|value| value.is_empty()))
    {
        return Err(t!("no-display"));
    }
    let folder = profile.folder().display().to_string();
    let opened = engine::claim_window(&profile, argument.as_deref())
        .and_then(|lock| lock.map(|lock| Ok((lock, Engine::open(profile)?))).transpose());
    let (lock, (engine, settings)) = match opened {
        Ok(Some(opened)) => opened,
        Ok(None) => return Ok(()),
        Err(error) => {
            return Err(show_failure(t!(
                "cannot-start",
                folder = folder,
                cause = error.describe()
            )));
        }
    };
    i18n::set_language(settings.language);
    tracing::info!(version = env!("CARGO_PKG_VERSION"), "the window opens");
    let layout: Layout = engine.preferences().window_layout().unwrap_or_default();
    let size = layout.size() * (1.0 / app::scale_for(settings.theme));
    let closing = engine.clone();
    let boot = move || {
        let (app, task) =
            App::new(engine.clone(), settings.clone(), layout.clone(), argument.clone());
        let background = app.background();
        (app, Task::batch([background, task]))
    };
    let ended = iced::application(boot, App::update, App::view)
        .title(App::title)
        .subscription(App::subscription)
        .theme(App::theme)
        .style(App::style)
        .scale_factor(App::scale)
        .settings(iced_settings())
        .window(window::Settings { exit_on_close_request: false, ..window_settings(size) })
        .run()
        .map_err(|error| t!("window-failed", detail = error.to_string()));
    drop(lock);
    send_last_marks(&closing);
    ended
}

/// After the window has gone, and only for a moment: what stays unsent goes with the next start.
fn send_last_marks(engine: &Engine) {
    if let Ok(runtime) = tokio::runtime::Runtime::new() {
        runtime.block_on(async {
            tokio::time::timeout(
                std::time::Duration::from_secs(5),
                engine.accounts().send_what_is_left(),
            )
            .await
            .ok()
        });
        runtime.shutdown_background();
    }
}

fn iced_settings() -> iced::Settings {
    iced::Settings {
        id: Some("betimes".into()),
        fonts: vec![lucide_icons::LUCIDE_FONT_BYTES.into()],
        default_font: theme::sans(),
        default_text_size: kit::BODY.into(),
        ..iced::Settings::default()
    }
}

fn window_settings(size: Size) -> window::Settings {
    let icon =
        image::load_from_memory(include_bytes!("../../assets/betimes.png")).ok().and_then(|icon| {
            window::icon::from_rgba(icon.to_rgba8().into_raw(), icon.width(), icon.height()).ok()
        });
    window::Settings {
        size,
        min_size: Some(Size::new(420.0, 400.0)),
        icon,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "betimes".into(),
            ..Default::default()
        },
        ..window::Settings::default()
    }
}

/// Someone who clicked an icon has no terminal to read the error in.
fn show_failure(sentence: String) -> String {
    fn view(sentence: &impl AsRef<str>) -> Element<'_, ()> {
        let close = kit::text_button(kit::Weight::Primary, t!("close"), ());
        kit::empty(
            kit::Icon::CircleAlert,
            t!("cannot-start-title"),
            sentence.as_ref().into(),
            vec![close],
        )
    }
    let shown = sentence.clone();
    iced::application(move || shown.clone(), |_: &mut String, ()| iced::exit(), view)
        .title("Betimes")
        .subscription(|_| {
            iced::keyboard::listen().filter_map(|event| {
                use iced::keyboard::{
                    Event, Key,
                    key::Named::{Enter, Escape, Space},
                };
                matches!(event, Event::KeyPressed { key: Key::Named(Enter | Escape | Space), .. })
                    .then_some(())
            })
        })
        .theme(theme::LIGHT.theme())
        .settings(iced_settings())
        .window(window_settings(Size::new(520.0, 420.0)))
        .run()
        .ok();
    sentence
}
