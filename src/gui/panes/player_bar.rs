//! This module holds the episode that is playing, and draws its bar below the panes.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use futures::{StreamExt, stream::BoxStream};
use iced::{
    Alignment, Element, Fill, FillPortion, Shrink, Subscription, Task,
    keyboard::key::Named,
    padding,
    widget::{button, column, container, row},
};

use crate::{
    engine::Engine,
    gui::{
        commands::Command,
        screen::{Action, Context, Request},
        widgets::{self, ButtonKind, Icon, Role},
    },
    i18n::{Describe, format, t},
    model::Episode,
    player::{
        Controls, Handover, Phase, PlayOptions, Player, PlayerError, STEP_BACK, STEP_FORWARD,
        SoundSystem, Speed, Status,
    },
};

/// In a narrower window the title has a line of its own.
const ONE_LINE_FROM: f32 = 700.0;
/// A digit of small text is at most this wide. The times keep their room, so the slider stays still.
const DIGIT_WIDTH: f32 = 7.0;

/// A command for the episode that is playing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PlayerCommand {
    TogglePause,
    Back,
    Forward,
    Slower,
    Faster,
    /// Opens the article that the episode belongs to.
    ShowEpisode,
    /// Hands the episode to the system's player.
    PlayElsewhere,
    Close,
}

impl PlayerCommand {
    pub fn label(self) -> String {
        match self {
            Self::TogglePause => t!("player-toggle"),
            Self::Back => t!("player-back"),
            Self::Forward => t!("player-forward"),
            Self::Slower => t!("player-slower"),
            Self::Faster => t!("player-faster"),
            Self::ShowEpisode => t!("player-show-episode"),
            Self::PlayElsewhere => t!("player-elsewhere"),
            Self::Close => t!("player-close"),
        }
    }
}

#[derive(Default)]
pub struct PlayerBar {
    player: Option<Player>,
    /// The slider is being held at this second.
    dragged_to: Option<u32>,
    sound_system: SoundSystem,
}

#[derive(Debug, Clone)]
pub enum Message {
    StatusChanged,
    /// The previous process may have left an episode playing.
    HandedOver(Option<Box<Handover>>),
    Dragged(u32),
    Released,
    StartedOver,
    SpeedChosen(Speed),
    Asked(PlayerCommand),
}

/// A status source is hashed by its address, so that iced starts a new subscription for each player.
struct StatusSource(Arc<Controls>);

impl Hash for StatusSource {
    fn hash<H: Hasher>(&self, state: &mut H) {
        Arc::as_ptr(&self.0).hash(state);
    }
}

impl StatusSource {
    fn changes(&self) -> BoxStream<'static, Message> {
        Arc::clone(&self.0).statuses().map(|_| Message::StatusChanged).boxed()
    }
}

impl PlayerBar {
    #[cfg(test)]
    pub fn with_sound_system(sound_system: SoundSystem) -> Self {
        Self { sound_system, ..Self::default() }
    }

    pub fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    pub fn take_player(&mut self) -> Option<Player> {
        self.dragged_to = None;
        self.player.take()
    }

    pub fn look_for_handover(engine: &Engine) -> Task<Message> {
        let handover = Handover::take(engine.profile().clone());
        Task::perform(handover, |handover| Message::HandedOver(handover.map(Box::new)))
    }

    /// Plays the episode in place of any other.
    pub fn start(
        &mut self,
        episode: Episode,
        at: Option<Duration>,
        speed: Speed,
        engine: &Engine,
    ) -> Task<Message> {
        let options = PlayOptions { at, speed, sound_system: self.sound_system.clone() };
        let (player, session) = Player::new(engine, episode, options);
        self.adopt(player, session)
    }

    fn adopt(
        &mut self,
        player: Player,
        session: impl Future<Output = ()> + Send + 'static,
    ) -> Task<Message> {
        let previous = self.take_player();
        self.player = Some(player);
        let begin = async move {
            if let Some(previous) = previous {
                previous.finish().await;
            }
            tokio::spawn(session);
        };
        Task::future(begin).discard()
    }

