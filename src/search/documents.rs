//! Turns articles into the index's documents.

use tantivy::{
    Index, IndexBuilder, IndexSettings, TantivyDocument,
    schema::{FAST, Field, INDEXED, IndexRecordOption, Schema, TextFieldIndexing, TextOptions},
    tokenizer::{Token, TokenStream, Tokenizer, TokenizerManager},
};

use crate::{
    model::{ArticleId, Terms, fold_for_search},
    parse::searchable_texts,
};

/// The fields are numbered in the order in which [`index_builder`] adds them.
pub const ID: Field = Field::from_field_id(0);
/// This field repeats the title and the author, so that a phrase is looked up only once.
pub const ANYWHERE: Field = Field::from_field_id(1);
pub const TITLE: Field = Field::from_field_id(2);
pub const AUTHOR: Field = Field::from_field_id(3);
pub const ID_NAME: &str = "id";
const TOKENIZER_NAME: &str = "terms";
const ROOM_FOR_TITLES: usize = 256;

/// The parts of an article in which words are looked for.
#[derive(Debug, Clone)]
pub struct ArticleText {
    pub id: ArticleId,
    /// The title that is shown, and that of a later version which is not, such as a retraction.
    pub titles: Vec<String>,
    pub author: Option<String>,
    /// The HTML that the feed gave, and the full text if that has been fetched.
    pub bodies: Vec<String>,
    /// The notes and the highlighted passages, which an edit may have taken out of the bodies.
    pub highlights: Vec<String>,
}

impl ArticleText {
    pub(super) fn bytes(&self) -> usize {
        self.titles.iter().chain(&self.bodies).chain(&self.highlights).map(String::len).sum()
    }

    /// Makes the document. Each text is a value of its own, so that no phrase spans two of them.
    pub(super) fn document(&self) -> TantivyDocument {
        // Thousands of documents may wait for the writer, so none should have to double its size.
        let mut document = TantivyDocument::with_capacity(self.bytes() + ROOM_FOR_TITLES);
        document.add_i64(ID, self.id.0);
        let titles = self.titles.iter().map(|title| (TITLE, title));
        for (field, text) in titles.chain(self.author.iter().map(|author| (AUTHOR, author))) {
            let folded = fold_for_search(text);
            document.add_text(field, &folded);
            document.add_text(ANYWHERE, &folded);
        }
        for text in self.bodies.iter().flat_map(|html| searchable_texts(html)) {
            document.add_text(ANYWHERE, fold_for_search(&text));
        }
        for text in &self.highlights {
            document.add_text(ANYWHERE, fold_for_search(text));
        }
        document
    }
}

pub fn index_builder() -> IndexBuilder {
    // Results are listed by date and never ranked, so the lengths of fields are not needed.
    let indexing = TextFieldIndexing::default()
        .set_tokenizer(TOKENIZER_NAME)
        .set_fieldnorms(false)
        .set_index_option(IndexRecordOption::WithFreqsAndPositions);
    let mut schema = Schema::builder();
    schema.add_i64_field(ID_NAME, FAST | INDEXED);
    for name in ["anywhere", "title", "author"] {
        schema.add_text_field(name, TextOptions::default().set_indexing_options(indexing.clone()));
    }
    let settings =
        IndexSettings { docstore_compress_dedicated_thread: false, ..IndexSettings::default() };
    Index::builder().schema(schema.build()).settings(settings).tokenizers(tokenizers())
}

pub fn tokenizers() -> TokenizerManager {
    // Tantivy asks for its default tokenizer even for the numeric field.
    let tokenizers = TokenizerManager::default();
    tokenizers.register(TOKENIZER_NAME, TermTokenizer::default());
    tokenizers
}

/// Gives tantivy the [`Terms`] of a text that has already been folded.
#[derive(Clone, Default)]
struct TermTokenizer {
    token: Token,
}

struct TermStream<'a> {
    text: &'a str,
    terms: Terms<'a>,
    token: &'a mut Token,
}

impl Tokenizer for TermTokenizer {
    type TokenStream<'a> = TermStream<'a>;

    fn token_stream<'a>(&'a mut self, text: &'a str) -> TermStream<'a> {
        self.token.reset();
        TermStream { text, terms: Terms::of(text), token: &mut self.token }
    }
}

impl TokenStream for TermStream<'_> {
    fn advance(&mut self) -> bool {
        let Some(term) = self.terms.next() else { return false };
        // A token that has been reset has the position before zero.
        self.token.position = self.token.position.wrapping_add(1);
        self.token.text.clear();
        self.token.text.push_str(&self.text[term]);
        true
    }

    fn token(&self) -> &Token {
        self.token
    }

    fn token_mut(&mut self) -> &mut Token {
        self.token
    }
}
