//! Checks the reading of HTML, as an article's body and as a page that names feeds.

use std::collections::HashSet;

use super::{assert_in_proportion, assert_one_line, assert_web_without_login, private_address};
use crate::{
    exchange::{ArticleFormat, write_article},
    model::{
        Article, ArticleId, Block, Body, Content, FeedId, Headline, Link, Span, Table, Time,
        address_key, is_openable, is_web, unstyled,
    },
    parse::{NormalizedBody, html_to_text, page, preview_text, searchable_texts},
};

/// No block of text may be longer, since it would be slow to lay out.
const LONGEST_BLOCK_BYTES: usize = 8100;
/// An exported article may hold only these elements and attributes, none of which runs anything.
const EXPORTED_ELEMENTS: &str = "html meta title style a blockquote br code dd details div dl em \
    h1 h2 h3 h4 h5 h6 hr img li ol p pre s strong b sub summary sup table tbody td th tr u ul";
const EXPORTED_ATTRIBUTES: &str =
    "alt charset class colspan content dir href name open src title type value";

pub fn check(bytes: &[u8]) {
    let html = String::from_utf8_lossy(bytes).into_owned();
    let body = Body { html, base: Some(private_address()), ..Body::default() };

    let blocks = page::blocks(&body);
    for block in &blocks {
        check_block(block, &blocks);
    }
    assert_in_proportion(blocks.iter().map(|block| text_of(block).len()).sum(), bytes);
    assert!(blocks.first().is_none_or(|first| !first.continues));
    if body.html.contains("<pre") {
        let highlighted = page::display_blocks(&body);
        assert!(highlighted.iter().map(text_of).eq(blocks.iter().map(text_of)));
    }
    assert!(page::text_with_links(&blocks).len() >= page::plain_text(&blocks).len());

    let text = html_to_text(&body.html);
    text.lines().for_each(assert_one_line);
    assert!(!text.contains("\n\n") && text.trim() == text, "{text:?}");
    assert_in_proportion(text.len(), bytes);
    assert_in_proportion(preview_text(&body.html, &text).len(), bytes);
    for text in searchable_texts(&body.html) {
        assert_in_proportion(text.len(), bytes);
    }

    // A body that comes again unchanged is never taken for an edit.
    let normalized = NormalizedBody::of(&body);
    assert!(normalized.reads_like(&normalized) && !normalized.lacks_most_of(&normalized));

    check_footnotes(&blocks);
    check_export(body, &blocks);
    check_discovery(bytes);
    check_lists(bytes);
}

fn text_of(block: &Block) -> String {
    match &block.content {
        Content::Text(_, spans) => unstyled(spans),
        Content::Table(table) => {
            table.rows.iter().flatten().map(|cell| unstyled(&cell.spans)).collect()
        }
        Content::Image(image) => format!("{}{}", image.alt, image.title),
        Content::Embed(embed) => embed.title.clone(),
        Content::Rule => String::new(),
    }
}

fn check_block(block: &Block, all: &[Block]) {
    if let Some(picture) = block.picture().filter(|url| !url.as_str().starts_with("data:image/")) {
        assert_web_without_login(picture);
    }
    match &block.content {
        Content::Text(_, spans) => {
            assert!((1..=LONGEST_BLOCK_BYTES).contains(&unstyled(spans).len()));
            check_spans(spans, all);
        }
        Content::Image(image) => {
            assert_one_line(&image.alt);
            assert_one_line(&image.title);
            check_link(image.link.as_ref(), all);
        }
        Content::Embed(embed) => {
            assert_one_line(&embed.title);
            assert_web_without_login(&embed.url);
        }
        Content::Table(table) => check_table(table, all),
        Content::Rule => {}
    }
}

fn check_footnotes(blocks: &[Block]) {
    let marks = page::footnote_marks(blocks);
    for note in marks.iter().take(20).filter_map(|mark| page::footnote(blocks, &marks, mark)) {
        assert_eq!(note.blocks.len(), note.origins.len());
        assert!(note.origins.iter().all(|origin| *origin < blocks.len()));
    }
}

