//! Keeps the index in its folder.
//!
//! Nothing stays open between calls. A search therefore sees what any process has committed, and
//! the mapped files leave the process's memory when it ends.

use std::{fs, io, path::PathBuf};

use serde::{Deserialize, Serialize};
use tantivy::{
    Directory, Index, IndexMeta, SegmentReader, Term,
    directory::META_LOCK,
    indexer::{IndexWriterOptions, LogMergePolicy, NoMergePolicy},
};

use super::{
    ArticleText, FORMAT, IndexError, IndexProgress, Result, Segment, catching_panics,
    documents::{ID, index_builder, tokenizers},
};
use crate::model::ArticleId;

/// The writer commits after this many bytes of HTML, which bounds its memory and the work that a
/// crash loses.
const BYTES_PER_COMMIT: usize = 11 << 20;
/// This is enough for the words of one commit, which then make one segment.
const MEMORY_BUDGET: usize = 32 << 20;
/// Larger segments are never merged. Each segment adds little to a search, while merging large ones
/// would take seconds and much memory.
const LARGEST_MERGED_SEGMENT: usize = 3_000;

/// What is stored with each commit.
#[derive(Serialize, Deserialize)]
struct Payload {
    format: u32,
    progress: IndexProgress,
}

fn progress_in(meta: &IndexMeta) -> Option<IndexProgress> {
    let payload: Payload = serde_json::from_str(meta.payload.as_deref()?).ok()?;
    (payload.format == FORMAT).then_some(payload.progress)
}

/// Says whether tantivy gives its files such a name. The folder may be a link to a place where the
/// user keeps other files, and those must never be deleted.
fn is_index_file(name: &str) -> bool {
    const SEGMENT_ID_LENGTH: usize = 32;
    let is_of_segment = name.split_once('.').is_some_and(|(id, _)| {
        id.len() == SEGMENT_ID_LENGTH && id.bytes().all(|digit| digit.is_ascii_hexdigit())
    });
    let kinds = [".idx", ".pos", ".term", ".store", ".fast", ".fieldnorm", ".del"];
    name == ".managed.json" || is_of_segment && kinds.iter().any(|kind| name.ends_with(kind))
}

/// Some changes to the index. The articles in `removed` lose their words before any are added.
#[derive(Default)]
pub struct IndexBatch {
    pub removed: Vec<ArticleId>,
    pub added: Vec<ArticleText>,
}

/// The folder of an index. Any number of processes may read it, but the caller must see to it that
/// only one writes.
pub struct IndexFolder(PathBuf);

