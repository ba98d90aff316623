//! Tests that searches are right whatever has happened to the index or the database.

use std::{fs, path::PathBuf};

use chrono::NaiveDate;
use fastrand::Rng;
use rusqlite::{Connection, params};

use super::searching::MOST_INDEXED_IN_MEMORY;
use crate::{
    engine::{Change, Engine, Result, testing::TestEngine},
    model::{
        ArticleId, ArticleState, Filter, MatchFinder, Query, Search, SearchField, Terms,
        fold_for_search,
    },
    search::IndexFolder,
};

const MANY: usize = MOST_INDEXED_IN_MEMORY + 1;

fn typed(text: &str) -> Query {
    Query { search: Some(Search::as_typed(text, NaiveDate::MIN)), ..Query::default() }
}

async fn found(engine: &Engine, text: &str) -> Vec<i64> {
    let query = Query { oldest_first: true, ..typed(text) };
    engine.articles().ids(query, None).await.unwrap().iter().map(|id| id.0).collect()
}

fn compressed(html: &str) -> Vec<u8> {
    zstd::encode_all(html.as_bytes(), 1).unwrap()
}

/// These helpers write SQL of their own, which shows that the triggers need no help from the code.
impl TestEngine {
    fn connect(&self) -> Connection {
        let db = Connection::open(self.engine.profile().database()).unwrap();
        db.pragma_update(None, "synchronous", "OFF").unwrap();
        db
    }

    fn store_texts(&self, texts: &[&str]) {
        let mut db = self.connect();
        let transaction = db.transaction().unwrap();
        for text in texts {
            let sql = "INSERT INTO articles (feed_id, date, seen, read, starred, hidden, archived, title, excerpt)
                VALUES (1, 0, 0, 0, 0, 0, 0, '', '')";
            transaction.execute(sql, []).unwrap();
            let sql = "INSERT INTO bodies (article_id, enclosures, html) VALUES (last_insert_rowid(), '[]', ?)";
            transaction.execute(sql, [compressed(text)]).unwrap();
        }
        transaction.commit().unwrap();
    }

    fn edit_text(&self, id: i64, text: &str) {
        let sql = "UPDATE bodies SET html = ? WHERE article_id = ?";
        self.connect().execute(sql, params![compressed(text), id]).unwrap();
    }

    async fn write_index(&self) {
        self.engine.search_index().tidy().await;
        assert!(self.index_folder().progress().is_some());
    }

    fn index_folder(&self) -> IndexFolder {
        IndexFolder::new(self.engine.profile().search_index())
    }

    fn index_files(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.engine.profile().search_index()).unwrap();
        files.map(|file| file.unwrap().path()).collect()
    }
}

#[tokio::test]
async fn the_feeds_own_text_is_still_found_once_the_full_text_is_stored() {
    let test = TestEngine::new();
    test.store_texts(&["tide"]);
    test.connect().execute("UPDATE bodies SET full_html = ?", [compressed("crane")]).unwrap();
    assert_eq!(found(&test.engine, "tide crane").await, [1]);
}

#[tokio::test]
async fn building_the_index_deletes_no_other_file_in_its_folder() {
    let test = TestEngine::new();
    let folder = test.engine.profile().search_index();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("notes.txt"), "mine").unwrap();
    test.store_texts(&["tide"]);
    test.write_index().await;
    assert_eq!(fs::read_to_string(folder.join("notes.txt")).unwrap(), "mine");
}

#[tokio::test]
async fn a_suspended_writer_does_not_keep_a_search_waiting_for_ever() {
    let test = TestEngine::new();
    let _held = test.engine.profile().try_lock(crate::engine::runtime::Lock::SearchIndex).unwrap();
    test.store_texts(&["tide"; 600]);
    assert_eq!(found(&test.engine, "tide").await.len(), 600);
}

#[tokio::test]
async fn a_restored_backup_is_searched_as_it_was_even_after_as_many_new_changes() {
    let test = TestEngine::new();
    test.store_texts(&["tide", "crane"]);
    let backup = test.folder.path().join("backup.db");
    test.engine.backups().back_up(backup.clone()).await.unwrap();
    test.edit_text(1, "ferry");
    test.write_index().await;
    assert_eq!(found(&test.engine, "ferry").await, [1]);

    test.engine.backups().restore(backup).await.unwrap();
    assert_eq!(found(&test.engine, "ferry OR tide").await, [1]);
    test.edit_text(2, "barge");
    for _ in 0..2 {
        assert_eq!(found(&test.engine, "tide OR barge").await, [1, 2]);
        assert!(found(&test.engine, "ferry OR crane").await.is_empty());
        test.write_index().await;
    }
}