fn check_table(table: &Table, all: &[Block]) {
    assert!(!table.rows.is_empty());
    for row in &table.rows {
        assert_eq!(row.iter().map(|cell| cell.columns).sum::<usize>(), table.columns.len());
        for cell in row {
            assert_ne!(cell.columns, 0);
            check_spans(&cell.spans, all);
        }
    }
}

fn check_spans(spans: &[Span], all: &[Block]) {
    let is_unprintable = |c: char| c.is_control() && c != '\n' && c != '\t';
    for span in spans {
        assert!(!span.text.is_empty() && !span.text.contains(is_unprintable), "{span:?}");
        check_link(span.link.as_ref(), all);
    }
}

fn check_link(link: Option<&Link>, all: &[Block]) {
    match link {
        Some(Link::Away(url)) => assert!(is_openable(url) && url.password().is_none(), "{url}"),
        Some(Link::Anchor(index)) => assert!(*index < all.len()),
        Some(Link::Moment(_)) => panic!("only an episode's notes lead to moments"),
        None => {}
    }
}

fn check_export(body: Body, blocks: &[Block]) {
    let headline = Headline {
        id: ArticleId(1),
        feed_id: FeedId(1),
        title: "Tides".to_owned(),
        excerpt: String::new(),
        date: Time::UNIX_EPOCH,
        read: false,
        starred: false,
        hidden: false,
        hidden_by: None,
        listened: None,
        tags: Vec::new(),
        twins: Vec::new(),
    };
    let article =
        Article { headline, url: None, author: None, published: None, body, is_full_text: false };
    let export = |format| write_article(format, &article, "Harbour", blocks, Vec::new());
    assert!(export(ArticleFormat::Markdown).starts_with("# Tides\n"));

    let is_among = |names: &str, name: &str| names.split(' ').any(|known| known == name);
    for node in page::fragment(&export(ArticleFormat::Html)).root().descendants_it() {
        let Some(name) = node.node_name() else { continue };
        if &*name == "math" || node.ancestors_it(None).any(|around| around.has_name("math")) {
            let runs =
                |name: &str| name.starts_with("on") || ["href", "src", "style"].contains(&name);
            assert!(name.starts_with('m') || &*name == "none", "{name}");
            assert!(!node.attrs().iter().any(|attribute| runs(&attribute.name.local)));
            continue;
        }
        assert!(is_among(EXPORTED_ELEMENTS, &name), "{name}");
        for attribute in node.attrs() {
            assert!(is_among(EXPORTED_ATTRIBUTES, &attribute.name.local), "{attribute:?}");
        }
    }
}

fn check_lists(bytes: &[u8]) {
    let page = page::ListingPage::parse(bytes, None, &private_address(), Time::UNIX_EPOCH);
    assert_one_line(&page.title().unwrap_or_default());
    let proposed = page.lists().unwrap_or_default();
    // What the user is shown is what the stored selector finds later.
    for list in &proposed {
        assert_eq!(page.list(&list.selector).as_ref(), Ok(list));
    }
    let first_line = String::from_utf8_lossy(bytes).lines().next().unwrap_or_default().to_owned();
    let typed = ["*", &first_line].map(|selector| page.list(selector));
    for list in proposed.iter().chain(typed.iter().flatten()) {
        let mut seen = HashSet::new();
        for entry in &list.entries {
            let url = entry.url.as_ref().expect("a link");
            assert_web_without_login(url);
            assert!(seen.insert(url) && !entry.title.is_empty(), "{entry:?}");
            assert_one_line(&entry.title);
            assert_in_proportion(entry.body.html.len(), bytes);
            entry.body.details.pictures.iter().for_each(assert_web_without_login);
        }
    }
}

fn check_discovery(bytes: &[u8]) {
    let links = page::discover(bytes, None, &private_address(), &[]);
    let mut seen = HashSet::new();
    for feed in &links.feeds {
        assert!(is_web(&feed.url) && seen.insert(address_key(&feed.url)), "{feed:?}");
        assert_one_line(feed.title.as_deref().unwrap_or_default());
    }
    assert!(links.feeds.is_sorted_by_key(page::FeedLink::is_of_comments));
    links.refresh.iter().for_each(assert_web_without_login);
    assert_one_line(&page::error_page_message(bytes, None).unwrap_or_default());
}
