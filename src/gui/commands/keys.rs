//! This module holds the one table of keys, from which the shortcut sheet and every hint are made.

use iced::keyboard::{
    Key, Modifiers,
    key::{Code, Named, Physical},
};

use super::{Command, Switch};
use crate::{
    gui::{
        movement::Direction,
        panes::{
            player_bar::PlayerCommand,
            reader::{Find, FootnoteCommand},
        },
        screen::DialogKind,
        source::Source,
    },
    i18n::t,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keystroke {
    /// The character is given as typed, so a capital letter means that Shift is held.
    Plain(char),
    /// The character is pressed with Ctrl, or with Command on macOS.
    Ctrl(char),
    CtrlShift(char),
    Special(Named),
    Shifted(Named),
    /// The key is pressed with Alt, which is Option on macOS.
    Alt(Named),
}

use Keystroke::{Alt, Ctrl, CtrlShift, Plain, Shifted, Special};

pub const MOVING: &[(Keystroke, Command)] = &[
    (Plain('j'), Command::Next),
    (Plain('k'), Command::Previous),
    (Plain('n'), Command::NextUnread),
    (Special(Named::Space), Command::PageDownOrNextUnread),
    (Shifted(Named::Space), Command::PageUp),
    (Special(Named::Home), Command::ArticleTop),
    (Plain('d'), Command::Footnote(FootnoteCommand::Step(Direction::Forwards))),
    (Plain('D'), Command::Footnote(FootnoteCommand::Step(Direction::Backwards))),
    (Plain('J'), Command::NextSource),
    (Plain('K'), Command::PreviousSource),
    (Alt(Named::ArrowLeft), Command::Back),
    (Alt(Named::ArrowRight), Command::Forward),
    (Plain('f'), Command::Unfold),
    (Plain('.'), Command::ShowNew),
    (Plain('1'), Command::Go(Source::Unread)),
    (Plain('2'), Command::Go(Source::Today)),
    (Plain('3'), Command::Go(Source::Starred)),
    (Plain('4'), Command::Go(Source::All)),
    (Plain('5'), Command::Go(Source::Schedule)),
    (Plain('6'), Command::Go(Source::Recent)),
    (Plain('7'), Command::Go(Source::Highlights)),
    (Plain('x'), Command::Pick),
    (Ctrl('a'), Command::PickAll),
];

pub const READING: &[(Keystroke, Command)] = &[
    (Plain('m'), Command::ToggleRead),
    (Plain('s'), Command::ToggleStar),
    (Plain('l'), Command::EditTags),
    (Plain('q'), Command::Highlight),
    (Plain('Q'), Command::HighlightWithNote),
    (Plain('S'), Command::SendMenu),
    (Plain('E'), Command::ArticleMenu),
    (Ctrl('f'), Command::Find(Find::Open)),
    (Plain('z'), Command::HidePanes),
    (Plain('v'), Command::OpenInBrowser),
    (Plain('t'), Command::FullText),
    (Plain('c'), Command::CopyArticle),
    (Plain('C'), Command::CopyLink),
    (Plain('i'), Command::ViewPictures),
    (Plain('g'), Command::ShowCards),
    (Plain('A'), Command::MarkAllRead),
    (Plain('O'), Command::MarkOlderRead),
    (Plain('B'), Command::MarkAboveRead),
    (Plain('G'), Command::MarkGroupRead),
    (Plain('M'), Command::MarkFoldRead),
    (Plain('u'), Command::Undo),
    (Plain('U'), Command::Redo),
    (Plain('h'), Command::Switch(Switch::HideRead)),
    (Ctrl('+'), Command::ZoomIn),
    (Ctrl('-'), Command::ZoomOut),
    (Ctrl('0'), Command::ZoomReset),
];

pub const LISTENING: &[(Keystroke, Command)] = &[
    (Plain('p'), Command::Play),
    (Plain('P'), Command::Player(PlayerCommand::TogglePause)),
    (Plain('['), Command::Player(PlayerCommand::Back)),
    (Plain(']'), Command::Player(PlayerCommand::Forward)),
    (Plain('<'), Command::Player(PlayerCommand::Slower)),
    (Plain('>'), Command::Player(PlayerCommand::Faster)),
];

pub const FEEDS: &[(Keystroke, Command)] = &[
    (Plain('a'), Command::Add),
    (Plain('r'), Command::CheckNow),
    (Plain('R'), Command::RefreshAll),
    (Plain('w'), Command::Why),
    (Plain('e'), Command::SourceMenu),
    (Special(Named::F2), Command::Rename),
    (Plain('F'), Command::Move),
    (Alt(Named::ArrowUp), Command::MoveUp),
    (Alt(Named::ArrowDown), Command::MoveDown),
    (Plain('V'), Command::OpenSite),
    (Plain('H'), Command::Switch(Switch::HideReadFeeds)),
];

pub const ANYWHERE: &[(Keystroke, Command)] = &[
    (Plain('/'), Command::Search),
    (Special(Named::F10), Command::MainMenu),
    (Ctrl('k'), Command::Open(DialogKind::Palette)),
    (Plain('?'), Command::Open(DialogKind::Shortcuts)),
    (Ctrl('o'), Command::Open(DialogKind::Import(None))),
    (Ctrl('e'), Command::Open(DialogKind::Export(None))),
    (Ctrl(','), Command::Open(DialogKind::Settings)),
    (Ctrl('q'), Command::Quit),
];

/// These are alternative keys that people try out of habit. The shortcut sheet does not list them.
const HABITS: &[(Keystroke, Command)] = &[
    (Ctrl('='), Command::ZoomIn),
    (Ctrl('s'), Command::SaveArticle),
    (Special(Named::F3), Command::Find(Find::Next)),
    (Shifted(Named::F3), Command::Find(Find::Previous)),
    (Ctrl('z'), Command::Undo),
    (CtrlShift('z'), Command::Redo),
    (Ctrl('y'), Command::Redo),
    (Special(Named::BrowserBack), Command::Back),
    (Special(Named::BrowserForward), Command::Forward),
    (Ctrl('['), Command::Back),
    (Ctrl(']'), Command::Forward),
    (Special(Named::F5), Command::RefreshAll),
    (Special(Named::ContextMenu), Command::SourceMenu),
    (Special(Named::PageUp), Command::PageUp),
];

fn bindings() -> impl Iterator<Item = &'static (Keystroke, Command)> {
    [MOVING, READING, LISTENING, FEEDS, ANYWHERE, HABITS].into_iter().flatten()
}

