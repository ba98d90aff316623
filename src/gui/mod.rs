//! This module is the window. No other module knows iced, and this one does none of the engine's
//! work.

mod accessibility;
mod app;
pub mod background;
mod body;
mod chooser;
mod commands;
mod dialogs;
mod fonts;
mod host;
mod layout;
mod movement;
mod pages;
mod panes;
mod screen;
mod shell;
mod source;
#[cfg(test)]
pub mod testing;
mod theme;
mod widgets;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use iced::{Element, Size, Task, window};

use crate::{
    desktop::{launch, tray},
    engine::{self, Engine, Profile},
    i18n::{self, Describe, t},
};
use app::App;
pub use fonts::{find_family, search_families};
use layout::Layout;
use shell::Shell;

/// Opens the window, unless this profile has one already. The error is a sentence for the user.
pub fn run(profile: &Profile, argument: Option<String>) -> Result<(), String> {
    if cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY"]
            .iter()
            .all(|name| std::env::var_os(name).is_none_or(|value| value.is_empty()))
    {
        return Err(t!("no-display"));
    }
    crate::memory::keep_heaps_small();
    #[cfg(target_os = "linux")]
    crate::desktop::graphics::avoid_emulation();
    let folder = profile.folder().display().to_string();
    let opened = engine::lock_for_window(profile, argument.as_deref())
        .and_then(|lock| lock.map(|lock| Ok((lock, Engine::open(profile.clone())?))).transpose());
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
    let continues_in_background = Arc::new(AtomicBool::new(false));
    let told = Arc::clone(&continues_in_background);
    let closing = engine.clone();
    let boot = move || {
        #[cfg(target_os = "linux")]
        tokio::spawn(chooser::look_for_one());
        let (app, task) =
            App::new(engine.clone(), settings.clone(), layout.clone(), argument.clone());
        let background = app.background();
        Shell::new(app, Task::batch([background, task]), Arc::clone(&told))
    };
    let window = window::Settings {
        exit_on_close_request: false,
        // On Windows the window stays hidden until the screen readers' adapter is attached.
        visible: !cfg!(windows),
        ..window_settings(size)
    };
    let ended = iced::application(boot, Shell::update, Shell::view)
        .title(|shell: &Shell| shell.app.title())
        .subscription(Shell::subscription)
        .theme(|shell: &Shell| shell.app.theme())
        .style(|shell, theme| shell.app.style(theme))
        .scale_factor(|shell| shell.app.scale())
        .settings(iced_settings())
        .window(window)
        .run()
        .map_err(|error| t!("window-failed", detail = error.to_string()));
    drop(lock);
    ended?;
    if continues_in_background.load(Ordering::Relaxed) {
        return launch::go_to_background(profile)
            .map_err(|error| t!("cli-error-start", detail = error.to_string()));
    }
    if let Ok(runtime) = tokio::runtime::Runtime::new() {
        runtime.block_on(send_last_marks(&closing));
        runtime.shutdown_background();
    }
    Ok(())
}

/// Sends the unsent marks to the sync servers after the window has gone. It waits only a moment,
/// because whatever stays unsent goes with the next start.
async fn send_last_marks(engine: &Engine) {
    let longest_wait = std::time::Duration::from_secs(5);
    tokio::time::timeout(longest_wait, engine.accounts().send_unsent_changes()).await.ok();
}

fn iced_settings() -> iced::Settings {
    iced::Settings {
        id: Some("betimes".into()),
        fonts: vec![lucide_icons::LUCIDE_FONT_BYTES.into()],
        default_font: theme::sans(),
        default_text_size: widgets::BODY.into(),
        ..iced::Settings::default()
    }
}

fn window_settings(size: Size) -> window::Settings {
    let icon = tray::icon()
        .and_then(|icon| window::icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok());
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

/// Shows an error in a small window and returns it, because someone who clicked an icon has no
/// terminal to read it in.
fn show_failure(sentence: String) -> String {
    fn view(sentence: &impl AsRef<str>) -> Element<'_, ()> {
        let close = widgets::text_button(widgets::ButtonKind::Primary, t!("close"), ());
        widgets::empty(
            widgets::Icon::CircleAlert,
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
