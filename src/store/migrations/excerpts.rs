//! Takes hidden preview text and bare labels out of the excerpts that earlier versions stored.

use rusqlite::params;

use crate::{
    model::ArticleId,
    parse::{html_to_text, preview_text},
    store::{Db, Result, articles::Decompressed, excerpt},
};

impl Db<'_> {
    pub(in crate::store) fn mend_excerpts(self) -> Result<()> {
        let sql = "SELECT id, excerpt, html FROM articles JOIN bodies ON article_id = id";
        let mut statement = self.connection.prepare(sql)?;
        let mut rows = statement.query([])?;
        let mut mended: Vec<(ArticleId, String)> = Vec::new();
        while let Some(row) = rows.next()? {
            // One damaged body must not keep the profile from opening.
            let (Ok(stored), Ok(Decompressed(html))) = (row.get::<_, String>(1), row.get(2)) else {
                continue;
            };
            // The stored excerpt stands in for the text at first, which spares reading most bodies.
            if preview_text(&html, &stored) != stored {
                mended.push((row.get(0)?, excerpt(&preview_text(&html, &html_to_text(&html)))));
            }
        }
        for (id, excerpt) in mended {
            self.run("UPDATE articles SET excerpt = ? WHERE id = ?", params![excerpt, id])?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        model::{Body, Entry, FeedId, Time},
        parse::{html_to_text, story_key},
        store::{Arrival, Arrivals, InitialMarks, PreparedEntry, Result, Store},
    };

    #[test]
    fn a_stored_excerpt_loses_its_hidden_text_and_the_story_key_keeps_it() {
        let link: url::Url = "https://letter.example/1".parse().unwrap();
        let html = "<div style='display:none'>Open me</div><p>Fog</p>";
        let body = Body { html: html.into(), ..Body::default() };
        let entry = Entry { url: Some(link.clone()), body, ..Entry::default() };
        let arrival = Arrival {
            prepared: PreparedEntry::new(entry, &html_to_text(html)).unwrap(),
            date: Time::default(),
            marks: InitialMarks::default(),
            fingerprint: Vec::new(),
        };
        let arrivals = Arrivals { new: vec![arrival], ..Arrivals::default() };
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("test.db"), folder.path()).unwrap();
        let stored = store.write(|db| {
            let read = || {
                let sql = "SELECT excerpt, story FROM articles";
                db.first(sql, [], |row| <(String, i64)>::try_from(row))
            };
            db.store_arrivals(&[(FeedId(1), &arrivals)], Time::default())?;
            let on_arrival = read()?;
            db.run("UPDATE articles SET excerpt = 'Open me Fog'", [])?;
            db.mend_excerpts()?;
            Result::Ok([on_arrival, read()?])
        });
        let expected = Some(("Fog".to_owned(), story_key(&link, "", "Open me Fog")));
        assert_eq!(stored.unwrap(), [expected.clone(), expected]);
    }
}
