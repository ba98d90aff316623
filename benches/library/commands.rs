//! The rows that need no window.

use std::{fmt::Write as _, fs, path::Path, process::Command};

use chrono::TimeDelta;

use crate::{
    Result,
    library::Library,
    process::{self, Cost},
    profile::{Profile, bytes_in},
    server::Server,
    table::{
        Unit::{CpuSeconds, Megabytes, Milliseconds, Seconds},
        percentile, row, skip,
    },
};

const REPEATS: usize = 21;

pub fn measure(library: &Library, server: &Server, profile: &Profile, compare: bool) -> Result {
    let articles = library.feeds * library.items;
    // The targets are for 1,000 feeds of 100 articles. Work on all of them may grow in proportion.
    let (more_feeds, more_articles) =
        ((library.feeds as f64 / 1e3).max(1.0), (articles as f64 / 1e5).max(1.0));

    let mut peer_seconds = None;
    match process::find("sfeed_update").and_then(|sfeed| process::find("curl").and(Ok(sfeed))) {
        Ok(_) if !compare => skip("sfeed", &"not measured: --no-sfeed")?,
        Ok(sfeed) => peer_seconds = Some(peer(&sfeed, library, server)?),
        Err(missing) => skip("sfeed", &missing)?,
    }

    let first = process::run(&mut profile.betimes(&["refresh"]))?;
    server.expect(library.feeds, "200")?;
    if profile.count("articles")? != articles {
        return Err("the first refresh did not store every article".into());
    }
    row("First refresh", first.seconds, Seconds, peer_seconds.map(|seconds| seconds / 3.0))?;
    row("  CPU", first.cpu_seconds, CpuSeconds, None)?;
    row("  peak memory", first.peak_megabytes, Megabytes, Some(150.0))?;
    row("Profile on disk", profile.megabytes()?, Megabytes, Some(250.0 * more_articles))?;

    let search = median(|round| {
        let (feed, number) = (round * library.feeds / REPEATS, round % library.items);
        let word = Library::rare_word(feed, number);
        let search =
            process::run(&mut profile.betimes(&["articles", "--json", "--search", &word]))?;
        match &serde_json::from_str::<Vec<serde_json::Value>>(&search.output)?[..] {
            [only] if only.to_string().contains(&format!("/{feed}/posts/{number}")) => Ok(search),
            _ => Err(format!("the search for {word} did not find its one article").into()),
        }
    })?;
    row("Search for a rare word", search, Milliseconds, Some(100.0))?;

    queries(library, profile)?;

    profile.let_time_pass(TimeDelta::hours(2))?;
    let second = process::run(&mut profile.betimes(&["refresh", "--all"]))?;
    server.expect(library.feeds, "304")?;
    row("Second refresh, all 304", second.cpu_seconds, CpuSeconds, Some(0.7 * more_feeds))?;

    let nothing_due = median(|_| process::run(&mut profile.betimes(&["refresh"])))?;
    server.expect(0, "200")?;
    row("Refresh with nothing due", nothing_due, Milliseconds, Some(20.0 * more_feeds))
}

/// Each for as many results as the window's first page has.
fn queries(library: &Library, profile: &Profile) -> Result {
    let tagged: Vec<String> =
        (1..library.feeds * library.items).step_by(997).map(|id| id.to_string()).collect();
    process::run(profile.betimes(&["tag", "add", "later"]).args(tagged))?;
    let [first, second, rarer] = &library.words;
    for (kind, query) in [
        ("a rarer word", rarer.clone()),
        ("a phrase of common words", format!("\"{first} {second}\"")),
        ("a phrase with a rarer word", format!("\"{first} {rarer}\"")),
        ("a common word, without another", format!("{first} -{second}")),
        ("only leaving a common word out", format!("-{first}")),
        ("OR", format!("{rarer} OR {}", Library::rare_word(0, 0))),
        ("feed: and a common word", format!("feed:\"Journal 1\" {first}")),
        ("is:, after: and a rarer word", format!("is:unread after:7d {rarer}")),
        ("before: and a common word", format!("before:2w {first}")),
        ("tag: OR a rarer word", format!("tag:later OR {rarer}")),
    ] {
        let arguments = ["articles", "--json", "--limit", "60", "--query", &query];
        row(
            &format!("Query: {kind}"),
            median(|_| process::run(&mut profile.betimes(&arguments)))?,
            Milliseconds,
            Some(100.0),
        )?;
    }
    Ok(())
}

/// In milliseconds.
fn median(run: impl Fn(usize) -> Result<Cost>) -> Result<f64> {
    percentile(50, (0..REPEATS).map(|round| Ok(run(round)?.seconds * 1e3)).collect::<Result<_>>()?)
}

/// sfeed's first update, with its default settings. Returns the seconds that it took.
fn peer(sfeed: &Path, library: &Library, server: &Server) -> Result<f64> {
    let mut config = "sfeedpath=sfeed\nfeeds() {\n".to_owned();
    for feed in 0..library.feeds {
        writeln!(config, "feed {feed} {}", library.url(feed))?;
    }
    fs::write(library.folder.join("sfeedrc"), config + "}\n")?;
    let mut update = Command::new(sfeed);
    let cost =
        process::run(update.arg("sfeedrc").current_dir(&library.folder).env("no_proxy", "*"))?;
    server.expect(library.feeds, "200")?;
    let stored = library.folder.join("sfeed");
    row("sfeed: first refresh, with no index", cost.seconds, Seconds, None)?;
    row("  CPU", cost.cpu_seconds, CpuSeconds, None)?;
    row("  on disk", bytes_in(&stored)? as f64 / 1e6, Megabytes, None)?;
    // Or writing it to the disk would slow what is measured next.
    fs::remove_dir_all(stored)?;
    Ok(cost.seconds)
}
