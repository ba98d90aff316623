//! Describes the settings that the user can choose for the whole profile.

use std::{
    fmt,
    net::{Ipv4Addr, SocketAddr},
    path::PathBuf,
    str::FromStr,
    time::Duration,
};

use serde::{Deserialize, Serialize};
use url::Url;

use super::{Folder, Language};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct Settings {
    pub pace: Pace,

    pub paused: bool,
    /// With `None`, the language follows the system.
    pub language: Option<Language>,
    pub theme: ThemeChoice,
    pub fold: bool,
    pub hide_read: bool,
    pub oldest_first: bool,
    pub remote_images: bool,
    pub offline_images: bool,
    pub image_cache_mb: u32,
    /// An article is kept for this many days after it was last read. With 0 it is kept for ever.
    pub keep_days: u32,
    /// With `None`, the proxy follows the environment.
    pub proxy: Option<Url>,
    /// The XSAF file in which the shared list is kept up to date.
    pub share_file: Option<PathBuf>,
    /// The place in the sidebar that the share file, the served list and the digest are limited to.
    pub share_folder: Option<Folder>,
    /// The window and `watch` serve the list and the digest.
    pub serve: bool,
    pub listen: SocketAddr,
    /// The address at which a web server in front of `listen` makes the list public.
    pub public_url: Option<Url>,
    pub when_away: WhenAway,
    /// Betimes keeps running when its window is closed.
    pub background: bool,
    /// The sidebar has one line a feed. With `None`, the number of feeds decides.
    pub compact_sidebar: Option<bool>,
    /// The sidebar leaves out feeds with nothing unread.
    pub hide_read_feeds: bool,
    pub list_style: ListStyle,
    pub group_by: GroupBy,
    pub read_on_scroll: bool,
    /// The next unread article is never one in a closed fold.
    pub skip_folds: bool,
    pub serif: bool,
    /// The family of an installed font for articles, which takes precedence over `serif`.
    pub font: Option<String>,
    pub line_width: LineWidth,
    /// The program that articles are handed to, with its arguments.
    pub send_command: Option<String>,
}

/// How much of each article the list shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ListStyle {
    /// Each article has one line.
    Dense,
    /// Each article has its excerpt and its thumbnail too.
    Comfortable,
}

/// What the headings stand for in a list that mixes feeds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GroupBy {
    Day,
    Feed,
}

/// The width of the lines of an article's text.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LineWidth {
    Narrow,
    Medium,
    Wide,
    Full,
}

impl LineWidth {
    pub const ALL: [Self; 4] = [Self::Narrow, Self::Medium, Self::Wide, Self::Full];
}

/// What feeds at the balanced pace do while the reader is away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WhenAway {
    Wait,
    Check,
}

/// Why an image is wanted.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ImageUse {
    /// The image is in the article that the user has opened.
    Opened,
    /// The image decorates a list, so nobody has asked for it.
    Decoration,
    /// The image is fetched ahead, for reading offline.
    Offline,
    /// The image belongs to a starred or tagged article, which keeps it in the profile.
    Keeping,
}

impl Settings {
    /// Chooses the usual serif or sans-serif face for articles, in place of any chosen font.
    pub fn set_serif(&mut self, is_serif: bool) {
        self.serif = is_serif;
        self.font = None;
    }

    /// Says whether the list is being published, as a file or by serving it.
    pub fn is_sharing(&self) -> bool {
        self.serve || self.share_file.is_some()
    }

    /// Says whether a feed at this path in the sidebar is within what is shared.
    pub fn shares_sidebar_path(&self, sidebar_path: &Folder) -> bool {
        self.share_folder.as_ref().is_none_or(|folder| folder.contains(sidebar_path))
    }

    /// Returns the address at which visitors find `name`, such as `?export`, while the list is
    /// served.
    pub fn served_url(&self, name: &str) -> Option<Url> {
        let base = match &self.public_url {
            Some(public) => public[..url::Position::AfterPath].trim_end_matches('/').to_owned(),
            None if self.listen.ip().is_unspecified() => {
                format!("http://localhost:{}", self.listen.port())
            }
            None => format!("http://{}", self.listen),
        };
        Url::parse(&format!("{base}/{name}")).ok()
    }

    /// Says whether images may be fetched now. Only an opened article tries while offline.
    pub fn may_fetch_images(&self, purpose: ImageUse, is_offline: bool) -> bool {
        let may_try = !is_offline || matches!(purpose, ImageUse::Opened);
        may_try && self.allows_images(purpose)
    }

