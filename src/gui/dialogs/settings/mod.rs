//! The dialog for the whole profile's settings. It lists its sections on the left, and shows one of
//! them on the right.

pub(super) mod accounts;
pub(super) mod backup;
pub(super) mod checking;
mod controls;
mod general;
mod lists;
pub(super) mod reading;
pub(super) mod rules;
mod storage;
pub(super) mod typeface;

use std::collections::BTreeMap;

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, Modifiers, key::Named},
    widget::{Column, Id, button, column, container, operation, row},
};

use super::parts;
use crate::{
    engine::RestoreToken,
    gui::{
        host::{Envelope, Hosted, Opened, host},
        screen::{Action, Context, Request, Screen},
        widgets::{self, Icon, Role, RowState},
    },
    i18n::t,
    model::FeedId,
};

const WIDTH: f32 = 780.0;
/// Every section is given this height, so that the list of sections stays under the pointer.
const HEIGHT: f32 = 460.0;
const TITLE_HEIGHT: f32 = 54.0;
const LIST_WIDTH: f32 = 172.0;
/// With less room than this, a drop-down list takes the place of the list of sections.
const LIST_FROM: f32 = 640.0;
/// Of the list of sections, Tab reaches only the row of the shown one, which has this id. So does
/// the drop-down list that takes its place.
const SHOWN_ROW: Id = Id::new("shown-section");

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    General,
    Lists,
    Reading,
    Checking,
    Rules,
    Accounts,
    Storage,
    Backup,
}

impl Section {
    const ALL: [Self; 8] = [
        Self::General,
        Self::Lists,
        Self::Reading,
        Self::Checking,
        Self::Rules,
        Self::Accounts,
        Self::Storage,
        Self::Backup,
    ];

    fn name(self) -> String {
        match self {
            Self::General => t!("settings-general"),
            Self::Lists => t!("settings-lists"),
            Self::Reading => t!("settings-reading"),
            Self::Checking => t!("settings-checking"),
            Self::Rules => t!("settings-section-rules"),
            Self::Accounts => t!("accounts-heading"),
            Self::Storage => t!("settings-storage"),
            Self::Backup => t!("settings-backup"),
        }
    }

    fn icon(self) -> Icon {
        match self {
            Self::General => Icon::Settings,
            Self::Lists => Icon::List,
            Self::Reading => Icon::BookOpen,
            Self::Checking => Icon::Clock,
            Self::Rules => Icon::Workflow,
            Self::Accounts => Icon::Cloud,
            Self::Storage => Icon::HardDrive,
            Self::Backup => Icon::Archive,
        }
    }

    fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    fn previous(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }
}

pub struct SettingsDialog {
    shown: Section,
    /// These are the sections that have been shown. They stay open out of sight, so that what was
    /// typed in one is kept, and a backup or a sync that it started can report its end.
    sections: BTreeMap<Section, Box<dyn Hosted>>,
    /// A new rule starts out limited to this feed.
    rule_feed: Option<FeedId>,
    /// This is the size of an article's text when the dialog opened, as in `Layout::zoom`.
    zoom: i8,
    restore_token: RestoreToken,
}

#[derive(Debug, Clone)]
pub enum Message {
    Show(Section),
    /// Shows the section, and moves the keyboard's focus to its row.
    StepTo(Section),
    Section(Envelope),
    Close,
}

impl SettingsDialog {
    pub fn open(
        shown: Section,
        rule_feed: Option<FeedId>,
        zoom: i8,
        context: Context<'_>,
    ) -> (Self, Task<Message>) {
        let restore_token = context.overview.restore_token;
        let mut dialog = Self { shown, sections: BTreeMap::new(), rule_feed, zoom, restore_token };
        let load = dialog.open_shown_section(context);
        let focus = match shown {
            Section::Rules | Section::Backup => parts::focus_first(),
            Section::Reading => operation::focus(typeface::SEARCH),
            _ => operation::focus(SHOWN_ROW),
        };
        (dialog, Task::batch([focus, load]))
    }

    /// Opens the shown section, unless it is open already.
    fn open_shown_section(&mut self, context: Context<'_>) -> Task<Message> {
        if self.sections.contains_key(&self.shown) {
            return Task::none();
        }
        let (section, task): Opened = match self.shown {
            Section::General => host(general::GeneralSection::open(context)),
            Section::Lists => host((lists::ListsSection, Task::none())),
            Section::Reading => host(reading::ReadingSection::open(self.zoom)),
            Section::Checking => host(checking::CheckingSection::open()),
            Section::Rules => host(rules::RulesSection::open(self.rule_feed, context)),
            Section::Accounts => host(accounts::AccountsSection::open()),
            Section::Storage => host(storage::StorageSection::open(context)),
            Section::Backup => host(backup::BackupSection::open(context)),
        };
        self.sections.insert(self.shown, section);
        task.map(Message::Section)
    }

