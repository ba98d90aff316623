//! Finds the personal keys in an address, which are the parts that let one reader in.

use std::{cell::LazyCell, collections::HashSet, iter::successors};

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use url::{Position, Url};

use super::{
    opaque::is_opaque,
    platforms::{personal_id, public_ids},
};

/// A shorter key could turn up in any text by chance, so it is not searched for elsewhere.
const SHORTEST_SEARCHED: usize = 6;
/// A text that has this many bytes of a key in a row holds a part of that key.
const SHORTEST_PART: usize = 16;
/// Below `/private/`, a name this long counts as a key even if it is made of words.
const SHORTEST_PASSPHRASE: usize = 16;
/// Addresses inside an address are searched to this depth, which bounds the work for a crafted one.
const DEEPEST_WRAPPING: usize = 3;

/// The parts of an address that look like personal keys, decoded.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonalKeys(Vec<String>);

impl PersonalKeys {
    /// Finds the keys in an address. The ids in a platform's public form of address do not count.
    pub fn in_address(url: &Url) -> Self {
        let mut keys = Self::in_own_parts(url);
        // A proxy or a full-text service has the feed's real address inside its own.
        for inner in successors(wrapped_address(url), wrapped_address).take(DEEPEST_WRAPPING) {
            keys = keys.with(&Self::in_own_parts(&inner));
            keys.0.extend(inner.password().map(decoded));
        }
        keys
    }

