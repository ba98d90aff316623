//! Computes what is stored of an article in order to recognise it again.

use sha1::{Digest, Sha1};

use super::wording::CORRECTION_PERIOD;
use crate::model::{Entry, address_key};
use crate::parse::text::text_as_written;

/// A hash of each part that can identify an article, or `ABSENT` for a part that it lacks.
///
/// Fingerprints are stored for good, so a change in how any part is made would double articles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    pub(super) guid: u64,
    pub(super) link: u64,
    pub(super) title: u64,
    pub(super) date: u64,
    pub(super) text: u64,
    /// The hash of the author and enclosures, which reveal an edit but identify nothing.
    pub(super) details: u64,
    /// This part is not stored, so only the items of a document have it.
    pub(super) split_guid: Option<SplitGuid>,
}

/// A guid with a `#fragment`, which some newsrooms change as a story moves about their front page.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SplitGuid {
    /// The hash of what stands before the fragment.
    pub stem: u64,
    /// The fragment, if it is a small number, as a place in a list is.
    pub number: Option<u8>,
    /// The hash of the guid that came before, if the fragments count issues from 1.
    pub predecessor: Option<u64>,
}

impl SplitGuid {
    fn of(guid: &str) -> Option<Self> {
        let (stem, fragment) = guid.split_once('#')?;
        let number: Option<u8> = fragment.parse().ok();
        let previous = number.filter(|number| *number > 1).map(|number| number - 1);
        let predecessor = previous.map(|previous| hash(&format!("{stem}#{previous}")));
        Some(Self { stem: hash(stem), number, predecessor })
    }
}

pub(super) const ABSENT: u64 = 0;
const HALF_A_DAY: u64 = 12 * 3600;

impl Fingerprint {
    pub const BYTES: usize = 48;

    /// Fingerprints an entry. `text` must be [`html_to_text`](crate::parse::html_to_text) of its
    /// body.
    pub fn of(entry: &Entry, text: &str) -> Self {
        let guid = entry.guid.as_deref().unwrap_or_default();
        let guid = guid.strip_prefix("https://").or(guid.strip_prefix("http://")).unwrap_or(guid);
        let files = &entry.body.enclosures;
        let link = entry.url.as_ref().or(files.first().map(|file| &file.url));
        // Only a file's path counts, since its query often holds a token that changes at each
        // fetch.
        let paths = files.iter().map(|file| file.url.path());
        let details: Vec<_> = entry.first_author.as_deref().into_iter().chain(paths).collect();
        let text = text_as_written(&entry.body.html, text);
        Self {
            guid: hash(guid),
            link: link.map_or(ABSENT, |link| hash(&link_key(link))),
            title: hash(entry.published_title.as_ref().unwrap_or(&entry.title)),
            date: entry.published.map_or(ABSENT, |date| date.timestamp().cast_unsigned()),
            // A body that is only a picture has no text, so its HTML is hashed instead.
            text: hash(if text.is_empty() { &entry.body.html } else { &text }),
            details: hash(&details.join("\n")),
            split_guid: SplitGuid::of(guid),
        }
    }

    /// Tells whether `other` has another text, and a date too far off for a correction.
    pub(super) fn may_recur_as(&self, other: &Self) -> bool {
        self.text != other.text
            && ![self.date, other.date].contains(&ABSENT)
            && self.date.abs_diff(other.date) > CORRECTION_PERIOD.num_seconds().unsigned_abs()
    }

    /// Tells whether `other` has another text and a later day's date, as the next issue of a daily
    /// post has.
    pub(super) fn may_be_followed_by(&self, other: &Self) -> bool {
        self.text != other.text
            && ![self.text, other.text, self.date].contains(&ABSENT)
            && other.date >= self.date.saturating_add(HALF_A_DAY)
    }

    pub fn has_link_of(&self, other: &Self) -> bool {
        self.link == other.link
    }

    pub fn has_title_of(&self, other: &Self) -> bool {
        self.title == other.title
    }

    pub(super) fn has_guid_of(&self, other: &Self) -> bool {
        self.guid == other.guid && self.guid != ABSENT
    }

    /// Tells whether `other` has the same guid and link, and a date within hours of this one.
    pub fn is_soon_replaced_by(&self, other: &Self) -> bool {
        self.has_guid_of(other) && self.link == other.link && self.is_within_hours_of(other)
    }

    pub(super) fn is_within_hours_of(&self, other: &Self) -> bool {
        ![self.date, other.date].contains(&ABSENT) && self.date.abs_diff(other.date) < HALF_A_DAY
    }

    /// Tells whether neither has a guid, and they agree in title and date but not in link or text.
    pub(super) fn shares_only_title_and_date(&self, other: &Self) -> bool {
        [self.guid, other.guid] == [ABSENT; 2]
            && [self.title, self.date] == [other.title, other.date]
            && ![self.title, self.date].contains(&ABSENT)
            && self.link != other.link
            && self.text != other.text
    }

    /// Tells whether the two have no more in common than a guid and a date that may be a bare day.
    /// Midnight in any time zone falls on a quarter of an hour.
    pub(super) fn may_coincide_with(&self, other: &Self) -> bool {
        const QUARTER_HOUR: u64 = 15 * 60;
        let parts = [(self.link, other.link), (self.title, other.title), (self.text, other.text)];
        self.date.is_multiple_of(QUARTER_HOUR)
            && parts.into_iter().all(|(ours, theirs)| ours != theirs || ours == ABSENT)
    }

    /// Returns one number that changes with any edit of the article.
    pub fn digest(self) -> i64 {
        (self.link
            ^ self.title.rotate_left(1)
            ^ self.text.rotate_left(2)
            ^ self.details.rotate_left(3))
        .cast_signed()
    }

    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let parts = [self.guid, self.link, self.title, self.date, self.text, self.details];
        std::array::from_fn(|at| parts[at / 8].to_be_bytes()[at % 8])
    }

    /// Reads the fingerprint at the start of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (parts, _) = bytes.get(..Self::BYTES)?.as_chunks();
        let [guid, link, title, date, text, details] =
            <[[u8; 8]; 6]>::try_from(parts).ok()?.map(u64::from_be_bytes);
        Some(Self { guid, link, title, date, text, details, split_guid: None })
    }
}

/// Returns the address without its campaign parameters. The fragment is kept, because the links of
/// a changelog's entries differ only there.
fn link_key(link: &url::Url) -> String {
    let key = address_key(link);
    let parts = key.split(['?', '&']).filter(|part| !part.starts_with("utm_"));
    parts.chain(link.fragment()).collect::<Vec<_>>().join("&")
}

pub(super) fn hash(text: &str) -> u64 {
    if text.is_empty() {
        return ABSENT;
    }
    Sha1::digest(text).iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}
