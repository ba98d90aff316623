//! The page of followed farms, and of sharing one's own list.

mod card;
mod sharing;

use iced::{
    Alignment, Element, Fill, Task,
    keyboard::{Key, Modifiers},
    widget::{Column, column, container, row},
};
use sharing::SharingPanel;

use crate::{
    engine::{Engine, FarmSync, FarmSyncResult, FollowMode, Result},
    gui::{
        commands::{Command, keys},
        dialogs::parts::{self, Job},
        screen::{Action, Context, DialogKind, Request, Screen},
        widgets::{self, ButtonKind, Icon},
    },
    i18n::t,
    model::FarmId,
};

pub struct FarmsPage {
    syncing: Job,
    /// What came of the last "Sync now".
    synced: Vec<FarmSync>,
    /// The farm that was last unfollowed, which is kept for undoing.
    unfollowed: Option<Followed>,
    sharing: SharingPanel,
}

#[derive(Debug, Clone)]
pub struct Followed {
    id: FarmId,
    name: String,
    review: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Open(DialogKind),
    Sync,
    Synced(Result<Vec<FarmSync>>),
    Follow { id: FarmId, review: bool },
    Followed(Result<FarmSync>),
    Unfollow(Followed),
    Unfollowed(Result<Followed>),
    Sharing(sharing::Message),
}

impl FarmsPage {
    pub fn open(_: Context<'_>) -> (Self, Task<Message>) {
        let sharing = SharingPanel::default();
        (Self { syncing: Job::Idle, synced: Vec::new(), unfollowed: None, sharing }, Task::none())
    }

    fn followed<'a>(&'a self, context: Context<'a>) -> Column<'a, Message> {
        let farms = &context.overview.farms;
        let follow = |kind| {
            let follow = Message::Open(DialogKind::Follow(None));
            widgets::labelled_button(kind, Icon::Plus, t!("farms-follow"), follow)
        };
        let undo = self.unfollowed.as_ref().map(|Followed { id, name, review }| {
            let again = Message::Follow { id: *id, review: *review };
            parts::undoable(t!("farms-unfollowed", name = name.as_str()), again)
        });
        let title = widgets::title(t!("farms-heading"));
        if farms.is_empty() {
            let about = [widgets::strong(t!("farms-none")), widgets::muted(t!("farms-about"))];
            let about = Column::with_children(about.map(Element::from)).spacing(4);
            return column![title, undo, about, follow(ButtonKind::Primary)].spacing(12);
        }
        let sync = (!self.syncing.is_running()).then_some(Message::Sync);
        let sync =
            widgets::labelled_button(ButtonKind::Plain, Icon::RefreshCw, t!("farms-sync"), sync);
        let head = row![
            title,
            container(parts::buttons([sync, follow(ButtonKind::Plain)])).align_right(Fill)
        ];
        let cards = farms.iter().map(|status| {
            let synced = self.synced.iter().find(|sync| sync.name == status.farm.name);
            card::view(status, synced.map(|sync| &sync.result), context.now)
        });
        let notices = column![self.syncing.status(t!("farms-syncing")), undo].spacing(8);
        let has_notices = !matches!(self.syncing, Job::Idle) || self.unfollowed.is_some();
        column![head.spacing(12).align_y(Alignment::Center), has_notices.then_some(notices)]
            .extend(cards)
            .spacing(12)
    }
}

impl Screen for FarmsPage {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match message {
            Message::Open(opening) => return Request::Open(opening).into(),
            Message::Sync => {
                self.synced.clear();
                let sync = |engine: Engine| async move { engine.farms().sync_all().await };
                return self.syncing.commit(context.run(sync, Message::Synced)).into();
            }
            Message::Synced(result) => {
                self.synced = self.syncing.finish(result).unwrap_or_default();
            }
            Message::Follow { id, review } => {
                self.unfollowed.take_if(|farm| farm.id == id);
                let mode = if review { FollowMode::WithReview } else { FollowMode::SubscribeAll };
                let follow = |engine: Engine| async move { engine.farms().follow(id, mode).await };
                return context.run(follow, Message::Followed).into();
            }
            Message::Followed(Ok(FarmSync {
                result: FarmSyncResult::Synced { added: added @ 1.. },
                ..
            })) => {
                return Request::Tell(t!("picker-done", count = added)).into();
            }
            Message::Followed(Ok(_)) => {}
            Message::Unfollow(farm) => {
                let unfollow = |engine: Engine| async move {
                    engine.farms().unfollow(farm.id).await.map(|()| farm)
                };
                return context.run(unfollow, Message::Unfollowed).into();
            }
            Message::Unfollowed(Ok(farm)) => self.unfollowed = Some(farm),
            Message::Followed(Err(error)) | Message::Unfollowed(Err(error)) => {
                return Request::Fail(error).into();
            }
            Message::Sharing(message) => {
                return self.sharing.update(message, context).map(Message::Sharing);
            }
        }
        Action::none()
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        let Followed { id, review, .. } = *self.unfollowed.as_ref()?;
        (keys::command_for(key, modifiers)? == Command::Undo)
            .then_some(Message::Follow { id, review })
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let sharing = self.sharing.view(context).map(Message::Sharing);
        let page = column![self.followed(context), widgets::horizontal_rule(), sharing];
        let page = container(page.spacing(24).max_width(680)).padding([20, 24]).center_x(Fill);
        widgets::scrolling(page).height(Fill).into()
    }
}
