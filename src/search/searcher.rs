//! Finds the articles that have a search's words.

use std::{ops::RangeInclusive, sync::Arc};

use tantivy::{
    DocId, DocSet, SegmentReader, TERMINATED, Term, columnar::Column, directory::RamDirectory,
    schema::IndexRecordOption,
};

use super::{
    ArticleText, Result, WordQuery, catching_panics,
    documents::{ID, ID_NAME, index_builder},
};
use crate::model::ArticleId;

/// Up to this many matches are listed, to be looked up and sorted. With more, walking the list in
/// its order meets a page of them sooner.
const FEW_MATCHES: usize = 4_000;
/// After this many questions about single articles of a segment, all its matches are found at once.
const MOST_SINGLE_TESTS: u32 = 16;
/// This only sets the size of the first hash table of a segment in memory, which grows as needed.
const SMALL_MEMORY_BUDGET: usize = 1 << 20;

/// A part of an index, which is on the disk or in memory.
#[derive(Clone)]
pub struct Segment {
    reader: SegmentReader,
    ids: Column<i64>,
    /// The articles that have changed since the segment was written, in ascending order. It finds
    /// none of them.
    outdated: Arc<[ArticleId]>,
}

impl Segment {
    pub(super) fn new(reader: SegmentReader) -> Result<Self> {
        Ok(Self { ids: reader.fast_fields().i64(ID_NAME)?, reader, outdated: Arc::default() })
    }

    /// Indexes the articles in memory. There must be at least one.
    pub fn in_memory(articles: &[ArticleText]) -> Result<Self> {
        let mut writer = index_builder()
            .single_segment_index_writer(RamDirectory::create(), SMALL_MEMORY_BUDGET)?;
        for article in articles {
            writer.add_document(article.document())?;
        }
        let segments = writer.finalize()?.searchable_segments()?;
        Self::new(SegmentReader::open(&segments[0])?)
    }

    fn id_range(&self) -> RangeInclusive<ArticleId> {
        ArticleId(self.ids.min_value())..=ArticleId(self.ids.max_value())
    }

    /// Returns the matching articles in ascending order.
    fn matches(&self, query: &WordQuery) -> Result<Vec<ArticleId>> {
        self.matches_among(query, (0..self.reader.max_doc()).collect())
    }

    fn is_match(&self, query: &WordQuery, id: ArticleId) -> Result<bool> {
        let term = Term::from_field_i64(ID, id.0);
        let index = self.reader.inverted_index(ID)?;
        // An edited article has a document for each of its versions, of which one is not deleted.
        let mut docs = Vec::new();
        if let Some(mut postings) = index.read_postings(&term, IndexRecordOption::Basic)? {
            while postings.doc() != TERMINATED {
                docs.push(postings.doc());
                postings.advance();
            }
        }
        Ok(!self.matches_among(query, docs)?.is_empty())
    }

    fn matches_among(&self, query: &WordQuery, docs: Vec<DocId>) -> Result<Vec<ArticleId>> {
        let mut ids: Vec<ArticleId> = (query.narrow(&self.reader, docs)?.into_iter())
            .filter(|doc| !self.reader.is_deleted(*doc))
            .filter_map(|doc| self.ids.first(doc).map(ArticleId))
            .filter(|id| self.outdated.binary_search(id).is_err())
            .collect();
        ids.sort_unstable();
        Ok(ids)
    }
}

/// The words of the articles as they are in one snapshot of the database.
pub struct Searcher {
    segments: Vec<Segment>,
    unsearched: usize,
}

impl Searcher {
    /// Combines the `stored` index, in which the sorted `outdated` articles no longer count, with
    /// `recent` segments for what it lacks. `unsearched` articles are in neither.
    pub fn new(
        mut stored: Vec<Segment>,
        outdated: &[ArticleId],
        recent: &[Segment],
        unsearched: usize,
    ) -> Self {
        let outdated: Arc<[ArticleId]> = outdated.into();
        for segment in &mut stored {
            segment.outdated = Arc::clone(&outdated);
        }
        stored.extend_from_slice(recent);
        Self { segments: stored, unsearched }
    }

    /// Returns the number of articles that no search finds, because they have yet to be indexed.
    pub fn unsearched(&self) -> usize {
        self.unsearched
    }

    pub fn find(&self, query: WordQuery) -> Result<Matches> {
        let mut count = 0;
        let mut segments = Vec::new();
        for segment in &self.segments {
            let mut matches = None;
            if count <= FEW_MATCHES {
                count += matches.insert(catching_panics(|| segment.matches(&query))?).len();
            }
            segments.push(SegmentMatches {
                id_range: segment.id_range(),
                segment: segment.clone(),
                matches,
                single_tests: 0,
            });
        }
        Ok(if count <= FEW_MATCHES {
            Matches::Few(segments.into_iter().filter_map(|it| it.matches).flatten().collect())
        } else {
            Matches::Many(ManyMatches { query, segments })
        })
    }
}

pub enum Matches {
    Few(Vec<ArticleId>),
    Many(ManyMatches),
}

/// Matches that are too many to list. They are worked out only as far as they are asked about.
pub struct ManyMatches {
    query: WordQuery,
    segments: Vec<SegmentMatches>,
}

struct SegmentMatches {
    id_range: RangeInclusive<ArticleId>,
    segment: Segment,
    /// All the segment's matches in ascending order, once they have been found.
    matches: Option<Vec<ArticleId>>,
    single_tests: u32,
}

impl ManyMatches {
    pub fn contains(&mut self, id: ArticleId) -> Result<bool> {
        for segment in self.segments.iter_mut().filter(|it| it.id_range.contains(&id)) {
            if catching_panics(|| segment.contains(&self.query, id))? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl SegmentMatches {
    fn contains(&mut self, query: &WordQuery, id: ArticleId) -> Result<bool> {
        let matches = match &self.matches {
            Some(matches) => matches,
            None if self.single_tests < MOST_SINGLE_TESTS => {
                self.single_tests += 1;
                return self.segment.is_match(query, id);
            }
            None => self.matches.insert(self.segment.matches(query)?),
        };
        Ok(matches.binary_search(&id).is_ok())
    }
}
