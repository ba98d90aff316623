//! Tests the index's files and its ways of listing matches. `engine/search/tests.rs` tests its
//! answers together with the database.

use std::fs;

use super::*;
use crate::model::Search;

const PROGRESS: IndexProgress = IndexProgress {
    last_seen: QueueEntry { sequence: 1, stamp: 1 },
    applied_up_to: 1,
    missing_up_to: ArticleId(0),
    highest_id: ArticleId(0),
};

fn article(id: i64, html: &str) -> ArticleText {
    ArticleText {
        id: ArticleId(id),
        titles: Vec::new(),
        author: None,
        bodies: vec![html.into()],
        highlights: Vec::new(),
    }
}

fn commit(folder: &IndexFolder, batch: &IndexBatch) {
    let mut writer = folder.writer().unwrap();
    writer.apply(batch, PROGRESS).unwrap();
    writer.finish(PROGRESS).unwrap();
}

#[test]
fn an_index_of_another_format_is_not_used() {
    let temp = tempfile::tempdir().unwrap();
    let folder = IndexFolder::new(temp.path().into());
    folder.clear().unwrap();
    commit(&folder, &IndexBatch::default());
    assert_eq!(folder.progress(), Some(PROGRESS));

    let meta = temp.path().join("meta.json");
    let format = |number| format!(r#"\"format\":{number}"#);
    let other = fs::read_to_string(&meta).unwrap().replace(&format(FORMAT), &format(FORMAT + 1));
    fs::write(meta, other).unwrap();
    assert_eq!(folder.progress(), None);
    assert!(folder.open().unwrap().is_none());
}

#[test]
fn many_matches_are_the_same_whether_tested_singly_or_found_at_once() {
    let temp = tempfile::tempdir().unwrap();
    let folder = IndexFolder::new(temp.path().into());
    folder.clear().unwrap();
    let text = |id: i64| if id % 10 == 0 { "tide high" } else { "high tides" };
    for ids in [1..=5_000, 5_001..=5_100] {
        let added = ids.map(|id| article(id, text(id))).collect();
        commit(&folder, &IndexBatch { removed: Vec::new(), added });
    }
    let edited = vec![article(5_001, "low"), article(5_010, "high tide")];
    let removed = [5_001, 5_002, 5_010].map(ArticleId).into();
    commit(&folder, &IndexBatch { removed, added: edited });

    let (_, segments) = folder.open().unwrap().unwrap();
    let searcher = Searcher::new(segments, &[ArticleId(5_003)], &[], 0);
    let query = WordQuery::of(&Search::as_typed("\"high tid", chrono::NaiveDate::MIN)).unwrap();
    let Matches::Many(mut matches) = searcher.find(query).unwrap() else { panic!("few matches") };
    for id in (4_990..=5_110).chain(4_990..=5_110) {
        let expected = id == 5_010 || id % 10 != 0 && id <= 5_100 && !(5_001..=5_003).contains(&id);
        assert_eq!(matches.contains(ArticleId(id)), Ok(expected), "{id}");
    }
}
