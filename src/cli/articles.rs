//! Listing, reading and marking articles.

use super::{
    arguments::{self, Articles},
    feeds, json,
    output::{self, say, shortened},
    stop::Result,
};
use crate::{
    clock::now,
    engine::{Change, Engine, Reading},
    i18n::{format, t},
    model::{ArticleId, Enclosure, Headline, Mark, Query, Search},
    parse::page::plain_text,
};

const ROWS_BY_DEFAULT: usize = 50;
/// Articles whose bodies are in memory at once.
const CHUNK: usize = 200;

pub async fn list(engine: &Engine, options: Articles) -> Result {
    let Articles { feed, unread, starred, hidden, search, limit, json } = options;
    let feeds = feeds::find(engine, feed.as_slice()).await?;
    let query = Query {
        feeds: feed.is_some().then_some(feeds),
        unread,
        starred,
        hidden,
        search: search.map(|text| Search { text, as_typed: false }),
        ..Query::default()
    };
    if json {
        stream_json(engine, &engine.articles().ids(query, limit).await?).await
    } else {
        print_table(engine, query, limit).await
    }
}

/// An article to a line.
async fn stream_json(engine: &Engine, ids: &[ArticleId]) -> Result {
    let mut separator = "\n";
    output::write(b"[")?;
    for chunk in ids.chunks(CHUNK) {
        let mut lines = String::new();
        for (article, text) in engine.articles().with_text(chunk.to_vec()).await? {
            lines += std::mem::replace(&mut separator, ",\n");
            lines += &output::escaped_json(&json::article(&article, &text).to_string());
        }
        output::write(lines.as_bytes())?;
    }
    say(if ids.is_empty() { "]" } else { "\n]" })
}

async fn print_table(engine: &Engine, query: Query, limit: Option<usize>) -> Result {
    // One more tells whether the default has cut the list short.
    let mut ids = engine.articles().ids(query, limit.or(Some(ROWS_BY_DEFAULT + 1))).await?;
    let is_cut = limit.is_none() && ids.len() > ROWS_BY_DEFAULT;
    ids.truncate(limit.unwrap_or(ROWS_BY_DEFAULT));
    if ids.is_empty() {
        return say(&t!("cli-no-articles"));
    }
    let (headlines, overview, now) =
        (engine.articles().headlines(ids).await?, engine.overviews().load().await?, now());
    let heading = [
        t!("cli-column-id"),
        String::new(),
        t!("cli-column-date"),
        t!("cli-column-feed"),
        t!("cli-column-title"),
    ];
    let rows = headlines.iter().map(|headline| {
        let marks =
            [if headline.read { " " } else { "•" }, if headline.starred { "★" } else { "" }];
        [
            headline.id.to_string(),
            marks.concat(),
            format::brief(headline.date, now),
            shortened(overview.title(headline.feed_id), 20),
            shortened(title(headline), 72),
        ]
    });
    say(&output::table([heading].into_iter().chain(rows)))?;
    if is_cut {
        output::warn(&t!("cli-more-articles", count = ROWS_BY_DEFAULT));
    }
    Ok(())
}

fn title(headline: &Headline) -> &str {
    if headline.title.is_empty() { &headline.excerpt } else { &headline.title }
}

pub async fn show(engine: &Engine, id: i64) -> Result {
    let Reading { article, blocks, .. } = engine.articles().open(ArticleId(id)).await?;
    let (overview, headline) = (engine.overviews().load().await?, &article.headline);
    let date = format::published(&article, now());
    let byline = [Some(overview.title(headline.feed_id)), article.author.as_deref(), Some(&date)];
    let head = [
        headline.title.clone(),
        byline.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        article.url.as_ref().map(ToString::to_string).unwrap_or_default(),
    ];
    let details = &article.body.details;
    let facts = [
        details.seconds.map(|seconds| t!("show-duration", duration = format::duration(seconds))),
        (!details.categories.is_empty())
            .then(|| t!("show-categories", names = details.categories.join(", "))),
        details.comments.as_ref().map(|url| t!("show-comments", address = url.as_str())),
    ];
    let enclosures = article.body.enclosures.iter().map(enclosure_line);
    let foot: Vec<String> = enclosures.chain(facts.into_iter().flatten()).collect();
    let parts = [head.join("\n").trim().to_owned(), plain_text(&blocks), foot.join("\n")];
    let parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    say(&output::wrapped(&parts.join("\n\n"), ""))
}

fn enclosure_line(Enclosure { url, media_type, bytes }: &Enclosure) -> String {
    let facts = [Some(url.to_string()), media_type.clone(), bytes.map(format::size)];
    t!("cli-enclosure", facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

pub async fn mark(engine: &Engine, mark: arguments::Mark, mut ids: Vec<i64>) -> Result {
    let mark = match mark {
        arguments::Mark::Read => Mark::Read(true),
        arguments::Mark::Unread => Mark::Read(false),
        arguments::Mark::Starred => Mark::Starred(true),
        arguments::Mark::Unstarred => Mark::Starred(false),
        arguments::Mark::Hidden => Mark::Hidden(true),
        arguments::Mark::Unhidden => Mark::Hidden(false),
    };
    ids.sort_unstable();
    ids.dedup();
    engine.changes().make(Change::Mark(ids.iter().copied().map(ArticleId).collect(), mark)).await?;
    say(&t!("cli-marked", count = ids.len()))
}

pub async fn full_text(engine: &Engine, id: i64) -> Result {
    output::progress(&t!("cli-progress-fetching"));
    engine.media().fetch_full_text(ArticleId(id)).await?;
    say(&t!("cli-full-text", id = id.to_string()))
}
