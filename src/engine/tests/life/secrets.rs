//! Nothing that Betimes writes for others to see holds a feed's personal key, and nothing that it
//! publishes holds a note.

use std::{fs, sync::LazyLock};

use tempfile::TempDir;
use url::Url;

use super::{Life, blog::PERSONAL_KEY, highlights::NOTE_WORD};
use crate::{
    desktop::notification::announcement,
    engine::{ExportFormat, Round},
    exchange::ArticleFormat,
    farm_server, log,
    model::Article,
};

/// A process has one log, which every test then writes to.
static LOG_FOLDER: LazyLock<TempDir> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    log::start(folder.path().join("betimes.log"));
    folder
});

pub fn logged_text() -> String {
    let files = fs::read_dir(LOG_FOLDER.path()).unwrap().map(|file| file.unwrap().path());
    files.filter_map(|path| fs::read_to_string(path).ok()).collect()
}

fn assert_no_key(place: &str, text: &str) {
    assert!(!text.contains(PERSONAL_KEY), "the key is in the {place}: {text}");
}

fn assert_nothing_private(place: &str, text: &str) {
    assert_no_key(place, text);
    assert!(!text.contains(NOTE_WORD), "a note is in the {place}: {text}");
}

impl Life {
    pub(super) async fn assert_no_secret_has_left(&self, articles: &[Article]) {
        let engine = &self.bench.engine;
        let list = engine.sharing().export(ExportFormat::Xsaf, None).await.unwrap().text;
        assert_nothing_private("list", &list);
        for (number, (blog, _)) in self.blogs.iter().enumerate() {
            let is_listed = list.contains(&format!("/blog{number}/"));
            assert!(is_listed || blog.is_behind_key(), "blog {number} is public, and withheld");
        }
        assert_nothing_private("share file", &fs::read_to_string(self.share_file()).unwrap());
        let link = Url::parse("http://reader.example/digest.xml").unwrap();
        assert_nothing_private("digest", &farm_server::digest(engine, &link, None).await.unwrap());
        assert_nothing_private("log", &logged_text());
        let (highlights, _) =
            engine.articles().export_highlights("Highlights".into()).await.unwrap();
        assert_no_key("exported highlights", &highlights);
        for article in articles {
            let loaded = engine.articles().open_version(article.headline.id, None).await.unwrap();
            for format in [ArticleFormat::Markdown, ArticleFormat::Html] {
                assert_no_key("saved article", &loaded.document(format, "Highlights"));
            }
        }
    }

    pub(super) async fn assert_no_secret_is_announced(&self, round: &Round) {
        if let Some(notification) = announcement(&self.bench.engine, round).await {
            assert_nothing_private("notification", &(notification.summary + &notification.body));
        }
    }
}
