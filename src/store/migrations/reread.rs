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
    },
};

impl Db<'_> {
    /// Finds twins, and gives excerpts their maths and hidden articles their rule.
    pub(in crate::store) fn reread_articles(self) -> Result<()> {
        let rules = self.rules()?.into_iter().map(|(_, rule)| rule);
        let hiding = RuleSet::new(rules.filter(|rule| rule.action == RuleAction::Hide));
        let ids: Vec<ArticleId> =
            self.all("SELECT id FROM articles ORDER BY id", [], |row| row.get(0))?;
        ids.into_iter().try_for_each(|id| self.reread(id, &hiding))
    }

    fn reread(self, id: ArticleId, hiding: &RuleSet) -> Result<()> {
        let columns = headline_columns();
        let sql = format!(
            "SELECT {columns}, url, author, html FROM articles JOIN bodies ON article_id = id WHERE id = ?"
        );
        let stored = self.first(&sql, [id], |row| {
            // One damaged body must not keep the profile from opening.
            let html = row.get(14).ok().map(|Decompressed(html)| html);
            Ok((
                row.maybe_url(12).ok().flatten(),
                row.get::<_, Option<String>>(13)?,
                html,
                headline(row)?,
            ))
        })?;
        let Some((url, author, html, row)) = stored else { return Ok(()) };
        let Headline { feed_id, title, hidden, .. } = &row;
        let author = author.as_deref();
        let text = html.as_deref().map_or_else(|| row.excerpt.clone(), html_to_text);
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
        self.set_story(id, link.map(|link| story_key(link, title, &excerpt)))
    }
}