#[tokio::test]
async fn an_index_of_another_database_or_of_an_earlier_day_is_not_believed() {
    let test = TestEngine::new();
    let other = TestEngine::new();
    test.store_texts(&["tide"]);
    other.store_texts(&["crane"]);
    test.write_index().await;
    other.write_index().await;
    let contents = |of: &TestEngine| -> Vec<_> {
        let read = |path: PathBuf| (path.file_name().unwrap().to_owned(), fs::read(path).unwrap());
        of.index_files().into_iter().map(read).collect()
    };
    let replacements = [contents(&other), contents(&test)];
    test.edit_text(1, "ferry");
    test.store_texts(&["barge"]);
    test.write_index().await;
    for files in replacements {
        for (name, bytes) in files {
            fs::write(test.engine.profile().search_index().join(name), bytes).unwrap();
        }
        assert_eq!(found(&test.engine, "ferry").await, [1]);
        assert!(found(&test.engine, "tide OR crane").await.is_empty());
    }
}

#[tokio::test]
async fn any_file_of_the_index_may_be_deleted_or_cut_short() {
    let test = TestEngine::new();
    test.store_texts(&["high tide", "tide high"]);
    for extension in ["json", "term", "idx", "pos", "fast", "store", "fieldnorm"] {
        for deletes in [true, false] {
            test.write_index().await;
            let files = test.index_files();
            for file in files.iter().filter(|file| file.extension() == Some(extension.as_ref())) {
                if deletes { fs::remove_file(file) } else { fs::write(file, "cut") }.unwrap();
            }
            assert_eq!(found(&test.second_engine(), "\"high tide\"").await, [1], "{extension}");
            assert!(!test.index_folder().is_damaged(), "{extension}");
        }
    }
}

#[tokio::test]
async fn the_daily_upkeep_mends_a_changed_byte_and_erases_deleted_words() {
    let test = TestEngine::new();
    test.store_texts(&["tide", "crane", "ferry"]);
    test.write_index().await;
    let has_extension = |file: &PathBuf, wanted: &str| file.extension() == Some(wanted.as_ref());
    let postings = test.index_files().into_iter().find(|file| has_extension(file, "pos")).unwrap();
    let mut bytes = fs::read(&postings).unwrap();
    bytes[1] ^= 1;
    fs::write(&postings, bytes).unwrap();
    assert!(test.index_folder().is_damaged());
    test.write_index().await;
    assert!(!test.index_folder().is_damaged());

    test.connect().execute("DELETE FROM articles WHERE id = 2", []).unwrap();
    test.write_index().await;
    let index = tantivy::Index::open_in_dir(test.engine.profile().search_index()).unwrap();
    let segments = index.searchable_segment_metas().unwrap();
    assert_eq!(segments.iter().map(tantivy::SegmentMeta::max_doc).collect::<Vec<_>>(), [2]);
    assert_eq!(test.index_files().iter().filter(|file| has_extension(file, "term")).count(), 1);
    let sql = "SELECT count(*) FROM index_queue";
    assert_eq!(test.connect().query_one(sql, [], |row| row.get(0)), Ok(1));
    assert_eq!(found(&test.engine, "-crane").await, [1, 3]);
}

#[tokio::test]
async fn a_page_says_what_it_left_out_and_marking_all_read_leaves_nothing_out() {
    let test = TestEngine::new();
    test.store_texts(&["tide", "tide"]);
    test.write_index().await;
    test.edit_text(2, "crane");
    test.store_texts(&["tide"; MANY]);
    let page = test.engine.articles().page(typed("tide"), 9).await.unwrap();
    assert_eq!((page.headlines.len(), page.unsearched), (1, MANY + 1));

    test.engine.changes().make(Change::MarkAllRead(typed("tide"))).await.unwrap();
    assert_eq!(found(&test.engine, "is:unread").await, [2]);
    let page = test.engine.articles().page(typed("tide"), 9).await.unwrap();
    assert_eq!((page.headlines.len(), page.unsearched), (9, 0));
}

