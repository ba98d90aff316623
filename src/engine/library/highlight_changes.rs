//! Adds and removes highlights and edits their notes, and works out the change that takes each back.

use super::{
    edits::{Change, ChangeKind, ChangeSummary},
    highlights::latest_version_with,
};
use crate::{
    engine::{
        error::{Error, Result},
        rows::stored_article,
    },
    model::{Highlight, HighlightId, Passage},
    store::Db,
};

#[derive(Debug, Clone, PartialEq)]
pub enum HighlightChange {
    /// Highlights a passage. If it is highlighted already, only the note is added to that highlight.
    Add {
        passage: Passage,
        note: Option<String>,
    },
    SetNote {
        id: HighlightId,
        note: Option<String>,
    },
    Remove(HighlightId),
    /// Brings a removed highlight back under its id, which other steps of the history name.
    Restore(Highlight),
}

impl HighlightChange {
    /// Applies the change, and returns the change that takes it back.
    pub(super) fn apply(self, db: Db<'_>) -> Result<Change> {
        let back = match self {
            Self::Add { passage, note } => return add(db, &passage, note),
            Self::SetNote { id, note } => {
                let before = stored_highlight(db, id)?.note;
                if before == note {
                    return Ok(Change::Batch(Vec::new()));
                }
                db.set_note(id, note.as_deref())?;
                Self::SetNote { id, note: before }
            }
            Self::Remove(id) => {
                let highlight = stored_highlight(db, id)?;
                db.remove_highlight(&highlight)?;
                Self::Restore(highlight)
            }
            Self::Restore(Highlight { id, passage, note }) => {
                db.marks_of(passage.article)?.ok_or(Error::NoSuchArticle(passage.article))?;
                Self::Remove(db.add_highlight(Some(id), &passage, note.as_deref())?)
            }
        };
        Ok(Change::Highlight(back))
    }

    /// Describes the change that this one takes back.
    pub(super) fn summary_of_opposite(&self, db: Db<'_>) -> Result<Option<ChangeSummary>> {
        let (kind, passage) = match self {
            Self::Remove(id) => (ChangeKind::Highlighted, stored_highlight(db, *id)?.passage),
            Self::SetNote { id, .. } => {
                (ChangeKind::EditedNote, stored_highlight(db, *id)?.passage)
            }
            Self::Restore(Highlight { passage, .. }) | Self::Add { passage, .. } => {
                (ChangeKind::RemovedHighlight, passage.clone())
            }
        };
        Ok(Some(ChangeSummary { kind, count: 1, title: passage.quote.opening() }))
    }
}

fn stored_highlight(db: Db<'_>, id: HighlightId) -> Result<Highlight> {
    db.highlight(id)?.ok_or(Error::NoSuchHighlight(id))
}

fn add(db: Db<'_>, passage: &Passage, note: Option<String>) -> Result<Change> {
    stored_article(db, passage.article)?;
    let highlights = db.highlights_of(passage.article)?;
    if let Some(same) = highlights.into_iter().find(|it| it.passage.quote == passage.quote) {
        let note = match (same.note, note) {
            (Some(old), Some(new)) if !old.contains(&new) => Some(format!("{old}\n\n{new}")),
            (old, new) => old.or(new),
        };
        return HighlightChange::SetNote { id: same.id, note }.apply(db);
    }
    // The text on the screen may be older than the one that is stored as shown.
    if let Some(number) = latest_version_with(db, passage)? {
        db.pin_version(passage.article, number)?;
    }
    let id = db.add_highlight(None, passage, note.as_deref())?;
    Ok(Change::Highlight(HighlightChange::Remove(id)))
}