    fn in_own_parts(url: &Url) -> Self {
        let path = decoded(url.path());
        let query = url.query().unwrap_or_default();
        let mut keys: Vec<String> = named_secrets(query).chain(announced_secrets(&path)).collect();
        keys.extend(personal_id(url));
        keys.extend(mail_addresses(url.path()));
        let query = decoded(query);
        let fragment = decoded(url.fragment().unwrap_or_default());
        let public = public_ids(url);
        let parts = [subdomains(url), &path, &query, &fragment]
            .into_iter()
            .flat_map(|text| text.split(['/', '?', '&', '=', ';', ',', '.', ':']))
            .filter(|part| !part.starts_with("xn--") && !public.iter().any(|id| id == part));
        keys.extend(parts.filter(|part| is_opaque(part)).map(str::to_owned));
        Self(keys)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the keys that `other` does not have.
    #[must_use]
    pub fn except(mut self, other: &Self) -> Self {
        let others: HashSet<_> = other.0.iter().collect();
        self.0.retain(|key| !others.contains(key));
        self
    }

    /// Returns these keys together with those of `other`.
    #[must_use]
    pub fn with(self, other: &Self) -> Self {
        let mut keys = self.except(other);
        keys.0.extend_from_slice(&other.0);
        keys
    }

    /// Says whether the text holds one of the keys, plain or percent-encoded.
    pub fn appear_in(&self, text: &str) -> bool {
        let mut keys = self.0.iter().filter(|key| key.len() >= SHORTEST_SEARCHED);
        let plain = LazyCell::new(|| decoded(text));
        keys.any(|key| text.contains(key) || plain.contains(key))
    }

    /// Works like [`Self::appear_in`] for a text that may start or end in the middle of a long key.
    pub fn appear_partly_in(&self, text: &str) -> bool {
        let mut parts = self.0.iter().flat_map(|key| key.as_bytes().windows(SHORTEST_PART));
        self.appear_in(text)
            || parts.any(|part| text.as_bytes().windows(SHORTEST_PART).any(|run| run == part))
    }

    /// Works like [`Self::appear_in`], but also counts any parameter that is named like a secret,
    /// since a feed with one key may sign its episodes with another.
    pub fn appear_in_query(&self, query: &str) -> bool {
        !self.is_empty() && (self.appear_in(query) || named_secrets(query).next().is_some())
    }

    pub fn appear_in_address(&self, url: &Url) -> bool {
        self.appear_in(url.as_str()) || url.query().is_some_and(|query| self.appear_in_query(query))
    }
}

/// Says whether any part of the address looks like a personal key.
pub fn holds_secret(url: &Url) -> bool {
    !PersonalKeys::in_address(url).is_empty()
}

/// Returns the host as a name for a feed that has no title. Subdomains are left off if they hold a
/// key.
pub fn host_as_title(url: &Url) -> &str {
    let host = url.host_str().unwrap_or_default();
    let subdomains = subdomains(url);
    if subdomains.split('.').any(|label| !label.starts_with("xn--") && is_opaque(label)) {
        &host[subdomains.len()..]
    } else {
        host
    }
}

/// Returns the title of the feed at `url`, with the host in place of any word that gives a password
/// or a key away. Some programs name an untitled feed by its whole address, with or without the
/// scheme.
pub fn title_without_secrets(title: &str, url: &Url) -> String {
    let host = url.host_str().unwrap_or_default();
    let may_hold_key = |word: &str| {
        word.contains(['/', '=', '.'])
            || word.split(|letter: char| !letter.is_ascii_alphanumeric()).any(is_opaque)
    };
    let keys = LazyCell::new(|| PersonalKeys::in_address(url));
    let fallback = LazyCell::new(|| host_as_title(url));
    let is_secret = |word: &str| {
        let has_password = word.rsplit_once('@').is_some_and(|(login, place)| {
            let place = place.to_lowercase();
            login.contains(':') && (place.starts_with(host) || place.contains('/'))
        });
        has_password || may_hold_key(word) && keys.appear_in(word)
    };
    let words = title.split(' ').map(|word| if is_secret(word) { *fallback } else { word });
    words.collect::<Vec<_>>().join(" ")
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// Returns the first web address in the path or the query of `url`.
fn wrapped_address(url: &Url) -> Option<Url> {
    let rest = decoded(&url[Position::BeforePath..]);
    let start = ["http://", "https://"].iter().filter_map(|scheme| rest.find(scheme)).min()?;
    Url::parse(&rest[start..]).ok()
}

/// Returns the segments of a path that are someone's mail address. The names of mailing lists and
/// of accounts in the Fediverse look alike, but their `@` is not escaped.
fn mail_addresses(path: &str) -> impl Iterator<Item = String> {
    let is_address = |segment: &&str| {
        segment.split_once("%40").is_some_and(|(name, host)| !name.is_empty() && host.contains('.'))
    };
    path.split('/').filter(is_address).map(decoded)
}

/// Returns what comes before the last two labels of the host, with its final dot.
fn subdomains(url: &Url) -> &str {
    let name = url.domain().unwrap_or_default().trim_end_matches('.');
    name.rmatch_indices('.').nth(1).map_or("", |(dot, _)| &name[..=dot])
}

/// Returns the values of the query's parameters that are named like a secret, however plain they
/// look.
fn named_secrets(query: &str) -> impl Iterator<Item = String> {
    let pairs = url::form_urlencoded::parse(query.as_bytes());
    // Beside a user's name, `p` is a password. Alone it is a post's or a page's number.
    let has_user = pairs.clone().any(|(name, _)| ["u", "user", "username"].contains(&&*name));
    let pairs = pairs.filter(move |(name, value)| {
        let is_password = has_user && name == "p" && value.parse::<u32>().is_err();
        !value.is_empty() && (is_password || names_secret(name))
    });
    pairs.map(|(_, value)| value.into_owned())
}

/// Returns the segments of a path such as `/private/48a21x` that the segment before them marks as
/// secret.
fn announced_secrets(path: &str) -> impl Iterator<Item = String> {
    let pairs = path.split('/').zip(path.split('/').skip(1));
    pairs.filter_map(|(name, step)| {
        let is_announced = ["private", "token", "secret", "key", "auth", "passkey"]
            .iter()
            .any(|word| name.eq_ignore_ascii_case(word));
        let stem = step.split('.').next()?;
        let is_code = stem.len() >= SHORTEST_SEARCHED
            && stem.chars().all(|letter| letter.is_ascii_alphanumeric())
            && stem.contains(|letter: char| letter.is_ascii_digit());
        let is_passphrase = stem.len() >= SHORTEST_PASSPHRASE;
        (is_announced && (is_code || is_passphrase)).then(|| stem.to_owned())
    })
}

fn names_secret(name: &str) -> bool {
    /// These strings mark a secret anywhere in a name.
    const PARTS: [&str; 11] = [
        "email",
        "authtype",
        "token",
        "secret",
        "passw",
        "passphrase",
        "passcode",
        "credential",
        "signature",
        "session",
        "authoriz",
    ];
    /// These strings mark a secret at the end of a word, so that `auth` is one and `author` is not.
    const ENDINGS: [&str; 5] = ["auth", "key", "pwd", "jwt", "hmac"];
    /// These strings mark a secret only as whole words.
    const WORDS: [&str; 15] = [
        "pin",
        "access",
        "licence",
        "license",
        "pass",
        "pw",
        "sig",
        "sid",
        "hash",
        "bearer",
        "private",
        "authcode",
        "authentication",
        "otp",
        "tok",
    ];
    let name = name.to_lowercase();
    let is_secret =
        |word: &str| WORDS.contains(&word) || ENDINGS.iter().any(|end| word.ends_with(end));
    PARTS.iter().any(|part| name.contains(part))
        || name == "accesscode"
        || name.split(|letter: char| !letter.is_alphabetic()).any(is_secret)
}