#[tokio::test]
async fn an_interrupted_rebuild_goes_on_with_what_changed_meanwhile() {
    let test = TestEngine::new();
    test.store_texts(&["tide"; MANY]);
    let folder = test.index_folder();
    folder.clear().unwrap();
    let store = test.engine.0.runtime.store();
    let mut progress = store.read(|db| Result::Ok(db.empty_index_progress()?)).unwrap();
    let mut write_batch = || {
        let batch = store.read(|db| db.next_index_batch(&mut progress)).unwrap().unwrap();
        let mut writer = folder.writer().unwrap();
        writer.apply(&batch, progress).unwrap();
        (writer, progress)
    };
    let (writer, reached) = write_batch();
    writer.finish(reached).unwrap();
    drop(write_batch());

    let last = MANY as i64;
    test.edit_text(1, "crane");
    test.edit_text(last, "crane");
    for _ in 0..2 {
        assert_eq!(found(&test.engine, "crane").await, [1, last]);
        assert_eq!(found(&test.engine, "tide").await, (2..last).collect::<Vec<_>>());
        test.write_index().await;
    }
}

#[tokio::test]
async fn where_no_index_can_be_written_everything_is_searched_in_memory() {
    let test = TestEngine::new();
    let folder = test.engine.profile().search_index();
    fs::remove_dir(&folder).unwrap();
    fs::write(&folder, "in the way").unwrap();
    test.store_texts(&["tide"; MANY]);
    assert_eq!(found(&test.engine, "tide").await.len(), MANY);
    test.edit_text(7, "crane");
    let page = test.engine.articles().page(typed("-tide"), 9).await.unwrap();
    assert_eq!((page.headlines[0].id, page.unsearched), (ArticleId(7), 0));
}

#[tokio::test]
async fn two_processes_share_one_index() {
    let test = TestEngine::new();
    let second = test.second_engine();
    test.store_texts(&["tide"; MANY]);
    let answers = tokio::join!(found(&test.engine, "tide"), found(&second, "tide"));
    assert_eq!((answers.0.len(), answers.1.len()), (MANY, MANY));
    test.store_texts(&["tide"; MANY]);
    second.search_index().catch_up().await;
    assert_eq!(test.engine.articles().page(typed("tide"), 1).await.unwrap().unsearched, 0);
    assert_eq!(found(&test.engine, "tide").await.len(), 2 * MANY);
}

#[tokio::test]
async fn a_word_that_thousands_of_articles_have_combines_with_filters_and_twins() {
    let test = TestEngine::new();
    test.store_texts(&[vec!["crane"; 2], vec!["tide"; 4_100]].concat());
    let sql = "UPDATE articles SET starred = id IN (1, 3), twin = iif(id IN (2, 4, 5), 2, NULL)";
    test.connect().execute(sql, []).unwrap();
    assert_eq!(found(&test.engine, "tide OR is:starred").await[..3], [1, 3, 4]);
    assert_eq!(found(&test.engine, "-(tide is:unstarred)").await, [1, 2, 3]);
    let once = Query { twins_once: true, oldest_first: true, ..typed("tide") };
    let articles = test.engine.articles();
    assert_eq!(articles.ids(once.clone(), Some(3)).await.unwrap(), [3, 4, 6].map(ArticleId));
    assert_eq!(articles.count_arrived(once, ArticleId(4)).await.unwrap(), 4_097);
}

#[tokio::test]
async fn no_half_typed_or_deeply_nested_query_is_an_error() {
    let test = TestEngine::new();
    test.store_texts(&["tide"]);
    let pieces = [
        "tide", " ", " ", "(", ")", "-", "\"", "'", " OR ", "NOT ", "is:", "read", "feed:", "tag:",
        "author:", "after:", "2024", "港", "*", "\0", ";", "c", "++", "#",
    ];
    let mut random = Rng::with_seed(3);
    let mut text = || (0..random.usize(..14)).map(|_| random.choice(pieces).unwrap()).collect();
    let nested = ["a -(", "a OR (b (", "is:read OR -("].map(|level| level.repeat(200));
    for text in (0..1_000).map(|_| text()).chain(nested) {
        let query = Query { twins_once: true, ..typed(&text) };
        let ids = test.engine.articles().ids(query, Some(9)).await;
        assert!(ids.is_ok(), "{text}: {ids:?}");
    }
}

/// An article as the plain reference sees it.
struct PlainArticle {
    id: i64,
    title: String,
    author: String,
    text: String,
}

