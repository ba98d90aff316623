//! This module loads the open article's pictures. All are fetched and measured, so that the text
//! keeps its place, but only those near the screen are kept decoded.

use std::collections::{HashMap, HashSet};

use iced::{Task, task};
use url::Url;

use super::{Message, OpenArticle};
use crate::{
    engine::{Fit, ImageRequest},
    gui::{
        body::{self, PictureState},
        dialogs::viewer::Gallery,
        screen::Context,
        widgets::Bitmap,
    },
    model::{Block, Content, ImageUse},
};

/// Images are decoded no wider than this, in logical pixels.
const WIDEST_IMAGE: f32 = 760.0;
/// Pictures near the screen are decoded, the most urgent first, until they take this much memory.
const MOST_DECODED_BYTES: usize = 50_000_000;
/// An image that has not been measured yet is assumed to have this size.
const USUAL_SIZE: (u32, u32) = (1000, 1000);
/// This many pictures are measured at once. Those near the screen may load up to twice this number.
const JOBS_AT_ONCE: usize = 4;

#[derive(Default)]
pub struct PictureLoader {
    /// These handles are dropped with the article, which cancels the loads.
    jobs: HashMap<Url, task::Handle>,
    /// The user asked for this article's images although remote ones are blocked.
    is_allowed: bool,
    /// This task decodes the frames of the animation that is playing.
    frames: Option<task::Handle>,
}

impl OpenArticle {
    pub(super) fn has_blocked_images(&self) -> bool {
        self.body_state.pictures.values().any(|picture| matches!(picture, PictureState::Blocked))
    }

    pub(super) fn allow_images(&mut self) {
        self.loader.jobs.clear();
        self.loader.is_allowed = true;
        self.body_state.pictures.retain(|_, picture| {
            matches!(picture, PictureState::Ready(_) | PictureState::Measured(_))
        });
    }

    pub(super) fn take_picture(&mut self, url: Url, picture: PictureState) {
        if self.loader.jobs.remove(&url).is_some() {
            self.body_state.pictures.insert(url, picture);
        }
    }

    pub(super) fn media_request(&self, url: &Url, context: Context<'_>) -> ImageRequest {
        let may_fetch =
            context.overview.may_fetch_images(ImageUse::Opened) || self.loader.is_allowed;
        let article = self.loaded.article.headline.id;
        ImageRequest { article, url: url.clone(), source: self.loaded.source.clone(), may_fetch }
    }

    /// Returns a gallery of all the article's images that starts at the first one in or after the
    /// block `from`, or `None` if there is no such image.
    pub(super) fn gallery(&self, from: usize, context: Context<'_>) -> Option<Gallery> {
        let mut slides = Vec::new();
        let mut at = 0;
        for (index, block) in self.loaded.blocks.iter().enumerate() {
            if let Content::Image(image) = &block.content {
                at += usize::from(index < from);
                slides.push((image.clone(), self.media_request(&image.url, context)));
            }
        }
        (at < slides.len()).then_some(Gallery { slides, at })
    }

    /// Starts an animation, or stops it if it is playing. Only one plays at a time.
    pub(super) fn animate(&mut self, url: Url, context: Context<'_>) -> Task<Message> {
        self.loader.frames = None;
        if self.body_state.playing.take().is_some_and(|playing| playing == url) {
            return Task::none();
        }
        let frames = context.engine.media().animation(self.media_request(&url, context));
        self.body_state.playing = Some(url.clone());
        let (task, handle) =
            Task::run(frames, move |frame| Message::Frame(url.clone(), frame.into())).abortable();
        self.loader.frames = Some(handle.abort_on_drop());
        task
    }

    pub(super) fn take_frame(&mut self, url: &Url, frame: Bitmap) {
        match self.body_state.pictures.get_mut(url) {
            _ if self.body_state.playing.as_ref() != Some(url) => {}
            Some(PictureState::Ready(shown)) => *shown = frame,
            // The picture has left the screen, so its animation stops.
            _ => {
                self.body_state.playing = None;
                self.loader.frames = None;
            }
        }
    }