    pub fn subscription(&self) -> Subscription<Message> {
        self.player.as_ref().map_or_else(Subscription::none, |player| {
            Subscription::run_with(
                StatusSource(Arc::clone(player.controls())),
                StatusSource::changes,
            )
        })
    }

    pub fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match (message, self.player.as_ref().map(Player::controls)) {
            (Message::HandedOver(Some(handover)), None) => {
                let sound_system = self.sound_system.clone();
                let (player, session) = Player::take_over(context.engine, *handover, sound_system);
                return self.adopt(player, session).into();
            }
            (Message::Asked(command), _) => {
                return Request::Perform(Command::Player(command)).into();
            }
            (Message::StatusChanged, Some(controls))
                if controls.status().phase == Phase::Closed =>
            {
                self.take_player();
            }
            (Message::Dragged(second), Some(_)) => self.dragged_to = Some(second),
            (Message::Released, Some(controls)) => {
                if let Some(second) = self.dragged_to.take() {
                    controls.seek(Duration::from_secs(second.into()));
                }
            }
            (Message::StartedOver, Some(controls)) => {
                controls.seek(Duration::ZERO);
                controls.play();
            }
            (Message::SpeedChosen(speed), Some(controls)) => controls.set_speed(speed),
            _ => {}
        }
        Action::none()
    }

    pub fn view<'a>(&'a self, context: Context<'a>) -> Option<Element<'a, Message>> {
        let player = self.player.as_ref()?;
        let status = player.controls().status();
        let title = title(player.episode());
        let close = PlayerCommand::Close;
        let close = icon_button(ButtonKind::Quiet, Icon::X, close.label(), close);
        let content = if let Phase::Failed(error) = &status.phase {
            column![
                row![container(title).width(Fill), close].align_y(Alignment::Center),
                failure(error, status.position)
            ]
        } else {
            let (symbol, verb) = match status.phase {
                Phase::Playing => (Icon::Pause, t!("player-pause")),
                _ => (Icon::Play, t!("player-play")),
            };
            let toggle = Command::Player(PlayerCommand::TogglePause).tip_saying(&verb);
            let toggle = icon_button(ButtonKind::Link, symbol, toggle, PlayerCommand::TogglePause);
            let steps = row![
                step(Icon::RotateCcw, STEP_BACK, PlayerCommand::Back, context),
                toggle,
                step(Icon::RotateCw, STEP_FORWARD, PlayerCommand::Forward, context)
            ];
            let speeds = Speed::all().map(|speed| (speed, speed.describe()));
            let speed = widgets::choice(speeds, &status.speed, Message::SpeedChosen, 82);
            let (above, beside) = if context.size.width < ONE_LINE_FROM {
                (Some(title), None)
            } else {
                (None, Some(container(title).width(FillPortion(2))))
            };
            let controls = row![
                steps,
                beside,
                container(self.position(&status)).width(FillPortion(3)),
                widgets::named(t!("player-speed"), speed),
                close
            ];
            // The remark stands above the controls, so that they do not move under the pointer.
            column![
                container(remark(&status)),
                above,
                controls.spacing(8).align_y(Alignment::Center)
            ]
        };
        let bar = container(content).padding([3, 8]).style(widgets::background(|c| c.sidebar));
        let bar = widgets::described(bar, || Role::Pane.named(t!("player-name")));
        Some(column![widgets::horizontal_rule(), bar].into())
    }

    /// Draws the time, and where the length is known the slider and the length too.
    fn position(&self, status: &Status) -> Element<'_, Message> {
        let now = self.dragged_to.unwrap_or(status.position.as_secs() as u32);
        let Some(length) = status.length.map(|length| (length.as_secs() as u32).max(1)) else {
            return widgets::small(format::duration(now)).into();
        };
        let end = format::duration(length);
        let time = widgets::line(format::duration(now)).small().width(Shrink);
        let time = container(time).align_right(end.len() as f32 * DIGIT_WIDTH);
        let slider =
            widgets::slider(0..=length, now.min(length), Message::Dragged, Message::Released);
        // The name holds only whole minutes, since a screen reader speaks each change of it.
        let meaning = move || {
            let name = t!("player-position", minute = now / 60, minutes = length.div_ceil(60));
            Role::Slider.named(name).key("position")
        };
        let keys = [
            (Named::ArrowLeft, PlayerCommand::Back),
            (Named::ArrowRight, PlayerCommand::Forward),
            (Named::Space, PlayerCommand::TogglePause),
        ];
        let keys = keys.map(|(key, command)| (key, Message::Asked(command)));
        let slider = widgets::described(slider, meaning).keys(keys.into());
        row![time, slider, widgets::line(end).small().width(Shrink)]
            .spacing(8)
            .align_y(Alignment::Center)
            .into()
    }
}