    fn show(&mut self, section: Section, context: Context<'_>) -> Action<Message> {
        let Some(requests) = self.leave() else { return parts::show_end().into() };
        self.shown = section;
        let to_top = operation::snap_to(widgets::DIALOG_CONTENT, operation::RelativeOffset::START);
        Action { task: Task::batch([to_top, self.open_shown_section(context)]), requests }
    }

    /// Calls `visit` on each open section, and gathers what they want done.
    fn visit_sections(
        &mut self,
        mut visit: impl FnMut(&mut dyn Hosted) -> Action<Envelope>,
    ) -> Action<Message> {
        let mut tasks = Vec::new();
        let mut requests = Vec::new();
        for section in self.sections.values_mut() {
            let action = visit(section.as_mut());
            tasks.push(action.task);
            requests.extend(action.requests);
        }
        Action { task: Task::batch(tasks).map(Message::Section), requests }
    }

    fn section_row<'a>(&self, section: Section) -> Element<'a, Message> {
        let is_shown = section == self.shown;
        let symbol = widgets::icon(section.icon()).style(widgets::text_color(|c| c.muted));
        let label = row![symbol, widgets::line(section.name())];
        let state = RowState { is_selected: is_shown, has_focus: true, is_ringed: false };
        let pressable = button(label.spacing(10).align_y(Alignment::Center))
            .padding([7, 10])
            .width(Fill)
            .style(widgets::row_style(state))
            .on_press(Message::Show(section));
        let meaning = move || Role::Item.named(section.name()).on(is_shown);
        let entry = widgets::described(pressable, meaning).on_press(Message::Show(section));
        if !is_shown {
            return entry.into();
        }
        let keys = vec![
            (Named::ArrowUp, Message::StepTo(section.previous())),
            (Named::ArrowDown, Message::StepTo(section.next())),
        ];
        entry.keys(keys).id(SHOWN_ROW).into()
    }

    fn section_list<'a>(&self) -> Element<'a, Message> {
        let rows = Column::with_children(Section::ALL.map(|section| self.section_row(section)));
        let list = widgets::described(rows.spacing(3).padding(10), || {
            Role::List.named(t!("settings-sections"))
        });
        widgets::scrolling(list).width(LIST_WIDTH).into()
    }

    fn section_choice<'a>(&self) -> Element<'a, Message> {
        let sections = Section::ALL.map(|section| (section, section.name()));
        let choice =
            widgets::drop_down(None, sections, &self.shown, Message::Show, Fill).id(SHOWN_ROW);
        container(widgets::named(t!("settings-sections"), choice)).padding([10, 20]).into()
    }
}

impl Screen for SettingsDialog {
    type Message = Message;

    // The backup section has to report the restore. `changed` closes the sections that hold ids.
    const OUTLIVES_RESTORE: bool = true;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Show(section) => self.show(section, context),
            Message::StepTo(section) => {
                let Action { task, requests } = self.show(section, context);
                Action { task: Task::batch([task, operation::focus(SHOWN_ROW)]), requests }
            }
            Message::Section(envelope) => {
                self.visit_sections(|section| section.update(&envelope, context))
            }
            Message::Close => match self.leave() {
                Some(requests) => Action { task: Task::none(), requests }.and(Request::Close),
                None => parts::show_end().into(),
            },
        }
    }

    fn leave(&mut self) -> Option<Vec<Request>> {
        self.sections.get_mut(&self.shown)?.leave()
    }

    fn changed(&mut self, context: Context<'_>) -> Action<Message> {
        if self.restore_token == context.overview.restore_token {
            return self.visit_sections(|section| section.changed(context));
        }
        self.restore_token = context.overview.restore_token;
        self.rule_feed = None;
        self.sections.retain(|_, section| section.outlives_restore());
        self.open_shown_section(context).into()
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        match key {
            Key::Named(Named::PageDown) if modifiers.command() => {
                Some(Message::StepTo(self.shown.next()))
            }
            Key::Named(Named::PageUp) if modifiers.command() => {
                Some(Message::StepTo(self.shown.previous()))
            }
            _ => None,
        }
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let section = self.sections[&self.shown].view(context).map(Message::Section);
        let section = widgets::scrolling(container(section).padding([16, 20]).width(Fill))
            .id(widgets::DIALOG_CONTENT)
            .height(Fill);
        let content: Element<'a, Message> = if context.size.width >= LIST_FROM {
            row![self.section_list(), widgets::vertical_rule(), section].into()
        } else {
            column![self.section_choice(), widgets::horizontal_rule(), section].into()
        };
        let height = HEIGHT.min(context.size.height - TITLE_HEIGHT);
        widgets::dialog(t!("settings-heading"), Message::Close)
            .width(WIDTH)
            .around(container(content).height(height))
    }
}
