//! Tests the dialogs that write files.

use std::fs;

use super::*;
use crate::{
    engine::ExportFormat,
    gui::dialogs::{
        backup::BackupDialog,
        export::{ExportDialog, Message},
    },
};

#[test]
fn the_format_and_the_extension_follow_each_other() {
    let mut rig = TestRig::new();
    let tides = rig.subscribe("Tides", "", &["Neap"]);
    let [typed, opml] = ["a.OPML", "b.opml"].map(|name| rig.folder.path().join(name));
    let mut export = opened(&mut rig, |context| ExportDialog::open(Some(vec![tides]), context));
    submit(&mut rig, &mut export, FIRST, typed.to_str().unwrap());
    fill(&mut rig, &mut export, FIRST, opml.with_extension("json").to_str().unwrap());
    rig.drive(&mut export, Task::done(Message::Format(Some(ExportFormat::Opml))));
    rig.click(&mut export, "Export");
    for path in [typed, opml] {
        assert!(fs::read_to_string(path).unwrap().contains("<opml"));
    }
}

#[test]
fn a_backup_is_restored_only_once_confirmed() {
    let mut rig = TestRig::new();
    rig.subscribe("Tides", "", &["Neap"]);
    let path = rig.folder.path().join("backup.db").display().to_string();
    let mut backup = opened(&mut rig, BackupDialog::open);
    submit(&mut rig, &mut backup, FIRST, &path);
    rig.subscribe("Knots", "", &["Reef"]);
    submit(&mut rig, &mut backup, Id::new("restore-from"), &path);
    assert_eq!(feeds(&rig), ["|Tides", "|Knots"]);
    rig.click(&mut backup, "Replace and restore");
    assert_eq!(feeds(&rig), ["|Tides"]);
}
