//! These tests cover what a screen reader is told, and what it can do.

use iced::{
    Element, Event, Renderer,
    advanced::{
        Layout, clipboard, layout,
        renderer::Headless,
        widget::{
            Operation, Tree,
            operation::{self, Outcome},
        },
    },
    keyboard::{Key, Modifiers, key::Named},
    mouse,
    widget::column,
    window,
};
use iced_test::runtime::{UserInterface, user_interface::Cache};

use super::{Outline, OutlineCollector, PartAction, ReadingCursor, outline::Part, tree::tree};
use crate::gui::{
    testing::SIZE,
    theme,
    widgets::{self, ButtonKind, Role},
};

fn renderer() -> Renderer {
    let renderer =
        <Renderer as Headless>::new(theme::sans(), widgets::BODY.into(), Some("tiny-skia"));
    futures::executor::block_on(renderer).unwrap()
}

fn gathered(collecting: &OutlineCollector) -> Outline {
    let Outcome::Some(outline) = collecting.finish() else { panic!("no outline") };
    outline
}

fn outline_of<M>(view: &mut Element<'_, M>) -> Outline {
    let (renderer, mut state, mut collecting) =
        (renderer(), Tree::new(&*view), OutlineCollector::default());
    let widget = view.as_widget_mut();
    let laid_out =
        widget.layout(&mut state, &renderer, &layout::Limits::new(iced::Size::ZERO, SIZE));
    widget.operate(
        &mut state,
        Layout::new(&laid_out),
        &renderer,
        &mut operation::black_box(&mut collecting),
    );
    gathered(&collecting)
}

/// Every view that a test simulates passes through here.
pub fn assert_controls_are_named<M>(view: &mut Element<'_, M>) {
    let Outline(parts) = outline_of(view);
    for (at, part) in parts.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| &parts[before].meaning.name);
        let role = &part.meaning.role;
        assert!(
            !role.is_control() || !part.meaning.name.is_empty(),
            "a nameless {role:?} after {before:?}"
        );
    }
}

/// Lists each part as its role and name, with a star on the one that the cursor starts at.
pub fn spoken<M>(mut view: Element<'_, M>) -> Vec<String> {
    let (outline, mut cursor) = (outline_of(&mut view), ReadingCursor::default());
    cursor.follow(&outline);
    let line = |part: &Part| {
        let star = if Some(part.id) == cursor.part() { "*" } else { "" };
        let role = format!("{:?}", part.meaning.role);
        format!("{star}{} {}", role.split('(').next().unwrap(), part.meaning.name)
    };
    outline.0.iter().map(line).collect()
}

/// A listener is a view with a screen reader on it.
pub struct Listener<'a, M> {
    interface: UserInterface<'a, M, iced::Theme, Renderer>,
    renderer: Renderer,
    outline: Outline,
    cursor: ReadingCursor,
    pub messages: Vec<M>,
}

impl<'a, M> Listener<'a, M> {
    pub fn new(view: Element<'a, M>) -> Self {
        let mut renderer = renderer();
        let interface = UserInterface::build(view, SIZE, Cache::default(), &mut renderer);
        let (outline, cursor) = Default::default();
        let mut listener = Self { interface, renderer, outline, cursor, messages: Vec::new() };
        listener.run(Box::new(OutlineCollector::default()));
        listener
    }

    fn run(&mut self, mut pass: Box<dyn Operation<Outline>>) {
        self.interface.operate(&self.renderer, &mut operation::black_box(&mut *pass));
        match pass.finish() {
            Outcome::Chain(next) => self.run(next),
            Outcome::Some(outline) => {
                self.cursor.follow(&outline);
                self.outline = outline;
            }
            Outcome::None => {
                let frame =
                    [Event::Window(window::Event::RedrawRequested(std::time::Instant::now()))];
                let (pointer, messages) = (mouse::Cursor::Unavailable, &mut self.messages);
                self.interface.update(
                    &frame,
                    pointer,
                    &mut self.renderer,
                    &mut clipboard::Null,
                    messages,
                );
                self.run(Box::new(OutlineCollector::default()));
            }
        }
    }

