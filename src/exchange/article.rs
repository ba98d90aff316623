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

fn line(role: TextRole, text: &str, link: Option<Link>) -> Block {
    let content = Content::Text(role, vec![Span { text: text.into(), link, ..Span::default() }]);
    Block { content, within: Vec::new(), right_to_left: false, continues: false, is_target: false }
}

/// Writes the article whose body is `blocks`. Pictures are linked where they are published.
pub fn write_article(
    format: ArticleFormat,
    article: &Article,
    feed: &str,
    blocks: &[Block],
) -> String {
    let title = &article.headline.title;
    let day = article
        .date_without_time()
        .unwrap_or(article.published.unwrap_or(article.headline.date).date_naive());
    let byline = [Some(feed), article.author.as_deref(), Some(&day.to_string())]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" · ");
    let address = |url: &url::Url| {
        line(TextRole::Paragraph, url.as_str(), Some(Link::Away(url.clone().into())))
    };
    let head = [
        (!title.is_empty()).then(|| line(TextRole::Heading(1), title, None)),
        Some(line(TextRole::Paragraph, &byline, None)),
        article.url.as_ref().map(address),
    ];
    let is_shown = |url: &url::Url| {
        blocks.iter().any(|block| {
            block.picture() == Some(url)
                || matches!(&block.content, Content::Embed(embed) if embed.url == *url)
        })
    };
    let files = article.body.enclosures.iter().map(|file| &file.url).filter(|url| !is_shown(url));
    let all: Vec<Block> = head
        .into_iter()
        .flatten()
        .chain(blocks.iter().cloned())
        .chain(files.map(address))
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
