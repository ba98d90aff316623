//! Decides whether a feed is shared, and why. A farm makes public copies that nobody can take back,
//! so a feed is left out when anything suggests that it is meant for this reader alone.

mod keys;
mod opaque;
mod platforms;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use url::Url;

pub use keys::{PersonalKeys, holds_secret, host_as_title, title_without_secrets};

use super::{Failure, Feed, ListedFeed, PollState, Time, is_inside_network};

/// Why a feed is in XSAF lists and the digest, or is left out of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SharingReason {
    MarkedPublic,
    /// Nothing suggests that the feed is private.
    Ordinary,
    /// The feed's address looks personal, but a farm publishes it.
    ListedByFarm,
    /// The feed's address looks personal, but a page that anyone can open declares it.
    DeclaredByPage,

    MarkedPrivate,
    PersonalKey,
    /// The feed has a login, or had one, so its stored articles may be for members.
    Login,
    /// The feed's server answers 401.
    WantsLogin,
    /// The feed has `itunes:block`.
    Blocked,
    InsideNetwork,
    /// The API of the feed's account does not tell whether the server logs in to the feed.
    AccountDoesNotTell,
    /// The subscription is to a page with no feed, which a farm cannot read.
    FollowedPage,
}

impl SharingReason {
    pub fn is_shared(self) -> bool {
        matches!(
            self,
            Self::MarkedPublic | Self::Ordinary | Self::ListedByFarm | Self::DeclaredByPage
        )
    }

    /// Says whether something about the feed itself suggests that it is private.
    pub fn is_sign_of_privacy(self) -> bool {
        !self.is_shared()
            && !matches!(self, Self::MarkedPrivate | Self::AccountDoesNotTell | Self::FollowedPage)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::MarkedPublic => "marked-public",
            Self::Ordinary => "ordinary",
            Self::ListedByFarm => "listed-by-farm",
            Self::DeclaredByPage => "declared-by-page",
            Self::MarkedPrivate => "marked-private",
            Self::PersonalKey => "personal-key",
            Self::Login => "login",
            Self::WantsLogin => "wants-login",
            Self::Blocked => "blocked",
            Self::InsideNetwork => "inside-network",
            Self::AccountDoesNotTell => "account-does-not-tell",
            Self::FollowedPage => "followed-page",
        }
    }
}

/// What Betimes has seen of a feed that bears on sharing it. The user's own word is in
/// `FeedOptions`. This is stored as JSON, so every field needs a default and a stable name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct SharingFacts {
    pub evidence: Option<Box<PublicEvidence>>,
    /// An address with a personal key led to the address that the feed has now.
    pub came_from_key: bool,
    /// The feed has had a login, here or on an account's server.
    pub had_login: bool,
    /// The feed has answered 401, and has not worked since.
    pub wants_login: bool,
    pub blocked: bool,
    /// An account that does not tell of logins has served the feed, and it has not worked from here
    /// since.
    pub login_unknown: bool,
    pub published: Option<Box<Published>>,
    /// The addresses that the user has replaced, under which farms may still keep the feed's
    /// archive.
    pub former_urls: Vec<Url>,
    /// The personal keys of the feed's earlier addresses, which its stored articles may still hold.
    pub former_keys: PersonalKeys,
    /// The time until which the feed was read with a key or a login. Articles from before then may
    /// be for members, so the digest never has them.
    pub private_until: Option<Time>,
}

/// A sighting of an address in public. It vouches for that address's keys, and for no others.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PublicEvidence {
    pub source: EvidenceSource,
    pub url: Url,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EvidenceSource {
    Farm,
    Page,
}

/// The addresses under which a feed was first shared. A farm tells feeds apart by these two, and
/// would make a second copy if either changed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Published {
    pub url: Url,
    pub site_url: Url,
}

/// Decides whether a feed is shared. Every list and digest goes through this one rule. `private` is
/// what the user has said, if anything.
pub fn decide_sharing(
    url: &Url,
    private: Option<bool>,
    has_login: bool,
    facts: &SharingFacts,
) -> SharingReason {
    match private {
        Some(true) => return SharingReason::MarkedPrivate,
        Some(false) => return SharingReason::MarkedPublic,
        None => {}
    }
    let keys = PersonalKeys::in_address(url);
    let evidence = if keys.is_empty() { None } else { facts.evidence.as_ref() };
    if facts.came_from_key || !keys.except(&facts.public_keys()).is_empty() {
        SharingReason::PersonalKey
    } else if has_login || facts.had_login {
        SharingReason::Login
    } else if facts.wants_login {
        SharingReason::WantsLogin
    } else if facts.blocked {
        SharingReason::Blocked
    } else if is_inside_network(url) {
        SharingReason::InsideNetwork
    } else if facts.login_unknown {
        SharingReason::AccountDoesNotTell
    } else {
        match evidence.map(|evidence| evidence.source) {
            Some(EvidenceSource::Farm) => SharingReason::ListedByFarm,
            Some(EvidenceSource::Page) => SharingReason::DeclaredByPage,
            None => SharingReason::Ordinary,
        }
    }
}