impl PlainArticle {
    fn matches(&self, search: &Search) -> bool {
        let terms = |text: &str| {
            let folded = fold_for_search(text);
            let terms: Vec<&str> = Terms::of(&folded).map(|term| &folded[term]).collect();
            format!(" {} ", terms.join(" "))
        };
        match search {
            Search::Phrase(phrase) => {
                let wanted = terms(&phrase.words);
                let wanted = if phrase.is_prefix { wanted.trim_end() } else { &wanted };
                let has_phrase = |text: &String| terms(text).contains(wanted);
                match phrase.part {
                    Some(SearchField::Title) => has_phrase(&self.title),
                    Some(SearchField::Author) => has_phrase(&self.author),
                    None => {
                        let finder = MatchFinder::of(search);
                        assert_eq!(!finder.find(&self.text).is_empty(), has_phrase(&self.text));
                        [&self.title, &self.author, &self.text].into_iter().any(has_phrase)
                    }
                }
            }
            Search::Filter(filter) => {
                assert_eq!(*filter, Filter::Is(ArticleState::Starred));
                self.id % 3 == 0
            }
            Search::Not(inner) => !self.matches(inner),
            Search::All(parts) => parts.iter().all(|part| self.matches(part)),
            Search::Any(parts) => parts.iter().any(|part| self.matches(part)),
        }
    }
}

fn random_words(random: &mut Rng, most: usize) -> String {
    let words = [
        "tide ",
        "Tides, ",
        "tid ",
        "high ",
        "high-",
        "Marée ",
        "maree ",
        "C++ ",
        "C# ",
        "C ",
        "港",
        "口",
        "新、",
        "س\u{64a}ب ",
        "س\u{6cc}ب ",
    ];
    (0..random.usize(1..=most)).map(|_| random.choice(words).unwrap()).collect()
}

fn random_query(random: &mut Rng, depth: usize) -> String {
    match random.usize(..if depth == 0 { 4 } else { 9 }) {
        0 | 1 => format!("\"{}\"", random_words(random, 3).trim()),
        2 => random_words(random, 1).trim().into(),
        3 => format!(
            "{}:\"{}\"",
            random.choice(["title", "author"]).unwrap(),
            random_words(random, 1)
        ),
        4 => format!("-({})", random_query(random, depth - 1)),
        5 => format!("is:starred OR {}", random_query(random, depth - 1)),
        6 => {
            format!("({}) OR {}", random_query(random, depth - 1), random_query(random, depth - 1))
        }
        _ => format!("{} {}", random_query(random, depth - 1), random_query(random, depth - 1)),
    }
}

#[tokio::test]
async fn the_index_finds_what_reading_every_article_finds() {
    let test = TestEngine::new();
    let db = test.connect();
    let mut random = Rng::with_seed(24);
    let mut articles: Vec<PlainArticle> = Vec::new();
    let mut last_id = 0;
    let mut matches_seen = 0;
    for round in 0..20 {
        for _ in 0..random.usize(5..25) {
            let text = random_words(&mut random, 12);
            let at = random.usize(..articles.len().max(1));
            let change = if articles.is_empty() { 0 } else { random.usize(..7) };
            match change {
                0..3 => {
                    test.store_texts(&[&text]);
                    last_id += 1;
                    let id = last_id;
                    articles.push(PlainArticle {
                        id,
                        title: String::new(),
                        author: String::new(),
                        text,
                    });
                }
                3 => {
                    test.edit_text(articles[at].id, &text);
                    articles[at].text = text;
                }
                4 => {
                    let sql = "UPDATE articles SET title = ? WHERE id = ?";
                    db.execute(sql, params![text, articles[at].id]).unwrap();
                    articles[at].title = text;
                }
                5 => {
                    let sql = "UPDATE bodies SET author = ? WHERE article_id = ?";
                    db.execute(sql, params![text, articles[at].id]).unwrap();
                    articles[at].author = text;
                }
                _ => {
                    db.execute("DELETE FROM articles WHERE id = ?", [articles.remove(at).id])
                        .unwrap();
                }
            }
        }
        db.execute("UPDATE articles SET starred = id % 3 = 0", []).unwrap();
        if round % 3 != 1 {
            test.write_index().await;
        }
        for _ in 0..30 {
            let query = random_query(&mut random, 2);
            // Without its closing quote, a phrase at the end has an unfinished last word.
            let query = if random.bool() { query.trim_end_matches('"') } else { &query };
            let search = Search::as_typed(query, NaiveDate::MIN);
            let expected: Vec<i64> =
                articles.iter().filter(|it| it.matches(&search)).map(|it| it.id).collect();
            assert_eq!(found(&test.engine, query).await, expected, "round {round}: {query}");
            matches_seen += expected.len();
        }
    }
    assert!(matches_seen > 1_000, "the queries are too hard to match");
}
