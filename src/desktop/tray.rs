//! Shows the icon that stands for Betimes while its window is closed, where the desktop has a tray.

pub use system::show;

#[derive(Debug, Clone, Copy)]
#[cfg_attr(not(any(target_os = "linux", windows)), expect(dead_code, reason = "no tray"))]
pub enum TrayAction {
    Open,
    Quit,
}

pub fn icon() -> Option<image::RgbaImage> {
    image::load_from_memory(include_bytes!("../../assets/betimes.png")).ok().map(Into::into)
}

#[cfg(target_os = "linux")]
mod system {
    use futures::channel::mpsc::UnboundedSender;
    use ksni::{MenuItem, TrayMethods, menu::StandardItem};

    use super::TrayAction;
    use crate::i18n::t;

    struct Tray(UnboundedSender<TrayAction>);

    impl ksni::Tray for Tray {
        fn id(&self) -> String {
            "betimes".into()
        }

        fn title(&self) -> String {
            "Betimes".into()
        }

        fn icon_pixmap(&self) -> Vec<ksni::Icon> {
            let argb = |icon: image::RgbaImage| ksni::Icon {
                width: icon.width() as i32,
                height: icon.height() as i32,
                data: icon.pixels().flat_map(|&image::Rgba([r, g, b, a])| [a, r, g, b]).collect(),
            };
            super::icon().map(argb).into_iter().collect()
        }

        fn activate(&mut self, _: i32, _: i32) {
            self.0.unbounded_send(TrayAction::Open).ok();
        }

        fn menu(&self) -> Vec<MenuItem<Self>> {
            let item = |(label, action)| {
                let activate = Box::new(move |tray: &mut Self| drop(tray.0.unbounded_send(action)));
                StandardItem { label, activate, ..StandardItem::default() }.into()
            };
            [(t!("tray-open"), TrayAction::Open), (t!("command-quit"), TrayAction::Quit)]
                .map(item)
                .into()
        }
    }

    /// Shows the icon, and must be called inside a tokio runtime. At login the tray may start later
    /// than Betimes, and the icon waits for it.
    pub fn show(actions: UnboundedSender<TrayAction>) -> impl Sized {
        tokio::spawn(Tray(actions).assume_sni_available(true).spawn())
    }
}

#[cfg(windows)]
mod system {
    use futures::channel::mpsc::UnboundedSender;
    use tray_icon::{
        Icon, MouseButton, MouseButtonState, TrayIconBuilder, TrayIconEvent,
        menu::{Menu, MenuEvent, MenuItem},
    };

    use super::TrayAction;
    use crate::i18n::t;

    /// Shows the icon for as long as the result is kept. The calling thread must run an event loop.
    pub fn show(actions: UnboundedSender<TrayAction>) -> impl Sized {
        let open = MenuItem::new(t!("tray-open"), true, None);
        let quit = MenuItem::new(t!("command-quit"), true, None);
        let chosen = actions.clone();
        let quit_id = quit.id().clone();
        MenuEvent::set_event_handler(Some(std::sync::Arc::new(move |event: MenuEvent| {
            chosen
                .unbounded_send(if event.id == quit_id {
                    TrayAction::Quit
                } else {
                    TrayAction::Open
                })
                .ok();
        })));
        TrayIconEvent::set_event_handler(Some(move |event| {
            if let TrayIconEvent::Click {
                button: MouseButton::Left,
                button_state: MouseButtonState::Up,
                ..
            } = event
            {
                actions.unbounded_send(TrayAction::Open).ok();
            }
        }));
        let icon = super::icon()?;
        let icon = Icon::from_rgba(icon.to_vec(), icon.width(), icon.height()).ok()?;
        let menu = Box::new(Menu::with_items(&[&open, &quit]).ok()?);
        let tray = TrayIconBuilder::new().with_icon(icon).with_tooltip("Betimes").with_menu(menu);
        tray.with_menu_on_left_click(false).build().ok()
    }
}

#[cfg(not(any(target_os = "linux", windows)))]
mod system {
    pub fn show(actions: futures::channel::mpsc::UnboundedSender<super::TrayAction>) -> impl Sized {
        actions
    }
}
