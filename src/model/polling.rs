//! Describes a check of a feed, and what is remembered of past checks.

use chrono::serde::{ts_seconds, ts_seconds_option};
use serde::{Deserialize, Serialize};
use url::Url;

use super::{CacheLifetime, Failure, Hints, PasswordTrouble, Time};

/// What is remembered of a feed's checks. It is stored as JSON with the feed, so every field needs
/// a default and a stable name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct PollState {
    pub last_check: Option<Time>,
    pub last_success: Option<Time>,
    /// The time at which a check last brought a new article.
    pub last_new_article: Option<Time>,
    /// The number of checks in a row that have failed.
    pub failures: u32,
    /// This is set exactly while `failures` is not zero.
    pub last_failure: Option<Failure>,
    pub hints: Hints,

    // The remaining fields are the schedule's own memory.
    #[serde(with = "ts_seconds_option", skip_serializing_if = "is_default")]
    pub failing_since: Option<Time>,
    /// The time of the last change, the first check or the last waking, whichever is latest.
    #[serde(with = "ts_seconds_option", skip_serializing_if = "is_default")]
    pub quiet_since: Option<Time>,
    /// The time of the last full response. Since then there have been only 304s and failures.
    #[serde(with = "ts_seconds_option", skip_serializing_if = "is_default")]
    pub last_body: Option<Time>,
    /// The time of the success before the last, if the last one brought no new article.
    #[serde(with = "ts_seconds_option", skip_serializing_if = "is_default")]
    pub nothing_new_since: Option<Time>,
    /// The number of successful checks in a row that found no change.
    #[serde(skip_serializing_if = "is_default")]
    pub unchanged: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub gone: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub finished: bool,
    /// The user has woken the feed, and it has not been checked since.
    #[serde(skip_serializing_if = "is_default")]
    pub woken: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub cache: Option<CacheLifetime>,
    /// The durations of the last ten successful checks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub millis: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub strain: Option<ServerStrain>,
    #[serde(skip_serializing_if = "is_default")]
    pub delivery: Delivery,
    #[serde(skip_serializing_if = "is_default")]
    pub moved: Option<Move>,
    /// This score rises when new articles are dated before a check that did not see them, and falls
    /// otherwise.
    #[serde(skip_serializing_if = "is_default")]
    pub backdating_score: u8,
    pub rhythm: Rhythm,
    /// The seconds for which the feed can go unchecked if it posts at its fastest recent rate.
    #[serde(skip_serializing_if = "is_default")]
    pub overflow_after: u32,
    /// The feed posts so steadily that `overflow_after` also limits the balanced pace.
    #[serde(skip_serializing_if = "is_default")]
    pub is_newsroom: bool,
    /// The number of articles that the feed is taken to list before the oldest drops out.
    #[serde(skip_serializing_if = "is_default")]
    pub capacity: u32,
    /// New articles have been seen to push some old ones out while others stayed.
    #[serde(skip_serializing_if = "is_default")]
    pub drops_oldest: bool,
    /// The fewest seconds between two editions, for a feed that replaces all its articles at once.
    #[serde(skip_serializing_if = "is_default")]
    pub edition_gap: Option<u32>,
    /// The seconds of silence after which the feed counts as stopped, if it posts regularly enough.
    #[serde(skip_serializing_if = "is_default")]
    pub stopped_after: Option<u32>,
    /// The percentage of one request that late checks have saved. Early checks spend it.
    #[serde(skip_serializing_if = "is_default")]
    pub saved_percent: u8,
    /// The last check was made while the reader was away.
    #[serde(skip_serializing_if = "is_default")]
    pub checked_while_away: bool,
    /// The latest of `missed` happened although every check was made when it was due.
    #[serde(skip_serializing_if = "is_default")]
    pub missed_while_running: bool,
    /// The message of the server's error page at the last check, as short plain text.
    #[serde(skip_serializing_if = "is_default")]
    pub server_message: Option<String>,
    /// The date of the newest article.
    #[serde(with = "ts_seconds_option", skip_serializing_if = "is_default")]
    pub newest_post: Option<Time>,
    /// The last few stretches whose articles were probably missed, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missed: Vec<TimeSpan>,
    /// The last few stretches in which a due check waited for the reader, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub waited: Vec<TimeSpan>,
    /// Why and when a due check last lacked its password. The next check clears it.
    #[serde(skip_serializing_if = "is_default")]
    pub password_trouble: Option<(PasswordTrouble, Time)>,
    #[serde(skip_serializing_if = "is_default")]
    pub refusals: Option<Refusals>,
    #[serde(skip_serializing_if = "is_default")]
    pub network_retries: Option<NetworkRetries>,
    /// The feed's server sends a full response even when it is sent its own `ETag`.
    #[serde(skip_serializing_if = "is_default")]
    pub ignores_etag: bool,
    /// The time at which the new address that the feed announces was last found not to work.
    #[serde(skip_serializing_if = "is_default")]
    pub announced_move_tried: Option<Time>,
    /// The user has changed the feed's address, and it has not been read there yet.
    #[serde(skip_serializing_if = "is_default")]
    pub readdressed: bool,
    /// The user has changed the subscription from or to a page's list, so its next document is
    /// matched by links and titles.
    #[serde(skip_serializing_if = "is_default")]
    pub has_changed_list: bool,
    /// The result of searching the feed's site for a new address, since the feed broke or stopped.
    #[serde(skip_serializing_if = "is_default")]
    pub site_search: Option<SiteSearch>,
    /// The feed's first articles arrive read, unless they are newer than this time.
    #[serde(with = "ts_seconds_option", skip_serializing_if = "is_default")]
    pub read_until: Option<Time>,
}

