//! Implements `betimes versions`, which lists the versions of an article.

use chrono::SecondsFormat;
use serde_json::{Value, json};

use super::{
    error::Result,
    output::{self, say, shortened},
};
use crate::{
    clock::now,
    engine::Engine,
    i18n::{format, t},
    model::{ArticleId, Version},
};

pub async fn list(engine: &Engine, id: i64, as_json: bool) -> Result {
    let versions = engine.articles().versions(ArticleId(id)).await?;
    if as_json {
        return output::json(&versions.iter().map(json).collect());
    }
    let heading =
        [t!("cli-column-version"), t!("cli-column-seen"), t!("cli-column-title"), String::new()];
    let rows = versions.iter().map(|version| {
        [
            version.number.to_string(),
            format::date_time(version.seen, now()),
            shortened(&version.title, 72),
            if version.is_shown { t!("cli-version-shown") } else { String::new() },
        ]
    });
    say(&output::table([heading].into_iter().chain(rows)))
}

fn json(version: &Version) -> Value {
    json!({
        "number": version.number,
        "seen": version.seen.to_rfc3339_opts(SecondsFormat::Secs, true),
        "title": version.title,
        "shown": version.is_shown,
    })
}
