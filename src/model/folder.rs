//! Describes the folder in which a feed is filed.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A path of folder names, empty at the top level. A name may itself hold a slash.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Folder(Vec<String>);

impl Folder {
    /// Builds a path from names, which are trimmed. Blank names are dropped.
    pub fn new<S: AsRef<str>>(names: impl IntoIterator<Item = S>) -> Self {
        let names = names.into_iter().map(|name| name.as_ref().trim().to_owned());
        Self(names.filter(|name| !name.is_empty()).collect())
    }

    /// Reads `News/Local` as people type it.
    pub fn from_typed(path: &str) -> Self {
        Self::new(path.split('/'))
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    pub fn is_top(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the folder that holds this one.
    #[must_use]
    pub fn parent(&self) -> Self {
        Self(self.0[..self.0.len().saturating_sub(1)].to_vec())
    }

    /// Returns this folder's path once it has been moved into `parent`, or `None` if `parent` lies
    /// inside it.
    pub fn moved_into(&self, parent: &Self) -> Option<Self> {
        if self.contains(parent) {
            return None;
        }
        self.rebased(&self.parent(), parent)
    }

    /// Says whether `other` is this folder or lies inside it.
    pub fn contains(&self, other: &Self) -> bool {
        other.0.starts_with(&self.0)
    }

    /// Returns this folder's path once `from` has become `to`, or `None` if `from` does not contain
    /// it.
    pub fn rebased(&self, from: &Self, to: &Self) -> Option<Self> {
        let below = self.0.strip_prefix(from.0.as_slice())?;
        Some(Self([to.0.as_slice(), below].concat()))
    }
}

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.join("/"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_path_loses_stray_slashes_and_spaces() {
        assert_eq!(Folder::from_typed("/News// Local /").to_string(), "News/Local");
        assert!(Folder::from_typed(" / ").is_top());
    }

    #[test]
    fn renaming_moves_what_is_inside_and_nothing_else() {
        let [news, world] = ["News", "World"].map(Folder::from_typed);
        let moved = |path| Folder::from_typed(path).rebased(&news, &world);
        assert_eq!(moved("News/Local"), Some(Folder::from_typed("World/Local")));
        assert_eq!(moved("Newsletters"), None);
    }
}