fn icon_button<'a>(
    kind: ButtonKind,
    symbol: Icon,
    tip: String,
    command: PlayerCommand,
) -> Element<'a, Message> {
    let face = button(widgets::icon(symbol)).padding(7).style(widgets::button_style(kind));
    let name = tip.clone();
    let meaning = move || Role::Button.named(name.clone());
    widgets::with_tip_above(widgets::press(face, Some(Message::Asked(command)), meaning), tip)
}

/// Draws a button that steps through the episode. Its number tells it from the one that refreshes.
fn step<'a>(
    symbol: Icon,
    size: Duration,
    command: PlayerCommand,
    context: Context<'_>,
) -> Element<'a, Message> {
    let seconds = widgets::body(size.as_secs().to_string()).size(11).line_height(1.0);
    let content = row![widgets::icon(symbol), seconds].spacing(2).align_y(Alignment::Center);
    let step = button(content).padding(7).style(widgets::button_style(ButtonKind::Quiet));
    let meaning = move || Role::Button.named(command.label());
    let tip = Command::Player(command).tip(context.overview);
    widgets::with_tip_above(widgets::press(step, Some(Message::Asked(command)), meaning), tip)
}

/// Draws the episode's title, which leads back to its article.
fn title(episode: &Episode) -> Element<'_, Message> {
    let words = widgets::line(&episode.title).size(13.0).width(Shrink);
    let link = button(words).padding([5, 8]).style(widgets::button_style(ButtonKind::Quiet));
    let command = PlayerCommand::ShowEpisode;
    let name = move || Role::Button.named(format!("{}, {}", episode.title, command.label()));
    widgets::with_tip_above(
        widgets::press(link, Some(Message::Asked(command)), name),
        command.label(),
    )
}

fn remark<'a>(status: &Status) -> Option<Element<'a, Message>> {
    let sentence = match &status.notice {
        Some(notice) => notice.describe(),
        None if status.is_waiting && status.phase == Phase::Playing => t!("player-waiting"),
        None => return None,
    };
    Some(container(widgets::announced(widgets::small(sentence))).padding([2, 8]).into())
}

fn failure<'a>(error: &PlayerError, position: Duration) -> Element<'a, Message> {
    let may_mend = matches!(error, PlayerError::Engine(_) | PlayerError::NoSound);
    let may_play_earlier =
        matches!(error, PlayerError::Damaged | PlayerError::EndsBeforePlace) && !position.is_zero();
    let offer = |kind, words, command| widgets::text_button(kind, words, Message::Asked(command));
    let elsewhere = PlayerCommand::PlayElsewhere;
    let buttons = row![
        may_mend.then(|| offer(
            ButtonKind::Plain,
            t!("player-try-again"),
            PlayerCommand::TogglePause
        )),
        may_play_earlier.then(|| widgets::text_button(
            ButtonKind::Plain,
            t!("player-start-over"),
            Message::StartedOver
        )),
        offer(ButtonKind::Plain, elsewhere.label(), elsewhere),
    ];
    let sentence = row![
        widgets::icon(Icon::CircleAlert).style(widgets::text_color(|c| c.danger)),
        widgets::announced(widgets::body(error.describe()).size(13))
    ];
    row![sentence.spacing(8).align_y(Alignment::Center), buttons.spacing(8)]
        .spacing(12)
        .align_y(Alignment::Center)
        .padding(padding::left(8).bottom(5))
        .wrap()
        .vertical_spacing(6)
        .into()
}
