//! Takes a feed's personal keys out of an article that leaves Betimes.
//!
//! Publishers put the reader's key into links and episodes, and a relative address inherits it from
//! the feed's own.

use url::{Position, Url};

use crate::model::{
    Article, Block, Content, Highlight, Link, PersonalKeys, Span, TextQuote, TextRole, unstyled,
    without_login,
};

/// This replaces each word of a text that holds a key.
const OMITTED: &str = "…";

/// Returns what replaces a word, with the white space that ends it.
fn omitted(word: &str) -> String {
    OMITTED.to_owned() + &word[word.trim_end().len()..]
}

pub struct Redaction {
    keys: PersonalKeys,
    feed: Url,
}

impl Redaction {
    /// Prepares to keep `keys`, which belong to the feed at `feed`, from being written.
    pub fn new(feed: &Url, keys: PersonalKeys) -> Self {
        Self { keys, feed: feed.clone() }
    }

    /// Returns the address without the parameters that hold a key. Returns `None` if it would still
    /// give one away, or if it only leads back to the feed, as `href="#"` does in an article with
    /// no link.
    pub fn address(&self, url: &Url) -> Option<Url> {
        if url[..Position::AfterQuery] == self.feed[..Position::AfterQuery] {
            return None;
        }
        let mut url = without_login(url);
        if self.keys.appear_in_address(&url) {
            let is_harmless = |pair: &&str| !self.keys.appear_in_query(pair);
            let pairs = url.query().unwrap_or_default().split('&').filter(is_harmless);
            let query = pairs.collect::<Vec<_>>().join("&");
            url.set_query((!query.is_empty()).then_some(&query));
        }
        (!self.keys.appear_in_address(&url)).then_some(url)
    }

    pub fn text(&self, text: &str) -> String {
        let words = text.split_inclusive(char::is_whitespace);
        let redact = |word: &str| {
            if self.keys.appear_in(word) { omitted(word) } else { word.to_owned() }
        };
        words.map(redact).collect()
    }

    /// Redacts everything in the article but its body, which [`Self::blocks`] is for.
    pub fn article(&self, article: &Article) -> Article {
        let mut article = article.clone();
        article.url = article.url.and_then(|url| self.address(&url));
        article.headline.title = self.text(&article.headline.title);
        article.headline.excerpt = self.text(&article.headline.excerpt);
        article.author = article.author.map(|author| self.text(&author));
        article.body.enclosures.retain_mut(|file| self.keep(&mut file.url));
        article
    }

    /// Redacts a highlight's text and note. Its surroundings are dropped, since they may end in the
    /// middle of a key.
    pub fn highlight(&self, highlight: &Highlight) -> Highlight {
        let mut redacted = highlight.clone();
        redacted.passage.quote = TextQuote::bare(&self.passage(&highlight.passage.quote));
        redacted.note = highlight.note.as_ref().map(|note| self.text(note));
        redacted
    }

    /// Redacts a passage, whose first and last words may be pieces of a key that goes on around it.
    fn passage(&self, TextQuote { before, text, after }: &TextQuote) -> String {
        let lead = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let tail = after.split(char::is_whitespace).next().unwrap_or_default();
        let words: Vec<&str> = text.split_inclusive(char::is_whitespace).collect();
        let redact = |(index, word): (usize, &&str)| {
            let lead = if index == 0 { lead } else { "" };
            let tail = if index + 1 == words.len() { tail } else { "" };
            let whole = format!("{lead}{word}{tail}");
            if whole != *word && self.keys.appear_partly_in(&whole) {
                omitted(word)
            } else {
                self.text(word)
            }
        };
        words.iter().enumerate().map(redact).collect()
    }

    /// Redacts a body. Every block keeps its index, because links within the article refer to
    /// indexes.
    pub fn blocks(&self, blocks: &[Block]) -> Vec<Block> {
        let mut blocks = blocks.to_vec();
        for block in &mut blocks {
            if let Some(words) = self.content(&mut block.content) {
                let span = Span { text: words, ..Span::default() };
                block.content = Content::Text(TextRole::Paragraph, vec![span]);
            }
        }
        blocks
    }

    /// Redacts content in place. Returns the words to show instead, if it cannot be written at all.
    fn content(&self, content: &mut Content) -> Option<String> {
        match content {
            Content::Text(_, spans) => self.spans(spans),
            Content::Table(table) => {
                table.rows.iter_mut().flatten().for_each(|cell| self.spans(&mut cell.spans));
            }
            Content::Image(image) => {
                self.link(&mut image.link);
                image.alt = self.text(&image.alt);
                image.title = self.text(&image.title);
                return (!self.keep(&mut image.url)).then(|| image.alt.clone());
            }
            Content::Embed(embed) => {
                embed.title = self.text(&embed.title);
                embed.picture = embed.picture.take().and_then(|url| self.address(&url));
                return (!self.keep(&mut embed.url)).then(|| embed.title.clone());
            }
            Content::Rule => {}
        }
        None
    }

    fn spans(&self, spans: &mut [Span]) {
        // A key could hide in a formula's markup, or in its line across several spans.
        for line in spans.chunk_by_mut(Span::shares_formula_with) {
            let Some(formula) = line[0].formula.clone() else { continue };
            let text = unstyled(line);
            let forms = [&text, &formula.mathml].into_iter().chain(&formula.tex);
            if forms.into_iter().any(|form| self.text(form) != *form) {
                line.fill(Span::default());
                line[0].text = text;
            }
        }
        for span in spans {
            span.text = self.text(&span.text);
            self.link(&mut span.link);
        }
    }

    fn link(&self, link: &mut Option<Link>) {
        if let Some(Link::Away(url)) = link {
            *link = self.address(url).map(|url| Link::Away(url.into()));
        }
    }

    /// Redacts the address in place, and says whether anything is left of it.
    fn keep(&self, url: &mut Url) -> bool {
        let Some(redacted) = self.address(url) else { return false };
        *url = redacted;
        true
    }
}