impl IndexFolder {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }

    /// Returns `None` if there is no index that this version can use.
    pub fn progress(&self) -> Option<IndexProgress> {
        progress_in(&Index::open_in_dir(&self.0).ok()?.load_metas().ok()?)
    }

    /// Opens the latest commit, or returns `None` if there is no index that this version can use.
    pub fn open(&self) -> Result<Option<(IndexProgress, Vec<Segment>)>> {
        catching_panics(|| {
            let Ok(index) = Index::open_in_dir(&self.0) else { return Ok(None) };
            // The lock keeps a writer from deleting files meanwhile. It cannot be taken on a
            // read-only disk, where there is no writer either.
            let _lock = index.directory().acquire_lock(&META_LOCK);
            let meta = index.load_metas()?;
            let Some(progress) = progress_in(&meta) else { return Ok(None) };
            let open = |meta| Segment::new(SegmentReader::open(&index.segment(meta))?);
            Ok(Some((progress, meta.segments.into_iter().map(open).collect::<Result<_>>()?)))
        })
    }

    /// Reads the whole index, and returns whether a file is missing or differs from its checksum.
    pub fn is_damaged(&self) -> bool {
        let has_bad_checksum = || Ok(!Index::open_in_dir(&self.0)?.validate_checksum()?.is_empty());
        match self.open() {
            Ok(Some(_)) => catching_panics(has_bad_checksum).unwrap_or(true),
            Ok(None) => false,
            Err(_) => true,
        }
    }

    /// Returns the bytes that the index takes on the disk.
    pub fn size(&self) -> u64 {
        let files = fs::read_dir(&self.0).into_iter().flatten().flatten();
        files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
    }

    /// Replaces the index with an empty one. The folder itself stays, and so keeps its permissions.
    pub fn clear(&self) -> Result<()> {
        // This file names all the others, so without it nobody opens half an index.
        match fs::remove_file(self.0.join("meta.json")) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
        for file in fs::read_dir(&self.0)? {
            let file = file?;
            if file.file_name().to_str().is_some_and(is_index_file) {
                fs::remove_file(file.path())?;
            }
        }
        index_builder().create_in_dir(&self.0)?;
        Ok(())
    }

    /// Opens the index for writing, and deletes the files that an interrupted writer has left.
    pub fn writer(&self) -> Result<IndexWriter> {
        let mut index = Index::open_in_dir(&self.0)?;
        index.set_tokenizers(tokenizers());
        let options = IndexWriterOptions::builder()
            .memory_budget_per_thread(MEMORY_BUDGET)
            .num_worker_threads(1)
            .num_merge_threads(1)
            .build();
        let inner = index.writer_with_options(options)?;
        let mut policy = LogMergePolicy::default();
        policy.set_max_docs_before_merge(LARGEST_MERGED_SEGMENT);
        // Segments whose sizes are within a factor of eight are merged with each other.
        policy.set_min_layer_size(100);
        policy.set_level_log_size(3.0);
        inner.set_merge_policy(Box::new(policy));
        inner.garbage_collect_files().wait()?;
        Ok(IndexWriter { inner, uncommitted_bytes: 0 })
    }

    /// Rewrites the segments that still hold the words of deleted or edited articles.
    pub fn erase_removed_words(&self) -> Result<()> {
        let segments = Index::open_in_dir(&self.0)?.searchable_segment_metas()?;
        let outdated: Vec<_> = segments.iter().filter(|segment| segment.has_deletes()).collect();
        if outdated.is_empty() {
            return Ok(());
        }
        let mut writer = self.writer()?.inner;
        writer.set_merge_policy(Box::new(NoMergePolicy));
        for segment in outdated {
            writer.merge(&[segment.id()]).wait()?;
        }
        writer.garbage_collect_files().wait()?;
        Ok(writer.wait_merging_threads()?)
    }
}

/// Changes the index. Dropping it loses what has not been committed.
pub struct IndexWriter {
    inner: tantivy::IndexWriter,
    uncommitted_bytes: usize,
}

impl IndexWriter {
    /// Applies a batch that brings the index to `progress`, and commits if enough has gathered.
    pub fn apply(&mut self, batch: &IndexBatch, progress: IndexProgress) -> Result<()> {
        for id in &batch.removed {
            self.inner.delete_term(Term::from_field_i64(ID, id.0));
        }
        for article in &batch.added {
            self.inner.add_document(article.document())?;
            self.uncommitted_bytes += article.bytes();
        }
        if self.uncommitted_bytes >= BYTES_PER_COMMIT { self.commit(progress) } else { Ok(()) }
    }

    /// Commits, and waits for the merges that follow from that.
    pub fn finish(mut self, progress: IndexProgress) -> Result<()> {
        self.commit(progress)?;
        Ok(self.inner.wait_merging_threads()?)
    }

    fn commit(&mut self, progress: IndexProgress) -> Result<()> {
        let payload = serde_json::to_string(&Payload { format: FORMAT, progress })
            .map_err(|error| IndexError(error.to_string()))?;
        let mut commit = self.inner.prepare_commit()?;
        commit.set_payload(&payload);
        commit.commit()?;
        self.uncommitted_bytes = 0;
        Ok(())
    }
}