    fn ask(&mut self, name: &str, action: PartAction) {
        let mut controls = self.outline.0.iter().filter(|part| part.meaning.role.is_control());
        let part = controls.find(|part| part.meaning.name == name).unwrap().id;
        self.run(Box::new(OutlineCollector::for_action(part, action)));
    }

    /// Gives the name of the part that the cursor is then on.
    pub fn press(&mut self, key: Named, modifiers: Modifiers) -> String {
        let (part, action) = self.cursor.read(&self.outline, &Key::Named(key), modifiers).unwrap();
        self.run(Box::new(OutlineCollector::for_action(part, action)));
        let at = self.outline.find(self.cursor.part().unwrap()).unwrap();
        self.outline.0[at].meaning.name.clone()
    }
}

fn form<'a>() -> Element<'a, String> {
    let paces = [(1, "Balanced".to_owned()), (2, "Frugal".to_owned())];
    let content = column![
        widgets::heading("Login"),
        widgets::field(
            "Password".into(),
            widgets::input("", "hunter2", |typed| typed).secure(true)
        ),
        widgets::named("Pace".into(), widgets::choice(paces, &1, |pace| pace.to_string(), 100)),
        widgets::heading("Other"),
        widgets::checkbox("Notify".into(), true, |on| on.to_string()),
        widgets::text_button(ButtonKind::Primary, "Save".into(), None),
    ];
    let dialog = widgets::dialog("Harbour".into(), "closed".to_owned()).around(content);
    column![widgets::text_button(ButtonKind::Plain, "Behind".into(), "behind".to_owned()), dialog]
        .into()
}

#[test]
fn controls_have_roles_and_names_and_a_password_stays_secret() {
    let expected = [
        "Button Behind",
        "Dialog Harbour",
        "Button Close",
        "*Heading Login",
        "Text Password",
        "Input Password",
        "Choice Pace",
        "Heading Other",
        "Checkbox Notify",
        "Button Save",
    ];
    assert_eq!(spoken(form()), expected);
    let published = format!("{:?}", tree(&outline_of(&mut form()), None, String::new(), 1.0));
    assert!(
        published.contains("•••••••")
            && published.contains("Balanced")
            && !published.contains("hunter")
    );
}

#[test]
#[should_panic(expected = "a nameless Input")]
fn a_control_with_no_name_fails_the_test_that_shows_it() {
    crate::gui::testing::simulate(widgets::input("", "", |typed| typed).into());
}

#[test]
fn a_screen_reader_works_controls_unless_they_are_disabled_or_covered() {
    let mut listener = Listener::new(form());
    for name in ["Behind", "Save", "Notify", "Pace", "Close"] {
        listener.ask(name, PartAction::Click);
    }
    listener.ask("Password", PartAction::Type("new".into()));
    assert_eq!(listener.messages, ["false", "2", "closed", "new"]);
}

#[test]
fn the_arrows_read_on_and_bring_the_focus_along() {
    let (mut listener, plain) = (Listener::new(form()), Modifiers::empty());
    assert_eq!(listener.press(Named::ArrowDown, Modifiers::COMMAND), "Other");
    assert_eq!(listener.press(Named::ArrowDown, plain), "Notify");
    let focused = |listener: &Listener<'_, String>| {
        listener.outline.0.iter().find(|part| part.has_focus).map(|part| part.meaning.role.clone())
    };
    assert_eq!(focused(&listener), Some(Role::Checkbox));
    assert_eq!(listener.press(Named::ArrowUp, plain), "Other");
    assert_eq!(focused(&listener), None);
    assert_eq!([Named::End, Named::ArrowDown].map(|key| listener.press(key, plain)), ["Save"; 2]);
}

#[test]
fn nothing_is_described_until_a_screen_reader_asks() {
    let unasked = widgets::described(widgets::body("Words"), || panic!("described"));
    let mut view = iced_test::simulator::<(), _, _>(Element::from(unasked));
    assert!(view.find("Words").is_ok());
    assert_eq!(super::Accessibility::default().changed().units(), 0);
}
