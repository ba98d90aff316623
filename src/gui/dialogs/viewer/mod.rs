//! The viewer that shows an article's pictures one at a time, as large as the window.

mod canvas;

use std::path::PathBuf;

use futures::{StreamExt, stream};
use iced::{
    Alignment, Color, Element, Fill, Task, Vector,
    keyboard::{Key, Modifiers, key::Named},
    task,
    widget::{self, column, container, row},
};
use url::Url;

use self::canvas::{ZOOM_STEP, ZoomAndPan, canvas};
use super::parts::{self, Destination, PathEdit};
use crate::{
    desktop,
    engine::{Engine, Fit, ImageRequest, Result},
    gui::{
        commands::Command,
        screen::{Action, Context, Request, Screen},
        theme::{self, Colors},
        widgets::{self, Bitmap, ButtonKind, Icon},
    },
    i18n::t,
    model::{Enclosure, Image, Link, is_web},
};

const WHOLE: Fit = Fit { width: f32::MAX, height: f32::MAX, crops: false, enlarges: 4.0 };
const PAN_STEP: f32 = 120.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Gallery {
    /// The pictures, of which there is always at least one.
    pub slides: Vec<(Image, ImageRequest)>,
    pub at: usize,
}

pub struct Viewer {
    gallery: Gallery,
    picture: ViewedPicture,
    zoom_and_pan: ZoomAndPan,
    saving: Option<Destination>,
    /// The task that loads or animates the picture. Dropping the handle stops it.
    loading: Option<task::Handle>,
}

#[derive(Debug, Clone)]
pub enum ViewedPicture {
    Loading,
    Failed,
    /// The decoded picture, with the file that it came from and that file's usual extension.
    Ready(Bitmap, Box<ImageRequest>, &'static str),
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(usize, ViewedPicture),
    Step { forwards: bool },
    Moved(ZoomAndPan),
    Copy,
    Copied(std::result::Result<(), String>),
    ToggleSaveField,
    Path(PathEdit),
    Submit,
    Claimed(Option<PathBuf>),
    Saved(Result<PathBuf>),
    Open(Url),
    Close,
}

impl Viewer {
    pub fn open(gallery: Gallery, context: Context<'_>) -> (Self, Task<Message>) {
        let mut viewer = Self {
            gallery,
            picture: ViewedPicture::Loading,
            zoom_and_pan: ZoomAndPan::FITTED,
            saving: None,
            loading: None,
        };
        let task = viewer.load(context);
        (viewer, task)
    }

    /// Loads the picture that the article shows, and then the larger one that it links to, if any.
    fn load(&mut self, context: Context<'_>) -> Task<Message> {
        let at = self.gallery.at;
        let engine = context.engine.clone();
        let (image, own) = self.gallery.slides[at].clone();
        let is_picture = |url: &&Url| {
            Enclosure { url: (*url).clone(), media_type: None, bytes: None }.is_image()
        };
        let larger = link(&image).filter(is_picture).filter(|url| **url != own.url);
        let larger = larger.map(|url| ImageRequest { url: url.clone(), ..own.clone() });
        let pictures = stream::iter([own].into_iter().chain(larger))
            .flat_map(move |wanted| frames(engine.clone(), wanted));
        let (task, handle) =
            Task::run(pictures, move |picture| Message::Loaded(at, picture)).abortable();
        self.picture = ViewedPicture::Loading;
        self.zoom_and_pan = ZoomAndPan::FITTED;
        self.saving = None;
        self.loading = Some(handle.abort_on_drop());
        task
    }

    fn tools(&self) -> Element<'_, Message> {
        let Gallery { slides, at } = &self.gallery;
        let image = &slides[*at].0;
        let is_ready = matches!(self.picture, ViewedPicture::Ready(..));
        let tool = |symbol, tip, message, is_enabled: bool| {
            widgets::icon_button(ButtonKind::Quiet, symbol, tip, is_enabled.then_some(message))
        };
        let zoom = |by| Message::Moved(self.zoom_and_pan.zoomed(by, Vector::ZERO));
        let page = link(image).unwrap_or(&image.url);
        let place = t!("viewer-place", number = at + 1, count = slides.len());
        let steps = row![
            tool(
                Icon::ChevronLeft,
                t!("viewer-previous"),
                Message::Step { forwards: false },
                *at > 0
            ),
            widgets::muted(place),
            tool(
                Icon::ChevronRight,
                t!("viewer-next"),
                Message::Step { forwards: true },
                at + 1 < slides.len()
            ),
        ];
        widgets::toolbar(row![
            container((slides.len() > 1).then(|| steps.spacing(4).align_y(Alignment::Center)))
                .width(Fill),
            tool(
                Icon::ZoomOut,
                t!("viewer-zoom-out"),
                zoom(ZOOM_STEP.recip()),
                self.zoom_and_pan.zoom > 1.0
            ),
            tool(Icon::ZoomIn, t!("viewer-zoom-in"), zoom(ZOOM_STEP), is_ready),
            tool(
                Icon::Scan,
                t!("viewer-fit"),
                Message::Moved(ZoomAndPan::FITTED),
                self.zoom_and_pan.zoom > 1.0
            ),
            tool(Icon::Copy, t!("viewer-copy"), Message::Copy, is_ready),
            tool(Icon::Download, t!("viewer-save"), Message::ToggleSaveField, is_ready),
            tool(Icon::ExternalLink, t!("viewer-open"), Message::Open(page.clone()), is_web(page)),
            widgets::icon_button(ButtonKind::Quiet, Icon::X, t!("close"), Message::Close),
        ])
    }
}

