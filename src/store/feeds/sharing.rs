//! Stores the facts that bear on sharing each feed, and what has been published.

use rusqlite::params;
use url::Url;

use crate::{
    model::{
        AccountKind, AccountLink, EvidenceSource, FeedId, PublicEvidence, ServerReport,
        SharingFacts, address_key,
    },
    store::{
        Db, Result,
        columns::{Json, RowExt},
    },
};

impl Db<'_> {
    /// Changes a feed's sharing facts. It writes only if they differ, since every check calls it.
    pub fn change_sharing(self, id: FeedId, change: impl FnOnce(&mut SharingFacts)) -> Result<()> {
        let stored =
            self.first("SELECT sharing FROM feeds WHERE id = ?", [id], |row| row.json(0))?;
        let before: SharingFacts = stored.unwrap_or_default();
        let mut facts = before.clone();
        change(&mut facts);
        if facts != before {
            self.run("UPDATE feeds SET sharing = ? WHERE id = ?", params![Json(&facts), id])?;
        }
        Ok(())
    }

    /// Records that a public farm lists this address, if a subscription has it.
    pub fn note_listed_by_farm(self, url: &Url) -> Result<()> {
        let sql = "SELECT id FROM feeds WHERE address_key = ? AND removed_at IS NULL";
        let Some(id) = self.first(sql, [address_key(url)], |row| row.get(0))? else {
            return Ok(());
        };
        let evidence = PublicEvidence { source: EvidenceSource::Farm, url: url.clone() };
        self.change_sharing(id, |facts| facts.evidence = Some(Box::new(evidence)))
    }

    /// Records what an account shows of a feed's login, so that the knowledge outlasts the account.
    pub(in crate::store) fn note_server_login(self, id: FeedId, link: &AccountLink) -> Result<()> {
        let kind = self.account(link.account)?.map(|account| account.api.kind());
        self.change_sharing(id, |facts| {
            facts.had_login |=
                link.server_copy.as_ref().is_some_and(|server_copy| server_copy.has_secret);
            if link.supplies_articles() {
                let report =
                    link.server_copy.as_ref().and_then(|server_copy| server_copy.report.as_ref());
                facts.wants_login = report.map_or(facts.wants_login, ServerReport::wants_login);
                facts.login_unknown = kind != Some(AccountKind::Miniflux);
            }
        })
    }

    pub fn is_share_file_outdated(self) -> Result<bool> {
        Ok(self.count("SELECT count(*) FROM profile WHERE key = 'share-file-outdated'", [])? > 0)
    }

    pub fn note_share_file_renewed(self) -> Result<()> {
        self.run("DELETE FROM profile WHERE key = 'share-file-outdated'", []).map(drop)
    }

    /// Returns the keys of the addresses that the feed has been redirected from.
    pub fn addresses_moved_from(self, id: FeedId) -> Result<Vec<String>> {
        self.all("SELECT address_key FROM declined WHERE moved_feed_id = ?", [id], |row| row.get(0))
    }
}
