//! Chooses an item's enclosures and pictures among the files that it names.

use feed_rs::model::{Link, MediaObject};
use url::Url;

use super::resolve;
use super::supplement::Supplement;
use crate::model::Enclosure;
use crate::parse::address::picture_key;
use crate::parse::text::single_line;

/// feed-rs does not say which files were RSS enclosures, and drops those beside Media RSS. So in
/// an item with Media RSS, the enclosures are spelled `media:content`, and one with this address
/// ends them. It also keeps a thumbnail, which feed-rs drops if no `media:content` is beside it.
pub const END_OF_ENCLOSURES: &str = "about:blank";
/// A thumbnail that states no width is taken to be this wide, so that it loses to a picture that
/// states none either.
const USUAL_THUMBNAIL_WIDTH: u32 = 500;
const USUAL_PICTURE_WIDTH: u32 = 600;

pub struct Media<'a> {
    supplement: &'a Supplement,
    enclosures: Vec<Enclosure>,
    /// The file and the stated width of each `media:content`.
    contents: Vec<(Enclosure, Option<u32>)>,
    thumbnails: Vec<(Url, Option<u32>)>,
    pub seconds: Option<u32>,
}

impl<'a> Media<'a> {
    pub fn new(
        enclosure_links: impl Iterator<Item = &'a Link>,
        objects: Vec<MediaObject>,
        supplement: &'a Supplement,
        base: &Url,
    ) -> Self {
        let enclosure = |link: &Link| {
            let url = resolve(&link.href, base)?;
            Some(Enclosure { url, media_type: link.media_type.clone(), bytes: link.length })
        };
        let enclosures = enclosure_links.filter_map(enclosure).collect();
        let mut is_media_rss = false;
        let mut media =
            Self { supplement, enclosures, contents: vec![], thumbnails: vec![], seconds: None };
        for object in objects {
            for image in object.thumbnails.into_iter().map(|thumbnail| thumbnail.image) {
                media.thumbnails.extend(resolve(&image.uri, base).map(|url| (url, image.width)));
            }
            for content in object.content {
                let address = content.url.as_ref().map_or("", Url::as_str);
                is_media_rss |= address == END_OF_ENCLOSURES;
                let Some(url) = resolve(address, base) else { continue };
                let media_type = content.content_type.map(|kind| kind.to_string());
                let file = Enclosure { url, media_type, bytes: content.size };
                let seconds = content.duration.and_then(|time| time.as_secs().try_into().ok());
                media.seconds = media.seconds.or(seconds);
                if is_media_rss {
                    media.contents.push((file, content.width));
                } else {
                    media.enclosures.push(file);
                }
            }
        }
        if media.thumbnails.is_empty() {
            media.thumbnails.extend(supplement.artwork.clone().map(|url| (url, None)));
        }
        media
    }

    fn content_files(&self) -> impl Iterator<Item = &Enclosure> {
        self.contents.iter().map(|(file, _)| file)
    }

    pub fn has_player(&self) -> bool {
        self.supplement.has_player || self.content_files().chain(&self.enclosures).any(is_player)
    }

    /// Lists each file that is worth offering once. Beside a real enclosure, a `media:content` is
    /// mostly a cover or another size of the same file.
    pub fn enclosures(&self, html: &str) -> Vec<Enclosure> {
        let has_only_images = self.enclosures.iter().all(|file| has_type(file, "image"));
        let offered = self.content_files().filter(|file| !is_player(file)).filter(|file| {
            if self.enclosures.is_empty() {
                // WordPress lists the author's avatar and every picture of the body.
                !is_avatar(&file.url) && !html.contains(file.url.as_str())
            } else {
                has_only_images && (has_type(file, "audio") || has_type(file, "video"))
            }
        });
        let mut files: Vec<Enclosure> = Vec::new();
        for Enclosure { url, media_type, bytes } in self.enclosures.iter().chain(offered) {
            if files.iter().all(|file| file.url != *url) {
                files.push(Enclosure {
                    url: url.clone(),
                    media_type: media_type.as_deref().map(single_line).filter(|t| !t.is_empty()),
                    bytes: bytes.filter(|&bytes| bytes > 0),
                });
            }
        }
        files
    }

    /// Lists each picture once, in its widest version, with the lead picture first.
    pub fn pictures(&self, enclosures: &[Enclosure]) -> Vec<Url> {
        let Supplement { untyped_pictures, has_versions, .. } = self.supplement;
        let is_picture =
            |file: &&Enclosure| file.is_image() || untyped_pictures.contains(&file.url);
        let mut pictures: Vec<(String, u32, &Url)> = Vec::new();
        for Enclosure { url, .. } in enclosures.iter().filter(is_picture) {
            let content = self.contents.iter().find(|(file, _)| file.url == *url);
            let width = content.and_then(|(_, width)| *width).unwrap_or(USUAL_PICTURE_WIDTH);
            let picture = (picture_key(url), width, url);
            match pictures.iter_mut().find(|(key, ..)| *has_versions || *key == picture.0) {
                Some(version) if version.1 < picture.1 => *version = picture,
                Some(_) => {}
                None => pictures.push(picture),
            }
        }
        let thumbnails = self.thumbnails.iter();
        let thumbnails =
            thumbnails.map(|(url, width)| (width.unwrap_or(USUAL_THUMBNAIL_WIDTH), url));
        if let Some((width, url)) = thumbnails.rev().max_by_key(|(width, _)| *width)
            && pictures.first().is_none_or(|(_, widest, _)| *widest < width)
        {
            let key = picture_key(url);
            pictures.retain(|(other, ..)| *other != key);
            pictures.insert(0, (key, width, url));
        }
        // Beside an episode, a picture in `media:content` is the episode's cover.
        let needs_cover = pictures.is_empty() && !enclosures.is_empty();
        let mut covers = self.content_files().filter(is_picture).map(|file| &file.url);
        let cover = covers.find(|url| needs_cover && !is_avatar(url));
        pictures.into_iter().map(|(.., url)| url).chain(cover).cloned().collect()
    }
}

fn has_type(file: &Enclosure, start: &str) -> bool {
    file.media_type.as_ref().is_some_and(|kind| kind.starts_with(start))
}

fn is_player(file: &Enclosure) -> bool {
    file.media_type.as_ref().is_some_and(|kind| kind.contains("shockwave"))
}

fn is_avatar(url: &Url) -> bool {
    url.domain().is_some_and(|host| host.ends_with("gravatar.com"))
}