/// Maps a letter of a non-Latin layout, such as the Russian one, to the Latin letter on the same
/// key.
pub fn latin(key: Key, physical: Physical) -> Key {
    let is_foreign = matches!(&key, Key::Character(typed) if typed.starts_with(|letter: char| letter >= '\u{370}'));
    let letter = match physical {
        _ if !is_foreign => None,
        Physical::Code(Code::Period) => Some('.'),
        Physical::Code(Code::Comma) => Some(','),
        _ => key.to_latin(physical),
    };
    letter.map_or(key, |letter| Key::Character(letter.to_string().into()))
}

/// Returns the command that is bound to a key. `key` must already have the layout and Shift
/// applied.
pub fn command_for(key: &Key, modifiers: Modifiers) -> Option<Command> {
    let stroke = match key {
        Key::Character(typed) => {
            let letter = typed.chars().next()?;
            // Caps Lock must not turn "add" into "mark all read".
            let shifted = if modifiers.shift() {
                letter.to_ascii_uppercase()
            } else {
                letter.to_ascii_lowercase()
            };
            match (modifiers.command(), modifiers.alt()) {
                (true, false) if shifted.is_ascii_uppercase() => {
                    CtrlShift(letter.to_ascii_lowercase())
                }
                (true, false) => Ctrl(letter.to_ascii_lowercase()),
                (false, true) => return None,
                // Ctrl and Alt together are AltGr, which types a plain character.
                _ => Plain(shifted),
            }
        }
        Key::Named(named) if modifiers.alt() => Alt(*named),
        Key::Named(named) if modifiers.shift() => Shifted(*named),
        Key::Named(named) => Special(*named),
        Key::Unidentified => return None,
    };
    bindings().find(|(bound, _)| *bound == stroke).map(|(_, command)| command.clone())
}