/// Returns the viewer's colours. Pictures are seen best on a dark ground, which every theme but the
/// light one has.
fn dark_colors(context: Context<'_>) -> &'static Colors {
    if *context.colors == theme::LIGHT { &theme::DARK } else { context.colors }
}

fn link(image: &Image) -> Option<&Url> {
    if let Some(Link::Away(url)) = &image.link { Some(url) } else { None }
}

/// Yields the still picture, and then, for an animation, its frames without end.
fn frames(engine: Engine, wanted: ImageRequest) -> impl futures::Stream<Item = ViewedPicture> {
    let all = async move {
        let Some(still) = engine.media().picture(wanted.clone(), WHOLE).await else {
            return stream::iter([ViewedPicture::Failed]).boxed();
        };
        let extension = still.extension;
        let rest = still.is_animated.then(|| engine.media().animation(wanted.clone()));
        let all = stream::iter([still]).chain(stream::iter(rest).flatten());
        all.map(move |pixels| ViewedPicture::Ready(pixels.into(), wanted.clone().into(), extension))
            .boxed()
    };
    stream::once(all).flatten()
}

impl Screen for Viewer {
    type Message = Message;

    fn update(&mut self, message: Message, context: Context<'_>) -> Action<Message> {
        match (message, &self.picture, &mut self.saving) {
            (Message::Loaded(_, ViewedPicture::Failed), ViewedPicture::Ready(..), _) => {}
            (Message::Loaded(at, picture), ..) if at == self.gallery.at => self.picture = picture,
            (Message::Step { forwards }, ..) => {
                let next = self.gallery.at.checked_add_signed(if forwards { 1 } else { -1 });
                if let Some(next) = next.filter(|next| *next < self.gallery.slides.len()) {
                    self.gallery.at = next;
                    return self.load(context).into();
                }
            }
            (Message::Moved(zoom_and_pan), ViewedPicture::Ready(..), _) => {
                self.zoom_and_pan = zoom_and_pan;
            }
            (Message::Copy, ViewedPicture::Ready(_, wanted, _), _) => {
                let wanted = ImageRequest::clone(wanted);
                let copy = async move |engine: Engine| {
                    let pixels = engine
                        .media()
                        .picture(wanted, WHOLE)
                        .await
                        .ok_or_else(|| t!("body-image-failed"))?;
                    let copied =
                        tokio::task::spawn_blocking(|| desktop::copy_picture(pixels)).await;
                    copied.map_err(|error| t!("viewer-not-copied", detail = error.to_string()))?
                };
                return context.run(copy, Message::Copied).into();
            }
            (Message::Copied(outcome), ..) => {
                return Request::Tell(outcome.err().unwrap_or_else(|| t!("copied"))).into();
            }
            (Message::ToggleSaveField, _, Some(_)) => self.saving = None,
            (Message::ToggleSaveField, ViewedPicture::Ready(_, wanted, extension), None) => {
                self.saving = Some(Destination::for_download(&wanted.url, extension));
                return parts::focus_first().into();
            }
            (Message::Path(edit), _, Some(path)) => {
                return path.edit(edit).map(Message::Path).into();
            }
            (Message::Submit, _, Some(path)) if !path.text().is_empty() => {
                return Task::perform(path.claim(), Message::Claimed).into();
            }
            (Message::Claimed(None), _, Some(path)) => path.warn(),
            (Message::Claimed(Some(path)), ViewedPicture::Ready(_, wanted, _), _) => {
                let wanted = ImageRequest::clone(wanted);
                let save = async move |engine: Engine| {
                    engine.media().save_picture(wanted, path.clone()).await.map(|()| path)
                };
                return context.run(save, Message::Saved).into();
            }
            (Message::Saved(Ok(path)), ..) => {
                self.saving = None;
                return Request::Tell(t!("save-done", path = path.display().to_string())).into();
            }
            (Message::Saved(Err(error)), ..) => return Request::Fail(error).into(),
            (Message::Open(url), ..) => return Request::Perform(Command::OpenLink(url)).into(),
            (Message::Close, ..) => return Request::Close.into(),
            _ => {}
        }
        Action::none()
    }

    fn view<'a>(&'a self, context: Context<'a>) -> Element<'a, Message> {
        let picture = match &self.picture {
            ViewedPicture::Ready(bitmap, ..) => canvas(bitmap, self.zoom_and_pan),
            ViewedPicture::Loading => {
                widget::center(widgets::muted(t!("body-image-loading"))).into()
            }
            ViewedPicture::Failed => widget::center(widgets::muted(t!("body-image-failed"))).into(),
        };
        let Image { title, alt, .. } = &self.gallery.slides[self.gallery.at].0;
        let caption = [title, alt].into_iter().find(|words| !words.is_empty());
        let foot: Option<Element<'_, Message>> = match &self.saving {
            Some(path) => {
                let save = parts::primary(path.verb(t!("save-start")), Some(Message::Submit));
                Some(
                    row![path.view(parts::FIRST, Message::Path, Message::Submit), save]
                        .spacing(8)
                        .into(),
                )
            }
            None => caption.map(|words| widgets::muted(words).center().into()),
        };
        let foot = foot.map(|foot| {
            widget::center_x(container(foot).max_width(720).max_height(160).clip(true)).padding(12)
        });
        let colors = dark_colors(context);
        let viewer = container(column![self.tools(), picture, foot])
            .style(|_| container::Style::default().color(colors.text));
        widget::themer(Some(colors.theme()), viewer).into()
    }

    fn backdrop(&self, context: Context<'_>) -> Color {
        dark_colors(context).page
    }

    fn key(&self, key: &Key, modifiers: Modifiers) -> Option<Message> {
        let pan = |x, y| {
            Message::Moved(ZoomAndPan {
                pan: self.zoom_and_pan.pan + Vector::new(x, y),
                ..self.zoom_and_pan
            })
        };
        Some(match key.as_ref() {
            Key::Named(Named::ArrowLeft) if self.zoom_and_pan.zoom > 1.0 => pan(PAN_STEP, 0.0),
            Key::Named(Named::ArrowRight) if self.zoom_and_pan.zoom > 1.0 => pan(-PAN_STEP, 0.0),
            Key::Named(Named::ArrowUp) => pan(0.0, PAN_STEP),
            Key::Named(Named::ArrowDown) => pan(0.0, -PAN_STEP),
            Key::Named(Named::ArrowLeft | Named::PageUp) | Key::Character("k") => {
                Message::Step { forwards: false }
            }
            Key::Named(Named::ArrowRight | Named::PageDown | Named::Space)
            | Key::Character("j") => Message::Step { forwards: true },
            Key::Character("+" | "=") => {
                Message::Moved(self.zoom_and_pan.zoomed(ZOOM_STEP, Vector::ZERO))
            }
            Key::Character("-") => {
                Message::Moved(self.zoom_and_pan.zoomed(ZOOM_STEP.recip(), Vector::ZERO))
            }
            Key::Character("0") => Message::Moved(ZoomAndPan::FITTED),
            Key::Character("c") if modifiers.command() => Message::Copy,
            Key::Character("s") if modifiers.command() => Message::ToggleSaveField,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::png, gui::testing::TestRig, test_server::Reply};

    #[test]
    fn the_viewer_steps_to_the_linked_original_and_saves_it() {
        let mut rig = TestRig::new();
        let [small, large] = [8, 80].map(|side| png(side, side, [0, 0, 0, 255]));
        let served = |path, reply| rig.server.serve(path, reply).parse::<Url>().unwrap();
        let slide = |url: Url, link: Option<Url>| {
            let image =
                Image { link: link.map(|url| Link::Away(url.into())), ..Image::at(url.clone()) };
            (
                image,
                ImageRequest {
                    article: crate::model::ArticleId(1),
                    source: url.clone(),
                    url,
                    may_fetch: true,
                },
            )
        };
        let slides = vec![
            slide(served("/gone", Reply::status(404)), None),
            slide(
                served("/small.png", Reply::ok(small)),
                Some(served("/large.png", Reply::ok(large.clone()))),
            ),
        ];
        let (mut viewer, task) = Viewer::open(Gallery { slides, at: 0 }, rig.context());
        rig.drive(&mut viewer, task);
        assert!(rig.shows(&viewer, "The image could not be loaded"));

        let path = rig.folder.path().join("pear.png");
        let typed = Message::Path(PathEdit::Typed(path.display().to_string()));
        for message in [
            Message::Step { forwards: true },
            Message::Step { forwards: true },
            Message::ToggleSaveField,
            typed,
            Message::Submit,
        ] {
            rig.drive(&mut viewer, Task::done(message));
        }
        assert!(rig.shows(&viewer, "2 of 2"));
        assert_eq!(std::fs::read(path).unwrap(), large);
    }
}