/// Says whether anyone could open this address, so that what is found there is public.
pub fn is_ordinary_address(url: &Url) -> bool {
    !holds_secret(url) && !is_inside_network(url)
}

impl SharingFacts {
    fn public_keys(&self) -> PersonalKeys {
        let url = self.evidence.as_ref().map(|evidence| &evidence.url);
        url.map(PersonalKeys::in_address).unwrap_or_default()
    }

    /// Returns the keys in `url` that have not been seen in public.
    pub fn secret_keys(&self, url: &Url) -> PersonalKeys {
        PersonalKeys::in_address(url).except(&self.public_keys())
    }

    /// Notes that `feed` is about to lose its address or its login, and keeps what it has fetched
    /// with them from being published.
    pub fn note_end_of_access(&mut self, feed: &Feed, now: Time) {
        let keys = self.secret_keys(&feed.url);
        if !feed.options.public && (!keys.is_empty() || feed.login.is_some()) {
            self.private_until = Some(now);
            self.former_keys = keys.with(&self.former_keys);
        }
    }

    /// Notes that `feed` is moving without the user having asked for it.
    pub fn note_move(&mut self, feed: &Feed, to: &Url, now: Time) {
        self.note_end_of_access(feed, now);
        self.came_from_key |= !self.secret_keys(&feed.url).is_empty() && !holds_secret(to);
        // The user agreed to share the address that they saw, and not a key that came later.
        if feed.options.public && !self.secret_keys(to).is_empty() {
            self.published = Some(Box::new(feed.to_publish()));
        }
    }

    /// Keeps what the last check showed. A later timeout must not make a members' feed public.
    pub fn learn_from(&mut self, polling: &PollState) {
        if polling.last_failure == Some(Failure::Status { code: 401 }) {
            self.wants_login = true;
        } else if polling.failures == 0 && polling.last_success.is_some() {
            self.wants_login = false;
            self.login_unknown = false;
            self.blocked = polling.hints.blocked;
        }
    }
}

impl Feed {
    pub fn sharing_reason(&self) -> SharingReason {
        if self.is_page() { SharingReason::FollowedPage } else { self.privacy_reason() }
    }

    /// Returns the reason that would hold if a farm could read the subscription.
    pub fn privacy_reason(&self) -> SharingReason {
        decide_sharing(
            &self.url,
            self.options.is_marked_private(),
            self.login.is_some(),
            &self.sharing,
        )
    }

    /// Returns the reason that would hold if the user had said nothing.
    pub fn inferred_sharing_reason(&self) -> SharingReason {
        decide_sharing(&self.url, None, self.login.is_some(), &self.sharing)
    }

    /// Returns the keys that must not be in an article of this feed that leaves Betimes.
    pub fn secret_keys(&self) -> PersonalKeys {
        self.unpublished_keys().with(&self.sharing.former_keys)
    }

    /// Returns the keys in the feed's address that are neither known to be public nor in an address
    /// that the user has chosen to share.
    pub fn unpublished_keys(&self) -> PersonalKeys {
        let keys = self.sharing.secret_keys(&self.url);
        if self.options.public {
            keys.except(&PersonalKeys::in_address(&self.to_publish().url))
        } else {
            keys
        }
    }

    /// Says whether the feed may appear in an XSAF list or the digest.
    pub fn is_shareable(&self) -> bool {
        self.sharing_reason().is_shared()
    }

    /// Returns the addresses to share the feed under. They are those that it was first shared
    /// under, unless those were shared only on the user's word and that has been taken back.
    pub fn to_publish(&self) -> Published {
        let may_stay = |published: &&Published| {
            self.options.public
                || self.sharing.secret_keys(&published.url).is_empty()
                    && !is_inside_network(&published.url)
        };
        let earlier = self.sharing.published.as_deref().filter(may_stay);
        earlier.cloned().unwrap_or_else(|| Published {
            url: self.url.clone(),
            site_url: self.public_site_url(),
        })
    }

    /// Returns the feed's entry in a list that anyone may read.
    pub fn published_entry(&self) -> ListedFeed {
        let Published { url, site_url } = self.to_publish();
        ListedFeed { url, site_url: Some(site_url), ..self.listed() }
    }

    /// Returns an address of the site that is safe to publish. A public feed may still link to its
    /// site with a reader's key, or by a name inside a network.
    fn public_site_url(&self) -> Url {
        let origin = |url: &Url| url.join("/").unwrap_or_else(|_| url.clone());
        let Some(site) = &self.site_url else { return origin(&self.url) };
        let evidence = self.sharing.evidence.as_ref();
        let is_from_farm = evidence.is_some_and(|evidence| evidence.source == EvidenceSource::Farm);
        let mut without_query = site.clone();
        without_query.set_query(None);
        without_query.set_fragment(None);
        let is_fit = |site: &Url| {
            let keys = PersonalKeys::in_address(site).except(&PersonalKeys::in_address(&self.url));
            (is_from_farm || keys.is_empty())
                && (!is_inside_network(site) || site.host() == self.url.host())
        };
        let fit = [site.clone(), without_query, origin(site)].into_iter().find(is_fit);
        fit.unwrap_or_else(|| origin(&self.url))
    }
}
