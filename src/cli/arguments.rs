//! Defines the commands and their options. The doc comments are the help text. A command with
//! subcommands defines them in its own module.

use std::{net::SocketAddr, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::{
    accounts::AccountTask,
    farms::FarmTask,
    highlights::HighlightTask,
    rules::RuleTask,
    tags::TagTask,
    values::{self, FeedPace},
};

/// A polite feed reader that tells you when it will check each feed, and why
#[derive(Parser)]
#[command(
    name = "betimes",
    version,
    max_term_width = 100,
    override_usage = "betimes [OPTIONS] <COMMAND>\n       betimes [OPTIONS] [ADDRESS|FILE]",
    after_help = "With no command, Betimes opens its window. An address or a list file opens it to \
        add that feed or import that list.\n\n\
        FEED is a feed's id, its address, or an unambiguous part of its title."
)]
pub struct Arguments {
    #[command(flatten)]
    pub location: ProfileLocation,
    /// Run without a window, until Betimes is launched again
    #[arg(long)]
    pub background: bool,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

/// The other way to call Betimes, kept apart so that a mistyped command is still an error.
#[derive(Parser)]
pub struct Launch {
    #[command(flatten)]
    pub location: ProfileLocation,
    pub argument: String,
}

#[derive(Args)]
pub struct ProfileLocation {
    /// Keep the whole profile in this folder
    #[arg(long, global = true, env = "BETIMES_DATA_DIR", value_name = "DIR", display_order = 100)]
    #[arg(hide_env_values = true)]
    pub data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
pub enum CliCommand {
    #[command(flatten)]
    Task(Task),
    /// Replace the profile with a backup, keeping a copy of what it replaces
    Restore { file: PathBuf },
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    #[command(hide = true)]
    Manual,
}

// These commands need an open profile.
#[derive(Subcommand)]
pub enum Task {
    /// Subscribe to a feed, or to the first feed that a page links to
    #[command(override_usage = "betimes add [OPTIONS] <URL>")]
    Add(AddOptions),
    /// Unsubscribe, keeping starred, tagged and highlighted articles
    Remove {
        #[arg(value_name = "FEED", required_unless_present_any = ["dead", "stale"])]
        feeds: Vec<String>,
        /// Remove every feed that is gone, or has failed for 30 days
        #[arg(long, conflicts_with = "feeds")]
        dead: bool,
        /// Remove every feed whose newest article is over a year old
        #[arg(long, conflicts_with = "feeds")]
        stale: bool,
    },
    /// Stop checking a feed
    Pause {
        #[arg(value_name = "FEED", required = true)]
        feeds: Vec<String>,
    },
    /// Check a paused, dormant or gone feed again
    Resume {
        #[arg(value_name = "FEED", required = true)]
        feeds: Vec<String>,
    },
    /// Take a feed's warning away until its trouble changes
    Dismiss {
        #[arg(value_name = "FEED", required = true)]
        feeds: Vec<String>,
        /// Show the warning again
        #[arg(long)]
        undo: bool,
    },
    /// Change one feed's title, folder, pace, login or switches
    #[command(override_usage = "betimes set <FEED> <OPTIONS>")]
    Set {
        feed: String,
        #[command(flatten)]
        changes: FeedChangeOptions,
    },
    /// Read the page of a feed's site, and use the feed that it now declares
    Repair {
        feed: String,
        /// Only say what was found
        #[arg(long)]
        dry_run: bool,
    },
    /// List every feed with its next check and the reason for it
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Explain when a feed is checked next, and why
    Why {
        feed: String,
        /// Print JSON
        #[arg(long)]
        json: bool,
        /// Print a note on how the publisher could save bandwidth
        #[arg(long, conflicts_with = "json")]
        for_publisher: bool,
    },
    /// Check the feeds, farms and accounts that are due
    Refresh(RefreshOptions),
    /// Keep checking feeds as they come due, until Ctrl-C
    Watch,
    /// List or search articles, newest first
    Articles(ArticlesOptions),
    /// Print one article
    Show {
        id: i64,
        #[arg(long, ignore_case = true, default_value = "text")]
        format: Markup,
        /// One of the versions that the versions command lists
        #[arg(long, value_name = "N")]
        version: Option<u32>,
    },
    /// List the versions of an article that its publisher has edited
    Versions {
        id: i64,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Hand articles to the command that the send-command setting names
    Send {
        #[arg(value_name = "ID", required = true)]
        ids: Vec<i64>,
    },
    /// Tag articles. A tagged article is kept as a starred one is
    #[command(subcommand)]
    Tag(TagTask),
    /// Highlight passages and write notes on them. A highlighted article is kept as a starred one is
    #[command(subcommand)]
    Highlight(HighlightTask),
    /// Mark articles. Read and unread also reach the same article in other feeds
    Mark {
        #[arg(ignore_case = true)]
        mark: MarkArgument,
        #[arg(value_name = "ID", required = true)]
        ids: Vec<i64>,
    },
    /// Fetch an article's page and keep its main text as the body
    Fulltext { id: i64 },
    /// Mark, star, tag or hide articles as they arrive
    #[command(subcommand)]
    Rule(RuleTask),
    /// Take the feeds of an XSAF or OPML list, another reader's database, or its starred articles
    Import {
        #[arg(value_name = "FILE|URL")]
        source: String,
        /// Also take other feeds of sites that you already follow
        #[arg(long)]
        all: bool,
        /// Start with everything read
        #[arg(long)]
        read: bool,
        /// Say what would happen, and change nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Write your subscriptions as XSAF or OPML, your starred articles as JSON, or your highlights as Markdown
    Export(ExportOptions),
    /// Sync with Miniflux, FreshRSS and other servers
    #[command(subcommand)]
    Account(AccountTask),
    /// Follow autoblog farms
    #[command(subcommand)]
    Farm(FarmTask),
    /// Write recent articles as one feed, with an item for each source and day
    Digest {
        /// Standard output if left out
        file: Option<PathBuf>,
    },
    /// Serve /?export and /digest.xml, until Ctrl-C
    Serve {
        /// An IP address and a port, or only a port [default: the listen setting]
        #[arg(long, value_name = "ADDR", value_parser = values::listen)]
        listen: Option<SocketAddr>,
        /// Only this folder, with those inside it [default: the share-folder setting]
        #[arg(long)]
        folder: Option<String>,
    },
    /// Show or change settings
    Config {
        key: Option<String>,
        #[arg(allow_negative_numbers = true)]
        value: Option<String>,
    },
    /// Copy the whole profile into one file
    Backup { file: PathBuf },
}

#[derive(Args)]
pub struct AddOptions {
    /// The address of a feed or a page. It may hold a login, as user:password@host
    #[arg(required_unless_present = "private")]
    pub url: Option<String>,
    /// A folder, such as News/Local
    #[arg(long)]
    pub folder: Option<String>,
    /// Subscribe on this account's server, which then checks the feed
    #[arg(long, conflicts_with = "user")]
    pub account: Option<String>,
    /// Follow the page itself, by the list of articles that Betimes finds on it
    #[arg(long, conflicts_with = "account")]
    pub page: bool,
    /// With --page, the articles or their links, in place of the list that Betimes finds
    #[arg(long, value_name = "CSS", requires = "page")]
    pub selector: Option<String>,
    /// A title in place of the feed's own
    #[arg(long)]
    pub title: Option<String>,
    /// Log in as this user. The password is asked for, or read from standard input
    #[arg(long)]
    pub user: Option<String>,
    /// true keeps the feed out of XSAF lists and the digest, and false shares it [default: shared unless it seems to be private]
    #[arg(long, value_name = "BOOL", num_args = 0..=1)]
    #[expect(clippy::option_option, reason = "how clap tells a bare flag from none")]
    pub private: Option<Option<String>>,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct RefreshOptions {
    /// Set your own pace aside, but not what publishers ask for
    #[arg(long)]
    pub all: bool,
    /// You are about to read: also check the feeds that have a fair chance of news
    #[arg(long)]
    pub reading: bool,
    /// You are away: check only what cannot wait for you
    #[arg(long)]
    pub away: bool,
    /// Check these now, unless their server has asked for a pause
    #[arg(value_name = "FEED")]
    pub feeds: Vec<String>,
}

#[derive(Args)]
#[group(required = true)]
pub struct FeedChangeOptions {
    /// A new address, which must prove to be a feed. Articles, marks and options stay
    #[arg(long)]
    pub url: Option<String>,
    /// Find the list of articles anew on the page that is followed, or on the one at --url
    #[arg(long)]
    pub page: bool,
    /// Follow the page by these articles or links. This implies --page
    #[arg(long, value_name = "CSS")]
    pub selector: Option<String>,
    /// A title; an empty one goes back to the feed's own
    #[arg(long)]
    pub title: Option<String>,
    /// A folder, such as News/Local; an empty one is the top level
    #[arg(long)]
    pub folder: Option<String>,
    /// default, balanced, frugal, or an interval such as 30m or 6h
    #[arg(long, value_parser = values::feed_pace)]
    pub pace: Option<FeedPace>,
    /// Ignore the publisher's hints about when to check
    #[arg(long, value_name = "BOOL", value_parser = values::switch)]
    pub ignore_hints: Option<bool>,
    /// true keeps the feed out of XSAF lists and the digest, and false shares it
    #[arg(long, value_name = "BOOL", value_parser = values::switch)]
    pub private: Option<bool>,
    /// Fetch the page of each new article, while the window or watch runs
    #[arg(long, value_name = "BOOL", value_parser = values::switch)]
    pub full_text: Option<bool>,
    /// Show a desktop notification of new articles
    #[arg(long, value_name = "BOOL", value_parser = values::switch)]
    pub notify: Option<bool>,
    /// Keep the feed out of the window's Unread and Today
    #[arg(long, value_name = "BOOL", value_parser = values::switch)]
    pub muted: Option<bool>,
    /// Mark unread articles read this many days after their arrival; 0 or off is never
    #[arg(long, value_name = "N", value_parser = values::days, allow_negative_numbers = true)]
    pub expire_days: Option<u32>,
    /// Log in as this user. The password is asked for, or read from standard input
    #[arg(long)]
    pub user: Option<String>,
    /// Forget the login. The feed is still not shared, unless you say so
    #[arg(long, conflicts_with = "user")]
    pub no_login: bool,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "independent flags")]
pub struct ArticlesOptions {
    /// Only this feed's
    #[arg(long)]
    pub feed: Option<String>,
    /// Only unread ones
    #[arg(long)]
    pub unread: bool,
    /// Only starred ones
    #[arg(long)]
    pub starred: bool,
    /// Only hidden ones, which are otherwise left out
    #[arg(long)]
    pub hidden: bool,
    /// Only those with all these words, whatever their case and accents
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub search: Option<String>,
    /// Only those that match: words, "a phrase", -word, OR, (brackets), feed:, folder:, tag:,
    /// author:, title:, is:unread|read|starred|unstarred|tagged|highlighted|hidden, before:DATE, after:DATE
    #[arg(long, allow_hyphen_values = true)]
    pub query: Option<String>,
    /// Only those with this tag
    #[arg(long, value_name = "NAME")]
    pub tag: Option<String>,
    /// At most this many [default: 50, or all with --json]
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct ExportOptions {
    /// Standard output if left out
    pub file: Option<PathBuf>,
    /// [default: opml for a file ending in .opml or .xml, else xsaf]
    #[arg(long, ignore_case = true)]
    pub format: Option<FormatArgument>,
    /// Only this folder, with those inside it
    #[arg(long)]
    pub folder: Option<String>,
    /// Only this feed; may be given several times
    #[arg(long = "feed", value_name = "FEED")]
    pub feeds: Vec<String>,
    /// Write your starred articles instead, in Google Reader's JSON
    #[arg(long, conflicts_with_all = ["format", "folder", "feeds"])]
    pub starred: bool,
    /// Write your highlights and notes instead, as Markdown
    #[arg(long, conflicts_with_all = ["format", "folder", "feeds", "starred"])]
    pub highlights: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Markup {
    Text,
    #[value(alias = "md")]
    Markdown,
    Html,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MarkArgument {
    Read,
    Unread,
    Starred,
    Unstarred,
    Hidden,
    Unhidden,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum FormatArgument {
    Xsaf,
    Opml,
}
