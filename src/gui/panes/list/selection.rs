//! This module tracks which of the list's articles are selected, in three senses.
//!
//! The *current* article is the row that the keys go on from. The *opened* article is the one that
//! the reader pane shows. *Picked* articles are selected together without being opened, so that one
//! command can act on them all.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use super::rows::Rows;
use crate::model::{ArticleId, Headline};

/// A second click on a row within this time makes a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub struct Selection {
    pub current: Option<ArticleId>,
    pub opened: Option<ArticleId>,
    /// This article became current because the row before it went away. Moving on opens it, instead
    /// of passing over it.
    pub successor: Option<ArticleId>,
    /// This is the row that went away, which becomes current again if it comes back.
    pub predecessor: Option<ArticleId>,
    /// This is the opened article, if opening it is what made it read.
    pub was_unread: Option<ArticleId>,
    /// A range of picked articles starts at the first of these.
    picked: Vec<ArticleId>,
    pub last_click: Option<Click>,
}

/// A click on a row is remembered because it may be the first half of a double click.
#[derive(Clone, Copy)]
pub struct Click {
    pub article: ArticleId,
    /// A second click makes a double click until this time.
    pub expires: Instant,
}

impl Click {
    pub fn on(article: ArticleId) -> Self {
        Self { article, expires: Instant::now() + DOUBLE_CLICK }
    }

    pub fn is_doubled_by(self, article: ArticleId) -> bool {
        self.article == article && Instant::now() < self.expires
    }
}

impl Selection {
    pub fn new(opened: Option<ArticleId>) -> Self {
        Self {
            current: opened,
            opened,
            successor: None,
            predecessor: None,
            was_unread: None,
            picked: Vec::new(),
            last_click: None,
        }
    }

    /// Makes the article both current and opened, and unpicks all others.
    pub fn open(&mut self, id: ArticleId) {
        self.current = Some(id);
        self.opened = Some(id);
        self.successor = None;
        self.picked.clear();
    }

    pub fn clear(&mut self) {
        self.current = None;
        self.opened = None;
        self.picked.clear();
    }

    pub fn is_at_successor(&self) -> bool {
        self.successor.is_some() && self.successor == self.current
    }

    pub fn picked_count(&self) -> usize {
        self.picked.len()
    }

    pub fn is_picking(&self) -> bool {
        !self.picked.is_empty()
    }

    pub fn is_picked(&self, id: ArticleId) -> bool {
        self.picked.contains(&id)
    }

    /// Returns the picked articles in the list's order.
    pub fn picked<'a>(&self, rows: &'a Rows) -> Vec<&'a Headline> {
        let picked: HashSet<_> = self.picked.iter().collect();
        rows.in_order().filter(|headline| picked.contains(&headline.id)).collect()
    }

    pub fn pick(&mut self, id: ArticleId) {
        if !self.is_picked(id) {
            self.picked.push(id);
        }
    }

    /// Picks every article that has been loaded, including those in closed folds.
    pub fn pick_all(&mut self, rows: &Rows) {
        self.picked = rows.in_order().map(|headline| headline.id).collect();
    }

    /// Picks the range that ends at `end`, leaving out the articles in closed folds.
    pub fn pick_up_to(&mut self, end: ArticleId, rows: &Rows) {
        let mut ids: Vec<_> = rows.unfolded().map(|headline| headline.id).collect();
        let anchor = self.picked.first().copied().or(self.current);
        let start = anchor.filter(|id| ids.contains(id)).unwrap_or(end);
        if ids.iter().position(|id| *id == start) > ids.iter().position(|id| *id == end) {
            ids.reverse();
        }
        let between = ids.into_iter().skip_while(|id| *id != start).take_while(|id| *id != end);
        self.picked = between.chain([end]).collect();
        self.current = Some(end);
    }

    /// Picks or unpicks the current article, or the first one in sight if none is current.
    pub fn toggle_picked(&mut self, rows: &Rows) {
        self.current = self.current.or_else(|| rows.first_in_sight());
        let Some(id) = self.current.filter(|id| rows.is_listed(*id)) else { return };
        match self.picked.iter().position(|picked| *picked == id) {
            Some(at) => drop(self.picked.remove(at)),
            None => self.picked.push(id),
        }
    }

    /// Unpicks every article, and returns whether any was picked.
    pub fn unpick(&mut self, rows: &Rows) -> bool {
        let was_picking = self.is_picking();
        if was_picking {
            self.picked.clear();
            self.current = self.opened.filter(|id| rows.is_listed(*id)).or(self.current);
        }
        was_picking
    }

    /// Unpicks the articles that the list no longer holds.
    pub fn unpick_unlisted(&mut self, rows: &Rows) {
        if self.is_picking() {
            let listed: HashSet<_> = rows.headlines().iter().map(|headline| headline.id).collect();
            self.picked.retain(|id| listed.contains(id));
        }
    }

    /// Makes an article current without opening it. The opened article becomes picked as the
    /// selection leaves it, so that it stays selected as it would in a file manager.
    pub fn move_to(&mut self, id: ArticleId, rows: &Rows) {
        if !self.is_picking()
            && let Some(opened) = self.opened
            && self.current == Some(opened)
            && opened != id
            && rows.is_listed(opened)
        {
            self.picked.push(opened);
        }
        self.current = Some(id);
    }
}
