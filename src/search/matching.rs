//! Decides which documents of a segment have a search's words.
//!
//! Each step narrows a sorted list of documents. Unlike tantivy's own queries, that is as cheap for
//! one document as it should be, which lets a list stop as soon as its page is full.

use tantivy::{
    DocId, DocSet, InvertedIndexReader, SegmentReader,
    postings::{Postings, SegmentPostings, TermInfo},
    schema::{Field, IndexRecordOption},
};

use super::{
    Result,
    documents::{ANYWHERE, AUTHOR, TITLE},
};
use crate::model::{Phrase, Search, SearchField, Terms};

/// A search that has only words, and no filters.
#[derive(Debug, Clone)]
pub enum WordQuery {
    Phrase { field: Field, terms: Vec<String>, is_prefix: bool },
    Not(Box<WordQuery>),
    All(Vec<WordQuery>),
    Any(Vec<WordQuery>),
}

impl WordQuery {
    /// Returns `None` if the search has a filter, or no words.
    pub fn of(search: &Search) -> Option<Self> {
        if !search.has_words() {
            return None;
        }
        let each = |parts: &[Search]| parts.iter().map(Self::of).collect::<Option<Vec<_>>>();
        Some(match search {
            Search::Phrase(Phrase { words, part, is_prefix }) => Self::Phrase {
                field: match part {
                    Some(SearchField::Title) => TITLE,
                    Some(SearchField::Author) => AUTHOR,
                    None => ANYWHERE,
                },
                terms: Terms::of(words).map(|term| words[term].to_owned()).collect(),
                is_prefix: *is_prefix,
            },
            Search::Filter(_) => return None,
            Search::Not(inner) => Self::Not(Box::new(Self::of(inner)?)),
            Search::All(parts) => Self::all(each(parts)?),
            Search::Any(parts) => Self::Any(each(parts)?),
        })
    }

    /// Returns the query for all the parts. Those that must read positions go last, when the fewest
    /// documents are left.
    pub fn all(mut parts: Vec<Self>) -> Self {
        parts.sort_by_key(Self::reads_positions);
        Self::All(parts)
    }

    fn reads_positions(&self) -> bool {
        match self {
            Self::Phrase { terms, .. } => terms.len() > 1,
            Self::Not(inner) => inner.reads_positions(),
            Self::All(parts) | Self::Any(parts) => parts.iter().any(Self::reads_positions),
        }
    }

    /// Returns those of `docs` that match. Both lists are in ascending order.
    pub(super) fn narrow(&self, segment: &SegmentReader, docs: Vec<DocId>) -> Result<Vec<DocId>> {
        if docs.is_empty() {
            return Ok(docs);
        }
        match self {
            Self::Phrase { field, terms, is_prefix } => {
                let index = segment.inverted_index(*field)?;
                let mut places = Vec::new();
                for (at, term) in terms.iter().enumerate() {
                    let may_go_on = *is_prefix && at + 1 == terms.len();
                    places.push(if may_go_on {
                        terms_starting_with(&index, term)?
                    } else {
                        Vec::from_iter(index.terms().get(term)?)
                    });
                }
                having_phrase(&index, &places, docs)
            }
            Self::Not(inner) => inner.exclude(segment, docs),
            Self::All(parts) => {
                parts.iter().try_fold(docs, |docs, part| part.narrow(segment, docs))
            }
            Self::Any(parts) => {
                let unmatched = parts
                    .iter()
                    .try_fold(docs.clone(), |docs, part| part.exclude(segment, docs))?;
                Ok(without(docs, &unmatched))
            }
        }
    }

    /// Returns those of `docs` that do not match.
    fn exclude(&self, segment: &SegmentReader, docs: Vec<DocId>) -> Result<Vec<DocId>> {
        let matching = self.narrow(segment, docs.clone())?;
        Ok(without(docs, &matching))
    }
}

/// Takes `subset` out of `docs`. Both are in ascending order.
fn without(mut docs: Vec<DocId>, subset: &[DocId]) -> Vec<DocId> {
    let mut subset = subset.iter().peekable();
    docs.retain(|doc| subset.next_if_eq(&doc).is_none());
    docs
}

fn terms_starting_with(index: &InvertedIndexReader, prefix: &str) -> Result<Vec<TermInfo>> {
    let mut terms = index.terms().range().ge(prefix).into_stream()?;
    let mut found = Vec::new();
    while terms.advance() && terms.key().starts_with(prefix.as_bytes()) {
        found.push(terms.value().clone());
    }
    Ok(found)
}

/// Returns the documents that have a phrase. `places` lists the terms that may stand at each place
/// of the phrase.
fn having_phrase(
    index: &InvertedIndexReader,
    places: &[Vec<TermInfo>],
    mut docs: Vec<DocId>,
) -> Result<Vec<DocId>> {
    let mut rarest_first: Vec<_> = places.iter().collect();
    rarest_first.sort_by_key(|terms| terms.iter().map(|term| term.doc_freq).sum::<u32>());
    for terms in rarest_first {
        docs = having_any(index, terms, docs)?;
        if docs.is_empty() {
            return Ok(docs);
        }
    }
    if places.len() == 1 {
        return Ok(docs);
    }

    let with_positions = |term: &TermInfo| {
        index.read_postings_from_terminfo(term, IndexRecordOption::WithFreqsAndPositions)
    };
    let mut cursors: Vec<Vec<SegmentPostings>> = Vec::new();
    for terms in places {
        cursors.push(terms.iter().map(with_positions).collect::<std::io::Result<_>>()?);
    }
    // Each position is moved to where the phrase would end, so those of a match are equal.
    let mut ends = Vec::new();
    let mut other_ends = Vec::new();
    docs.retain(|doc| {
        for (distance_to_end, postings) in cursors.iter_mut().rev().enumerate() {
            if distance_to_end == 0 {
                read_positions(postings, *doc, 0, &mut ends);
            } else {
                read_positions(postings, *doc, distance_to_end as u32, &mut other_ends);
                ends.retain(|end| other_ends.binary_search(end).is_ok());
            }
            if ends.is_empty() {
                return false;
            }
        }
        true
    });
    Ok(docs)
}

/// Replaces `positions` with those of the terms in `doc`, each increased by `offset`.
fn read_positions(
    postings: &mut [SegmentPostings],
    doc: DocId,
    offset: u32,
    positions: &mut Vec<u32>,
) {
    positions.clear();
    for of_term in postings {
        if first_from(of_term, doc) == doc {
            of_term.append_positions_with_offset(offset, positions);
        }
    }
}

fn having_any(
    index: &InvertedIndexReader,
    terms: &[TermInfo],
    mut docs: Vec<DocId>,
) -> Result<Vec<DocId>> {
    let mut has_term = vec![false; docs.len()];
    for term in terms {
        let mut postings = index.read_postings_from_terminfo(term, IndexRecordOption::Basic)?;
        let mut at = 0;
        while let Some(&doc) = docs.get(at) {
            let next = first_from(&mut postings, doc);
            if next == doc {
                has_term[at] = true;
                at += 1;
            } else {
                // The documents rise by at least one each, which bounds how far away `next` can be.
                let near = &docs[at..docs.len().min(at + (next - doc) as usize)];
                at += near.partition_point(|doc| *doc < next);
            }
        }
    }
    let mut has_term = has_term.into_iter();
    docs.retain(|_| has_term.next() == Some(true));
    Ok(docs)
}

/// Moves on to the first document from `doc` on that has the term, and returns it.
fn first_from(postings: &mut SegmentPostings, doc: DocId) -> DocId {
    if postings.doc() < doc { postings.seek(doc) } else { postings.doc() }
}