    /// Returns the pictures near the screen that fit in the memory budget, the most urgent first.
    fn to_decode(&self, density: f32) -> Vec<(Url, Fit)> {
        let mut seen = HashSet::new();
        let mut bytes = 0;
        let mut wanted = Vec::new();
        let in_footnote = self.footnote.iter().flat_map(|footnote| &footnote.text.blocks);
        let near = self.body_state.near.iter().filter_map(|at| self.loaded.blocks.get(*at));
        for block in in_footnote.chain(near) {
            let Some(url) = block.picture().filter(|url| seen.insert(*url)) else { continue };
            let fit = fit(block, density);
            bytes += match self.body_state.pictures.get(url) {
                Some(PictureState::Ready(bitmap)) => fit.bytes(bitmap.natural),
                Some(PictureState::Measured(size)) => fit.bytes(*size),
                Some(PictureState::Blocked | PictureState::Failed) => continue,
                Some(PictureState::Loading) | None => fit.bytes(USUAL_SIZE),
            };
            if bytes > MOST_DECODED_BYTES {
                break;
            }
            wanted.push((url.clone(), fit));
        }
        wanted
    }

    /// Frees the pictures that are no longer near the screen, and starts loading those that are
    /// missing.
    pub(super) fn load_pictures(&mut self, context: Context<'_>) -> Task<Message> {
        let mut near = self.to_decode(context.density);
        for (url, picture) in &mut self.body_state.pictures {
            let PictureState::Ready(bitmap) = picture else { continue };
            match near.iter().position(|(near, _)| near == url) {
                Some(at) => drop(near.remove(at)),
                None => *picture = PictureState::Measured(bitmap.natural),
            }
        }
        let laid_out = self.loaded.blocks[..self.length].iter().filter_map(Block::picture);
        let unmeasured = laid_out.filter(|url| !self.body_state.pictures.contains_key(*url));
        let unmeasured: Vec<_> =
            unmeasured.take(2 * JOBS_AT_ONCE).map(|url| (url.clone(), None)).collect();
        let mut tasks = Vec::new();
        for (url, fit) in near.into_iter().map(|(url, fit)| (url, Some(fit))).chain(unmeasured) {
            // What is on the screen does not wait behind slow images far below.
            let limit = if fit.is_some() { 2 * JOBS_AT_ONCE } else { JOBS_AT_ONCE };
            if self.loader.jobs.len() < limit && !self.loader.jobs.contains_key(&url) {
                let (task, handle) =
                    load(self.media_request(&url, context), fit, context).abortable();
                self.body_state.pictures.entry(url.clone()).or_insert(PictureState::Loading);
                self.loader.jobs.insert(url, handle.abort_on_drop());
                tasks.push(task);
            }
        }
        self.share_pictures_with_footnote();
        Task::batch(tasks)
    }
}

fn fit(block: &Block, density: f32) -> Fit {
    if let Content::Embed(embed) = &block.content {
        let room = body::picture_room(embed) * density;
        return Fit::covering(room.width, room.height);
    }
    let stated = if let Content::Image(image) = &block.content { image.width } else { None };
    // The image is decoded at twice its stated width, because it grows with larger type.
    let width = stated.map_or(WIDEST_IMAGE, |width| WIDEST_IMAGE.min(2.0 * width as f32));
    Fit { enlarges: density, ..Fit::within(width * density, f32::MAX) }
}

/// Loads a picture and decodes it to `fit`. With no `fit`, the picture is only measured.
fn load(wanted: ImageRequest, fit: Option<Fit>, context: Context<'_>) -> Task<Message> {
    let url = wanted.url.clone();
    let missing = if wanted.may_fetch || url.scheme() == "data" {
        PictureState::Failed
    } else {
        PictureState::Blocked
    };
    context.run(
        async move |engine| match fit {
            Some(fit) => {
                Some(PictureState::Ready(engine.media().picture(wanted, fit).await?.into()))
            }
            None => engine.media().picture_size(wanted).await.map(PictureState::Measured),
        },
        move |picture| Message::PictureLoaded(url, picture.unwrap_or(missing)),
    )
}
