//! Brings the articles of a format-1 profile up to how they are stored today.

use rusqlite::params;

use crate::{
    model::{ArticleId, Headline, RuleAction, RuleInput, RuleSet},
    parse::{html_to_text, story_key},
    store::{
        Db, Result,
        articles::{
            Decompressed, arrivals::excerpt, headline, headline_columns, hidden::REMOVED_WITH_FEED,
        },
        columns::RowExt,
        queries::index::IndexTerms,
    },
};

/// Articles are indexed in batches of this size, because FTS5 writes a new segment whenever another
/// statement interrupts it.
const INDEXED_AT_ONCE: usize = 2_000;

impl Db<'_> {
    /// Fills the index, finds twins, and gives excerpts their maths and hidden articles their rule.
    pub(in crate::store) fn reread_articles(self) -> Result<()> {
        let rules = self.rules()?.into_iter().map(|(_, rule)| rule);
        let hiding = RuleSet::new(rules.filter(|rule| rule.action == RuleAction::Hide));
        let ids: Vec<ArticleId> =
            self.all("SELECT id FROM articles ORDER BY id", [], |row| row.get(0))?;
        for batch in ids.chunks(INDEXED_AT_ONCE) {
            let terms: Vec<_> =
                batch.iter().map(|id| self.reread(*id, &hiding)).collect::<Result<_>>()?;
            for (id, terms) in batch.iter().zip(terms) {
                if let Some(terms) = terms {
                    self.index(*id, &terms)?;
                }
            }
        }
        Ok(())
    }

    fn reread(self, id: ArticleId, hiding: &RuleSet) -> Result<Option<IndexTerms>> {
        let columns = headline_columns();
        let sql = format!(
            "SELECT {columns}, url, author, html, full_html FROM articles JOIN bodies ON article_id = id WHERE id = ?"
        );
        let stored = self.first(&sql, [id], |row| {
            // One damaged body must not keep the profile from opening.
            let [own, full] =
                [13, 14].map(|column| row.get(column).ok().map(|Decompressed(html)| html));
            Ok((
                row.maybe_url(11).ok().flatten(),
                row.get::<_, Option<String>>(12)?,
                own,
                full,
                headline(row)?,
            ))
        })?;
        let Some((url, author, own, full, row)) = stored else { return Ok(None) };
        let Headline { feed_id, title, hidden, .. } = &row;
        let author = author.as_deref();
        let text = own.as_deref().map_or_else(|| row.excerpt.clone(), html_to_text);
        let excerpt = excerpt(&text);
        let link = url.as_ref();
        let article =
            RuleInput { feed: *feed_id, title, author, text: &text, link, categories: &[] };
        let rule = if *hidden {
            hiding.matching(article).first().map(|rule| &rule.contains)
        } else {
            None
        };
        if excerpt != row.excerpt || rule.is_some() {
            self.run(
                "UPDATE articles SET excerpt = ?, hidden_by = ? WHERE id = ?",
                params![excerpt, rule, id],
            )?;
        }
        if rule.is_some() {
            // A star outranks a hiding rule.
            self.run(&format!("UPDATE articles SET hidden = hidden & {REMOVED_WITH_FEED} WHERE id = ? AND starred"), [id])?;
        }
        self.set_story(id, link.map(|link| story_key(link, title, &excerpt)))?;
        Ok(Some(match full {
            Some(html) => IndexTerms::new(title, author, &html, &html_to_text(&html)),
            None => IndexTerms::new(title, author, &own.unwrap_or_default(), &text),
        }))
    }
}