    /// Says whether the settings allow fetching images, whatever the state of the network.
    pub fn allows_images(&self, purpose: ImageUse) -> bool {
        let is_polling = !self.paused;
        self.remote_images
            && match purpose {
                ImageUse::Opened => true,
                ImageUse::Decoration | ImageUse::Keeping => is_polling,
                ImageUse::Offline => is_polling && self.offline_images,
            }
    }
}

/// Parses an address to listen on, such as `127.0.0.1:8373` or `localhost:8373`. A bare port means
/// that port on loopback.
pub fn parse_listen_address(text: &str) -> Option<SocketAddr> {
    let text = text.trim().to_lowercase();
    let port = text.strip_prefix("localhost:").or(text.strip_prefix(':')).unwrap_or(&text);
    match port.parse::<u16>() {
        Ok(port) => Some(SocketAddr::from((Ipv4Addr::LOCALHOST, port))),
        Err(_) => text.parse().ok(),
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            pace: Pace::Balanced,

            paused: false,
            language: None,
            theme: ThemeChoice::System,
            fold: true,
            hide_read: false,
            oldest_first: false,
            remote_images: true,
            offline_images: false,
            image_cache_mb: 200,
            keep_days: 0,
            proxy: None,
            share_file: None,
            share_folder: None,
            serve: false,
            listen: SocketAddr::from(([127, 0, 0, 1], 8373)),
            public_url: None,
            when_away: WhenAway::Wait,
            background: false,
            compact_sidebar: None,
            hide_read_feeds: false,
            list_style: ListStyle::Comfortable,
            group_by: GroupBy::Day,
            read_on_scroll: false,
            skip_folds: false,
            serif: false,
            font: None,
            line_width: LineWidth::Medium,
            send_command: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeChoice {
    System,
    Light,
    Dark,
    HighContrast,
}

/// How often a feed is checked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Pace {
    /// The wait is learned from the feed's posting times.
    Balanced,
    /// The wait is an hour after a change, and grows to a day and then a week without one.
    Frugal,
    Every {
        minutes: u32,
    },
}

impl Pace {
    /// A fixed interval may last from ten minutes to a year, and is counted in minutes.
    const INTERVALS: std::ops::RangeInclusive<u64> = 10..=365 * 24 * 60;
}

/// The error for a text that is neither a named pace nor an allowed interval.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BadPace;

impl fmt::Display for BadPace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a pace")
    }
}

impl FromStr for Pace {
    type Err = BadPace;

    fn from_str(text: &str) -> Result<Self, BadPace> {
        match text.trim().to_lowercase().as_str() {
            "balanced" => Ok(Self::Balanced),
            "frugal" => Ok(Self::Frugal),
            interval => humantime::parse_duration(interval)
                .ok()
                .map(|duration| duration.as_secs().div_ceil(60))
                .filter(|minutes| Self::INTERVALS.contains(minutes))
                .map(|minutes| Self::Every { minutes: minutes as u32 })
                .ok_or(BadPace),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Balanced => f.write_str("balanced"),
            Self::Frugal => f.write_str("frugal"),
            // humantime would write long intervals in months of 30.44 days.
            Self::Every { minutes } if minutes % 1440 == 0 => write!(f, "{}d", minutes / 1440),
            Self::Every { minutes } => {
                humantime::format_duration(Duration::from_mins(minutes.into())).fmt(f)
            }
        }
    }
}

impl From<Pace> for String {
    fn from(pace: Pace) -> Self {
        pace.to_string()
    }
}

impl TryFrom<String> for Pace {
    type Error = BadPace;

    fn try_from(text: String) -> Result<Self, BadPace> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paces_are_read_as_people_type_them() {
        let minutes = |minutes| Ok(Pace::Every { minutes });
        assert_eq!(" Frugal ".parse(), Ok(Pace::Frugal));
        assert_eq!("30M".parse(), minutes(30));
        assert_eq!("1h 30min".parse(), minutes(90));
        assert_eq!("2 days".parse(), minutes(2880));
        for wrong in ["9m", "30", "", "-1h", "2y", "often"] {
            assert_eq!(wrong.parse::<Pace>(), Err(BadPace), "{wrong}");
        }
    }

    #[test]
    fn a_written_pace_reads_back() {
        for minutes in [10, 90, 1440, 45 * 1440, 45 * 1440 + 7] {
            let pace = Pace::Every { minutes };
            assert_eq!(pace.to_string().parse(), Ok(pace));
        }
    }
}
