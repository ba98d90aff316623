//! Implements the commands that list, show, send and mark articles.

use super::{
    arguments::{self, ArticlesOptions, Markup},
    error::{CommandError, Result},
    feeds, highlights, indexing, json,
    output::{self, say, shortened},
    tags,
};
use crate::{
    clock::now,
    desktop::send::SendCommand,
    engine::{ArticleFormat, Change, Engine, LoadedArticle},
    i18n::{Describe, format, t, versions},
    model::{ArticleId, Enclosure, Headline, Mark, Query, Search, Settings},
    parse::page::plain_text,
};

const ROWS_BY_DEFAULT: usize = 50;
/// The JSON listing loads this many articles at a time, so that few bodies are in memory at once.
const ARTICLES_PER_CHUNK: usize = 200;

pub async fn list(engine: &Engine, options: ArticlesOptions) -> Result {
    let ArticlesOptions { feed, unread, starred, hidden, search, query, tag, limit, json } =
        options;
    let parsed = query.map(|text| Search::parse(&text, format::local_date(now()))).transpose();
    let parsed = parsed.map_err(|fault| CommandError::Message(fault.describe()))?;
    let searches = search.as_deref().map(Search::plain).into_iter().chain(parsed);
    let feeds = feeds::find(engine, feed.as_slice()).await?;
    let query = Query {
        feeds: feed.is_some().then_some(feeds),
        unread,
        starred,
        hidden,
        tag: tag.as_deref().map(tags::named).transpose()?,
        search: Some(Search::All(searches.collect())),
        ..Query::default()
    };
    if query.has_words() {
        indexing::catch_up(engine, output::warn).await;
    }
    if json {
        stream_json(engine, &engine.articles().ids(query, limit).await?).await
    } else {
        print_table(engine, query, limit).await
    }
}

/// Prints a JSON array with one article on each line.
async fn stream_json(engine: &Engine, ids: &[ArticleId]) -> Result {
    let mut separator = "\n";
    output::write(b"[")?;
    for chunk in ids.chunks(ARTICLES_PER_CHUNK) {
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
    // Asking for one more row tells whether the default limit has cut the list short.
    let mut ids = engine.articles().ids(query, limit.or(Some(ROWS_BY_DEFAULT + 1))).await?;
    let is_cut = limit.is_none() && ids.len() > ROWS_BY_DEFAULT;
    ids.truncate(limit.unwrap_or(ROWS_BY_DEFAULT));
    print_headlines(engine, &engine.articles().headlines(ids).await?).await?;
    if is_cut {
        output::warn(&t!("cli-more-articles", count = ROWS_BY_DEFAULT));
    }
    Ok(())
}

pub async fn print_headlines(engine: &Engine, headlines: &[Headline]) -> Result {
    if headlines.is_empty() {
        return say(&t!("cli-no-articles"));
    }
    let overview = engine.overviews().load().await?;
    let now = now();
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
            format::listed(headline.date, now),
            shortened(overview.title(headline.feed_id), 20),
            shortened(title(headline), 72),
        ]
    });
    say(&output::table([heading].into_iter().chain(rows)))
}

pub fn title(headline: &Headline) -> &str {
    if headline.title.is_empty() { &headline.excerpt } else { &headline.title }
}

pub async fn show(engine: &Engine, id: i64, version: Option<u32>, markup: Markup) -> Result {
    let loaded = engine.articles().open_version(ArticleId(id), version).await?;
    let format = match markup {
        Markup::Text => return print_article(&loaded),
        Markup::Markdown => ArticleFormat::Markdown,
        Markup::Html => ArticleFormat::Html,
    };
    output::document(&loaded.document(format, &t!("source-highlights")))
}

pub async fn send(engine: &Engine, ids: &[i64], settings: &Settings) -> Result {
    let line = settings.send_command.as_deref().ok_or_else(|| t!("cli-no-send-command"));
    let command = line.and_then(SendCommand::parse).map_err(CommandError::Message)?;
    let mut articles = Vec::new();
    for id in ids {
        articles.push(engine.articles().open(ArticleId(*id)).await?);
    }
    articles.iter().try_for_each(|loaded| command.run(loaded)).map_err(CommandError::Message)
}

fn print_article(loaded: &LoadedArticle) -> Result {
    let LoadedArticle { article, blocks, feed_title, .. } = loaded;
    let headline = &article.headline;
    let date = format::published(article, now());
    let byline = [Some(feed_title.as_str()), article.author.as_deref(), Some(&date)];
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
        (!headline.tags.is_empty()).then(|| t!("show-tags", names = format::tags(&headline.tags))),
        headline.hidden_by.as_ref().map(|text| t!("hidden-by-rule", text = text)),
        versions::note(loaded, now()),
        loaded.full_text_fault.map(|fault| fault.describe()),
    ];
    let enclosures = article.body.enclosures.iter().map(enclosure_line);
    let foot: Vec<String> = enclosures.chain(facts.into_iter().flatten()).collect();
    let parts = [head.join("\n").trim().to_owned(), plain_text(blocks), foot.join("\n")];
    let mut parts: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.extend(loaded.highlights.iter().map(highlights::described));
    say(&output::wrapped(&parts.join("\n\n"), ""))
}

fn enclosure_line(Enclosure { url, media_type, bytes }: &Enclosure) -> String {
    let facts = [Some(url.to_string()), media_type.clone(), bytes.map(format::size)];
    t!("cli-enclosure", facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

pub async fn mark(engine: &Engine, mark: arguments::MarkArgument, mut ids: Vec<i64>) -> Result {
    let mark = match mark {
        arguments::MarkArgument::Read => Mark::Read(true),
        arguments::MarkArgument::Unread => Mark::Read(false),
        arguments::MarkArgument::Starred => Mark::Starred(true),
        arguments::MarkArgument::Unstarred => Mark::Starred(false),
        arguments::MarkArgument::Hidden => Mark::Hidden(true),
        arguments::MarkArgument::Unhidden => Mark::Hidden(false),
    };
    ids.sort_unstable();
    ids.dedup();
    engine.changes().make(Change::Mark(ids.iter().copied().map(ArticleId).collect(), mark)).await?;
    keep_cached_pictures(engine).await;
    say(&t!("cli-marked", count = ids.len()))
}

/// Keeps the cached pictures of newly kept articles now, since the cache may lose them
/// before the next refresh. Errors are ignored, because that refresh takes up whatever fails here.
pub async fn keep_cached_pictures(engine: &Engine) {
    engine.media().keep_cached_pictures().await.ok();
}

pub async fn full_text(engine: &Engine, id: i64) -> Result {
    output::progress(&t!("cli-progress-fetching"));
    engine.media().fetch_full_text(ArticleId(id)).await?;
    say(&t!("cli-full-text", id = id.to_string()))
}