/// A run of a healthy feed's failures that this computer's network may have caused, and that do not
/// count yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct NetworkRetries {
    pub latest: Time,
    pub times: u8,
}

/// A run of a feed's requests that the host answered by asking for a pause.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refusals {
    pub since: Time,
    pub latest: Time,
    /// The end of the pause that the latest refusal asked for.
    pub until: Time,
    pub times: u32,
    pub blame: Blame,
}

/// Who is to blame for a feed's refused requests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Blame {
    Host,
    /// The feed was refused again while others got through. It goes first in the queue next time,
    /// which settles the question.
    Undecided,
    Feed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SiteSearch {
    NothingFound,
    Found(Url),
    /// A followed page has begun to declare this feed.
    Declared(Url),
}

impl PollState {
    /// Returns when the feed was last requested, even if that request did not count as a check.
    pub fn last_request(&self) -> Option<Time> {
        let refused = self.refusals.map(|refusals| refusals.latest);
        let retried = self.network_retries.map(|retries| retries.latest);
        self.last_check.max(refused).max(retried)
    }

    /// Returns the newest article's own date, or the time of its arrival if that is not known.
    pub fn newest_article(&self) -> Option<Time> {
        self.newest_post.or(self.last_new_article)
    }
}

/// A period of time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeSpan {
    #[serde(with = "ts_seconds")]
    pub from: Time,
    #[serde(with = "ts_seconds")]
    pub to: Time,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A sign that the last check cost the server too much.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ServerStrain {
    /// The response took far longer than usual.
    Slow,
    /// The response was far larger than the one before.
    Swollen,
}

/// How the server sent the feed's last full response.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Delivery {
    pub bytes: u64,
    /// The number of articles that the response listed.
    pub listed: u32,
    /// The most articles that any response has listed, if that is more than the last one did, and
    /// otherwise 0.
    #[serde(skip_serializing_if = "is_default")]
    pub most_listed: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub uncompressed: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub no_validators: bool,
    /// The number of conditional requests in a row that were answered in full although nothing had
    /// changed.
    #[serde(skip_serializing_if = "is_default")]
    pub needless_downloads: u8,
}

/// A feed's move away from the address `from`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub from: Url,
    #[serde(with = "ts_seconds")]
    pub at: Time,
}

