//! The rows of the window, which is used as a person would and watched from outside.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use chrono::TimeDelta;

use crate::{
    Result,
    display::{Display, Pane, Sample},
    library::Library,
    process::{Running, wait_for},
    profile::Profile,
    server::Server,
    table::{
        Unit::{CpuSeconds, Megabytes, Milliseconds, Seconds},
        percentile, row, skip,
    },
};

const STARTS: usize = 5;
const ARTICLES_READ: usize = 1_000;
const FEEDS_VISITED: usize = 100;
const SEARCHES: usize = 5;
const SCROLL_STEPS: usize = 200;
const OVER_A_FEED: &str = "mousemove 24 257";
const OVER_THE_LIST: &str = "mousemove 440 720";
/// Between inputs, so that the rest of one frame is never taken for the next.
const BREATH: Duration = Duration::from_millis(15);
/// For what is not being timed to come to rest.
const REST: Duration = Duration::from_millis(500);

pub fn measure(library: &Library, server: &Server, profile: &Profile) -> Result {
    if library.feeds < 2 * FEEDS_VISITED || library.items < 20 {
        return skip("The window", &"not measured: it needs 200 feeds of 20 articles");
    }
    let display = Display::start(&library.folder)?;
    let starts = (0..STARTS).map(|_| Ok(start(&display, profile)?.1)).collect::<Result<_>>()?;
    row("Start to a usable window", percentile(50, starts)? / 1e3, Seconds, Some(0.5))?;

    let (window, _) = start(&display, profile)?;
    // There is no window manager to give it the keyboard.
    display.send("search --onlyvisible --name Betimes windowfocus")?;
    display.send(OVER_THE_LIST)?;
    sleep(REST);
    read(&display, &window)?;
    switch_feeds(&display)?;
    search(&display, &library.common_word)?;
    let frames = repeat(SCROLL_STEPS, || scroll(&display))?;
    row("Scroll: a frame, p95", percentile(95, frames)?, Milliseconds, Some(33.0))?;
    refresh(&display, library, server, profile)?;
    row("Memory after that refresh", window.resident_megabytes()?, Megabytes, Some(100.0))?;
    if profile.cached_pictures() == 0 {
        return Err("the window loaded no picture".into());
    }
    mark_all_read(&display, profile)
}

fn key(name: &str) -> String {
    format!("key --delay 0 {name}")
}

/// Also gives the milliseconds until the feeds and the articles were both listed.
fn start(display: &Display, profile: &Profile) -> Result<(Running, f64)> {
    display.watch(Pane::List, Instant::now(), |list| !list.is_full_of_text())?;
    let mut command = profile.betimes(&[]);
    command.env("DISPLAY", &display.name).env("ICED_BACKEND", "tiny-skia");
    let began = Instant::now();
    let window = Running(command.env_remove("WAYLAND_DISPLAY").spawn()?);
    display.watch(Pane::List, began, Sample::is_full_of_text)?;
    Ok((window, display.watch(Pane::Sidebar, began, Sample::is_full_of_text)?))
}

fn repeat(times: usize, mut step: impl FnMut() -> Result<f64>) -> Result<Vec<f64>> {
    (0..times).map(|_| step().inspect(|_| sleep(BREATH))).collect()
}

fn read(display: &Display, window: &Running) -> Result {
    let next_article = || {
        let (before, began) = (display.sample(Pane::Article)?, Instant::now());
        display.send(&key("j"))?;
        display.watch(Pane::Article, began, |now| now.has_text() && now.replaces(&before))
    };
    next_article()?;
    // Long enough for the window to have saved its layout.
    sleep(6 * REST);
    row("Memory with an article open", window.resident_megabytes()?, Megabytes, Some(100.0))?;
    let before = window.cpu_seconds()?;
    sleep(Duration::from_secs(10));
    row("Idle for 10 s", window.cpu_seconds()? - before, CpuSeconds, Some(0.1))?;

    let mut switches = repeat(ARTICLES_READ / 2, next_article)?;
    let halfway = window.resident_megabytes()?;
    switches.extend(repeat(ARTICLES_READ / 2, next_article)?);
    let after = window.resident_megabytes()?;
    row("Memory after reading 1,000 articles", after, Megabytes, Some(100.0))?;
    row("  growth over the last 500", after - halfway, Megabytes, Some(5.0))?;
    row("Switch article, p95", percentile(95, switches)?, Milliseconds, Some(33.0))
}

fn switch_feeds(display: &Display) -> Result {
    display.time(&format!("{OVER_A_FEED} click 1"), Pane::List)?;
    display.send(OVER_THE_LIST)?;
    sleep(REST);
    let switches = repeat(FEEDS_VISITED, || display.time(&key("J"), Pane::List))?;
    row("Switch feed, p95", percentile(95, switches)?, Milliseconds, Some(33.0))?;
    sleep(REST);
    let to_all = display.time(&key("4"), Pane::List)?;
    row("Switch to all articles", to_all, Milliseconds, Some(50.0))
}

/// With a letter too many the word finds nothing, so the results of deleting it are plain to see.
fn search(display: &Display, word: &str) -> Result {
    display.send(&key("slash"))?;
    sleep(REST);
    display.send(&format!("type {word}"))?;
    let searches = repeat(SEARCHES, || {
        display.send(&key("z"))?;
        display.watch(Pane::List, Instant::now(), |list| !list.is_full_of_text())?;
        sleep(REST);
        display.time(&key("BackSpace"), Pane::List)
    })?;
    display.send(&key("Escape"))?;
    sleep(REST);
    row("Search for a common word", percentile(50, searches)?, Milliseconds, Some(100.0))
}

/// One notch of the wheel over the list, always downwards, so that every row is a new one.
fn scroll(display: &Display) -> Result<f64> {
    display.time("click --delay 0 5", Pane::List)
}

/// Every feed is due and has new articles. Only frames between its first and last answer count.
fn refresh(display: &Display, library: &Library, server: &Server, profile: &Profile) -> Result {
    library.publish(1)?;
    server.forget_answers()?;
    profile.let_time_pass(TimeDelta::days(2))?;
    wait_for("the refresh to begin", || Ok(server.answers()? > 0))?;
    let (mut frames, deadline) = (Vec::new(), Instant::now() + Duration::from_mins(30));
    while server.answers()? < library.feeds && Instant::now() < deadline {
        frames.extend(repeat(1, || scroll(display))?);
    }
    sleep(4 * REST);
    server.expect(library.feeds, "200")?;
    row("Scroll during a refresh: a frame, p95", percentile(95, frames)?, Milliseconds, Some(33.0))
}

/// Measures until the list shows its articles as read, and until the marks are stored.
fn mark_all_read(display: &Display, profile: &Profile) -> Result {
    display.time(&key("1"), Pane::List)?;
    sleep(REST);
    let unread = profile.count("articles WHERE NOT read")?;
    let before = display.sample(Pane::List)?;
    let began = Instant::now();
    display.send(&key("A"))?;
    let time = display.watch(Pane::List, began, |now| now.differs_from(&before))?;
    wait_for("the marks", || Ok(profile.count("articles WHERE hidden = 0 AND read = 0")? == 0))?;
    let stored = began.elapsed().as_secs_f64() * 1e3;
    row(&format!("Mark all read ({unread} articles): shown"), time, Milliseconds, Some(100.0))?;
    row("  stored", stored, Milliseconds, None)
}
