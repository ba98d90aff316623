//! Writes one article as a Markdown or HTML file of its own.

use super::{html, markdown};
use crate::model::{Article, Block, Content, Link, Span, TextRole};

const STYLE: &str = "body{max-width:38em;margin:2em auto;padding:0 1em;font:1.1em/1.6 sans-serif}\
    img{max-width:100%}pre{overflow-x:auto}td,th{padding:.3em .6em}:root{color-scheme:light dark}";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ArticleFormat {
    Markdown,
    Html,
}

impl ArticleFormat {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Markdown => "md",
            Self::Html => "html",
        }
    }
}

pub(super) fn line(role: TextRole, text: &str, link: Option<Link>) -> Block {
    let content = Content::Text(role, vec![Span { text: text.into(), link, ..Span::default() }]);
    Block { content, within: Vec::new(), right_to_left: false, continues: false }
}

fn address(url: &url::Url) -> Block {
    line(TextRole::Paragraph, url.as_str(), Some(Link::Away(url.clone().into())))
}

/// Returns the lines under an article's title: its feed, author and day, and its address.
pub(super) fn byline(article: &Article, feed: &str) -> Vec<Block> {
    let day = article
        .date_without_time()
        .unwrap_or(article.published.unwrap_or(article.headline.date).date_naive())
        .to_string();
    let facts = [Some(feed), article.author.as_deref(), Some(&day)];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let mut lines = vec![line(TextRole::Paragraph, &facts, None)];
    lines.extend(article.url.as_ref().map(address));
    lines
}

/// Writes the article whose body is `blocks`, and then `appendix`. Pictures are linked where they are
/// published.
pub fn write_article(
    format: ArticleFormat,
    article: &Article,
    feed: &str,
    blocks: &[Block],
    appendix: Vec<Block>,
) -> String {
    let title = &article.headline.title;
    let heading = (!title.is_empty()).then(|| line(TextRole::Heading(1), title, None));
    let is_shown = |url: &url::Url| {
        blocks.iter().any(|block| {
            block.picture() == Some(url)
                || matches!(&block.content, Content::Embed(embed) if embed.url == *url)
        })
    };
    let files = article.body.enclosures.iter().map(|file| &file.url).filter(|url| !is_shown(url));
    let all: Vec<Block> = heading
        .into_iter()
        .chain(byline(article, feed))
        .chain(blocks.iter().cloned())
        .chain(files.map(address))
        .chain(appendix)
        .collect();
    match format {
        ArticleFormat::Markdown => markdown::write(&all) + "\n",
        ArticleFormat::Html => format!(
            "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n\
             <title>{}</title>\n<style>{STYLE}</style>\n</head>\n<body>\n{}\n</body>\n</html>\n",
            html::escaped(if title.is_empty() { feed } else { title }),
            html::write(&all)
        ),
    }
}
