//! Names the SQL conditions for the articles that the user wants to keep.

/// Matches a row of `articles` that has a star, a tag or a highlight. Such an article is never
/// purged, outlives its feed, keeps its pictures and its text, and is passed over by hiding rules.
pub const IS_KEPT: &str = "(starred
    OR EXISTS (SELECT 1 FROM taggings WHERE article_id = articles.id)
    OR EXISTS (SELECT 1 FROM highlights WHERE article_id = articles.id))";

pub const IS_HIGHLIGHTED: &str = "id IN (SELECT article_id FROM highlights)";