pub fn key_of(command: &Command) -> Option<String> {
    let command = match command {
        Command::MarkRead | Command::MarkUnread => &Command::ToggleRead,
        Command::Star | Command::RemoveStar => &Command::ToggleStar,
        Command::SelectText => &Command::Highlight,
        // The selection and the Highlights page handle this key themselves.
        Command::RemoveHighlight(_) => return Some(Special(Named::Delete).name()),
        Command::ShowPanes => &Command::HidePanes,
        Command::Fold => &Command::Unfold,
        Command::UnpickCurrent => &Command::Pick,
        Command::OwnText => &Command::FullText,
        Command::ShowRows => &Command::ShowCards,
        // The article's text handles this key itself.
        Command::CopyText(_) => return Some(Ctrl('c').name()),
        other => other,
    };
    bindings().find(|(_, bound)| bound == command).map(|(stroke, _)| stroke.name())
}

impl Keystroke {
    pub fn name(self) -> String {
        match self {
            Plain(letter) if letter.is_ascii_uppercase() => {
                t!("key-shift", key = letter.to_string())
            }
            Plain(letter) => letter.to_ascii_uppercase().to_string(),
            Ctrl(letter) if cfg!(target_os = "macos") => {
                format!("⌘{}", letter.to_ascii_uppercase())
            }
            Ctrl(letter) => t!("key-ctrl", key = letter.to_ascii_uppercase().to_string()),
            CtrlShift(letter) => t!("key-shift", key = Ctrl(letter).name()),
            Special(Named::Space) => t!("key-space"),
            Special(Named::ArrowUp) => "↑".into(),
            Special(Named::ArrowDown) => "↓".into(),
            Special(Named::ArrowLeft) => "←".into(),
            Special(Named::ArrowRight) => "→".into(),
            Alt(named) if cfg!(target_os = "macos") => format!("⌥{}", Special(named).name()),
            Alt(named) => t!("key-alt", key = Special(named).name()),
            Special(named) => format!("{named:?}"),
            Shifted(named) => t!("key-shift", key = Special(named).name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_russian_letter_acts_as_the_latin_one_on_its_key() {
        let pressed = |typed: &str, code, held| {
            command_for(&latin(Key::Character(typed.into()), Physical::Code(code)), held)
        };
        assert_eq!(pressed("о", Code::KeyJ, Modifiers::empty()), Some(Command::Next));
        assert_eq!(pressed("Ф", Code::KeyA, Modifiers::SHIFT), Some(Command::MarkAllRead));
        assert_eq!(pressed("я", Code::KeyZ, Modifiers::COMMAND), Some(Command::Undo));
        assert_eq!(pressed("a", Code::KeyQ, Modifiers::empty()), Some(Command::Add), "AZERTY");
    }

    #[test]
    fn no_key_has_two_meanings() {
        for (stroke, _) in bindings() {
            assert_eq!(bindings().filter(|(other, _)| other == stroke).count(), 1, "{stroke:?}");
        }
    }

    #[test]
    fn shift_decides_and_caps_lock_does_not() {
        let command =
            |typed: &str, modifiers| command_for(&Key::Character(typed.into()), modifiers);
        assert_eq!(command("A", Modifiers::SHIFT), Some(Command::MarkAllRead));
        assert_eq!(command("A", Modifiers::empty()), Some(Command::Add));
        assert_eq!(command("+", Modifiers::COMMAND | Modifiers::SHIFT), Some(Command::ZoomIn));
        assert_eq!(command("a", Modifiers::ALT), None);
    }
}