/// What the schedule learned from the feed's posting times at the last check.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rhythm {
    /// The seconds from the last check to the next, at the balanced pace.
    pub wait: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub wait_factor: WaitFactor,
    pub pattern: PostingPattern,
    /// The share of recent posts that appeared in skipped hours or on skipped days.
    #[serde(skip_serializing_if = "is_default")]
    pub skipped_percent: u8,
    /// The seconds from the last check until there is a fair chance of a new post.
    #[serde(skip_serializing_if = "is_default")]
    pub chance_after: u32,
    /// The seconds from the last check until a new post is likely.
    #[serde(skip_serializing_if = "is_default")]
    pub likely_after: u32,
    /// The minute of the day, in UTC, by which the feed's posts are usually out.
    #[serde(skip_serializing_if = "is_default")]
    pub posted_by: Option<u16>,
}

/// The factor that shaped the balanced wait most.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WaitFactor {
    /// The wait follows how often the feed posts.
    #[default]
    Rate,
    /// The feed has posted lately, and more may follow.
    Burst,
    /// A post is less likely than usual before the next check.
    Lull,
    /// Articles would drop out of the feed unseen.
    Overflow,
}

/// The pattern in which a feed posts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PostingPattern {
    /// The feed has too few dated posts to tell.
    #[default]
    Unknown,
    /// The feed's last post is far older than its habits would suggest.
    Quiet { days: u32 },
    /// The feed posts regularly. `gap` is the mean time between posts, in minutes.
    Posts {
        gap: u32,
        #[serde(default, skip_serializing_if = "is_default")]
        usual: Option<UsualTimes>,
    },
}

/// The times of the week that hold most of a feed's posts, in UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct UsualTimes {
    /// The days on which the hours begin, as bits with Monday lowest.
    pub days: u8,
    pub from: u8,
    pub hours: u8,
}

/// One request for a feed, and what came of it.
#[derive(Debug, Clone, PartialEq)]
pub struct Check {
    /// The time at which the check ended.
    pub at: Time,
    /// The time on the network, without the wait at the gate.
    pub millis: u32,
    /// The request carried no validators.
    pub unconditional: bool,
    pub outcome: Outcome,
}

#[derive(Debug, Clone, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "only those of the checks under way exist")]
pub enum Outcome {
    Fetched(Fetched),
    NotModified {
        cache: Option<CacheLifetime>,
    },
    Failed(Failure),
    /// The host asked for a pause. `after_success` is true if it had answered the request before
    /// this one.
    Refused {
        failure: Failure,
        until: Time,
        after_success: bool,
    },
}

impl Outcome {
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Failed(failure) | Self::Refused { failure, .. } => Some(failure),
            Self::Fetched(_) | Self::NotModified { .. } => None,
        }
    }
}

/// What a check learned from a full response that parsed as a feed.
#[derive(Debug, Clone, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub struct Fetched {
    pub new: u32,
    pub edited: u32,
    /// The number of articles that the document lists.
    pub listed: u32,
    /// The size of the body after decompression.
    pub bytes: u64,
    pub compressed: bool,
    pub has_validators: bool,
    pub hints: Hints,
    pub cache: Option<CacheLifetime>,
    /// The former address, when this check followed a permanent redirect.
    pub moved_from: Option<Url>,
    /// The feed has overflowed, and what it posted from the last success until then is lost.
    pub missed_until: Option<Time>,
    /// The document's articles are all new, and were published together in place of the last ones.
    pub is_edition: bool,
    /// The response came in full, although it has a date and the very `ETag` that was known.
    pub repeats_etag: bool,
    pub is_finished: bool,
    /// The document names another address as the feed's new home, and the feed has not been moved
    /// there.
    pub announced_move: Option<AnnouncedMove>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AnnouncedMove {
    Untried,
    Failed,
}

impl UsualTimes {
    pub const EVERY_DAY: u8 = 0b111_1111;

    /// Returns the usual days, moved `by` days later.
    pub fn days_shifted(self, by: i32) -> u8 {
        let doubled = u16::from(self.days & Self::EVERY_DAY) << by.rem_euclid(7);
        (doubled | doubled >> 7) as u8 & Self::EVERY_DAY
    }

    /// Returns these times, widened to 24 hours about the same middle.
    #[must_use]
    pub fn whole_days(self) -> Self {
        let from = i32::from(self.from) + i32::from(self.hours / 2) - 12;
        Self {
            days: self.days_shifted(from.div_euclid(24)),
            from: from.rem_euclid(24) as u8,
            hours: 24,
        }
    }
}
