//! Tests that the user's own order of folders and feeds survives moves, imports and exports.

use super::*;
use crate::model::Folder;

/// Returns an OPML file. A name that ends in `(` opens a folder, and `)` closes it.
fn opml(outline: &str) -> String {
    let lines = outline.split(' ').map(|word| match word.strip_suffix('(') {
        Some(folder) => format!("<outline text='{folder}'>"),
        None if word == ")" => "</outline>".to_owned(),
        None => format!("<outline text='{word}' xmlUrl='https://{word}.example/feed'/>"),
    });
    format!("<opml><body>{}</body></opml>", lines.collect::<String>())
}

impl TestEngine {
    async fn import_text(&self, text: &str) {
        let file = self.folder.path().join("feeds.opml");
        std::fs::write(&file, text).unwrap();
        let preview = self.engine.imports().preview(file.to_str().unwrap()).await.unwrap();
        let chosen = preview.recommended();
        self.engine.imports().import(preview, chosen, ImportMode::Plain).await.unwrap();
    }

    async fn order(&self) -> String {
        let overview = self.engine.overviews().load().await.unwrap();
        let titles = overview.feeds_in_order().map(|status| status.feed.title.as_str());
        titles.collect::<Vec<_>>().join(" ")
    }
}

#[tokio::test]
async fn opml_carries_the_order_from_one_profile_to_another() {
    let bench = TestEngine::new();
    bench
        .import_text(&opml("zebra Sea( tides Deep( wrecks eels ) buoys ) apples Air( kites )"))
        .await;
    assert_eq!(bench.order().await, "zebra tides wrecks eels buoys apples kites");

    let export = bench.engine.sharing().export(ExportFormat::Opml, None).await.unwrap();
    let other = TestEngine::new();
    other.import_text(&export.text).await;
    assert_eq!(other.order().await, bench.order().await);

    other.import_text(&opml("Sea( nets anchors )")).await;
    assert_eq!(other.order().await, "zebra tides wrecks eels buoys nets anchors apples kites");
}

#[tokio::test]
async fn an_alphabetical_file_leaves_its_folders_alphabetical() {
    let bench = TestEngine::new();
    bench.import_text(&opml("Sea( buoys tides ) apples zebra")).await;
    bench.import_text(&opml("Sea( nets ) moles")).await;
    assert_eq!(bench.order().await, "buoys nets tides apples moles zebra");
}

#[tokio::test]
async fn a_few_imported_feeds_leave_an_alphabetical_folder_alphabetical() {
    let bench = TestEngine::new();
    bench.import_text(&opml("Sea( buoys nets tides )")).await;
    bench.import_text(&opml("Sea( wrecks anchors ) Air( kites balloons )")).await;
    assert_eq!(bench.order().await, "kites balloons anchors buoys nets tides wrecks");
}

#[tokio::test]
async fn a_folder_keeps_its_order_when_it_is_renamed_or_moved() {
    let bench = TestEngine::new();
    bench.import_text(&opml("Sea( tides Deep( wrecks eels ) buoys ) Air( kites balloons )")).await;
    let imported = bench.engine.overviews().load().await.unwrap().order;
    let changes = bench.engine.changes();
    let moving = |from, to| Change::MoveFolder {
        from: Folder::from_typed(from),
        to: Folder::from_typed(to),
    };

    changes.make(moving("Sea", "Water")).await.unwrap();
    assert_eq!(bench.order().await, "tides wrecks eels buoys kites balloons");
    changes.make(moving("Water", "Air/Water")).await.unwrap();
    assert_eq!(bench.order().await, "kites balloons tides wrecks eels buoys");
    for _ in 0..2 {
        changes.submit(ChangeStep::Undo, None).await.unwrap();
    }
    assert_eq!(bench.engine.overviews().load().await.unwrap().order, imported);
}

#[tokio::test]
async fn a_few_imported_feeds_leave_a_folder_alphabetical() {
    let bench = TestEngine::new();
    bench.import_text(&opml("Sea( buoys nets tides )")).await;
    bench.import_text(&opml("Sea( wrecks anchors )")).await;
    assert_eq!(bench.order().await, "anchors buoys nets tides wrecks");
}
