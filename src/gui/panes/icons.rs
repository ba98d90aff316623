//! This module loads and draws the icons of feeds, for the sidebar and for lists that mix feeds.

use std::collections::HashMap;

use iced::{
    Color, Element, Size, Task, border, color,
    widget::{container, text},
};

use crate::{
    engine::FetchPolicy,
    gui::{
        screen::Context,
        theme,
        widgets::{self, Bitmap},
    },
    model::{Feed, FeedId, ImageUse},
};

/// A feed with no icon gets a tile in one of these colours. White letters meet WCAG AA on each.
const TILES: [Color; 8] = [
    color!(0x2f_6db5),
    color!(0x2b_7a57),
    color!(0xa8_5a1c),
    color!(0x8a_4fb0),
    color!(0xb5_4055),
    color!(0x1f_7683),
    color!(0x6b_6f2a),
    color!(0x56_62b8),
];

/// This caches each feed's icon. An entry is `None` while the icon loads, or if the feed has none.
#[derive(Default)]
pub struct Icons(HashMap<FeedId, Option<Bitmap>>);

pub type Loaded = (FeedId, Option<Bitmap>);

impl Icons {
    /// Starts loading the missing icons of `feeds`. Pass only the feeds in sight, so that a long
    /// list costs few requests.
    pub fn load(
        &mut self,
        feeds: impl Iterator<Item = FeedId>,
        context: Context<'_>,
    ) -> Task<Loaded> {
        let may_fetch = context.overview.may_fetch_images(ImageUse::Decoration);
        let mut tasks = Vec::new();
        for feed in feeds.filter_map(|id| context.overview.feed(id)).map(|status| &status.feed) {
            // The site is asked only once the feed is known to name no icon itself.
            let has_site = feed.site_url.is_some() && feed.polling.last_success.is_some();
            if (feed.icon_url.is_some() || has_site) && !self.0.contains_key(&feed.id) {
                let id = feed.id;
                let feed = feed.clone();
                self.0.insert(id, None);
                tasks.push(context.run(
                    async move |engine| {
                        engine.media().icon(feed, FetchPolicy::fetch_if(may_fetch)).await
                    },
                    move |icon| (id, icon.map(Bitmap::from)),
                ));
            }
        }
        Task::batch(tasks)
    }

    pub fn take(&mut self, (id, icon): Loaded) {
        self.0.entry(id).and_modify(|awaited| *awaited = icon);
    }

    pub fn retry_missing(&mut self) {
        self.0.retain(|_, icon| icon.is_some());
    }

    /// Draws a feed's icon, or a tile with its first letter if it has none.
    pub fn view<'a, M: 'a>(&'a self, feed: &Feed, side: f32) -> Element<'a, M> {
        if let Some(Some(icon)) = self.0.get(&feed.id) {
            let natural = Size::new(icon.natural.0 as f32, icon.natural.1 as f32);
            let size = natural * (side / natural.width.max(natural.height));
            return container(widgets::picture(icon, size)).center(side).into();
        }
        let letter = feed.title.chars().find(|letter| letter.is_alphanumeric()).unwrap_or('·');
        let fill = TILES[feed.title.bytes().map(usize::from).sum::<usize>() % TILES.len()];
        let letter = text(letter.to_uppercase().to_string()).size((side * 0.62).round());
        container(letter.font(theme::bold()).color(Color::WHITE))
            .center(side)
            .style(move |_| container::Style::default().background(fill).border(border::rounded(4)))
            .into()
    }
}
