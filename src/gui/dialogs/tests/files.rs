//! Tests the dialogs that write files.

use std::fs;

use super::*;
use crate::{
    engine::ExportFormat,
    gui::dialogs::{
        export::{ExportDialog, ExportKind, Message},
        settings::{Section, SettingsDialog},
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
    rig.drive(&mut export, Task::done(Message::Kind(ExportKind::List(ExportFormat::Opml))));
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
    let mut backup =
        opened(&mut rig, |context| SettingsDialog::open(Section::Backup, None, 0, context));
    submit(&mut rig, &mut backup, FIRST, &path);
    rig.subscribe("Knots", "", &["Reef"]);
    submit(&mut rig, &mut backup, Id::new("restore-from"), &path);
    assert_eq!(feeds(&rig), ["|Tides", "|Knots"]);
    rig.click(&mut backup, "Replace and restore");
    assert_eq!(feeds(&rig), ["|Tides"]);
}

#[test]
fn a_restore_leaves_no_rule_of_the_replaced_profile_in_settings() {
    let mut rig = TestRig::new();
    let path = rig.folder.path().join("backup.db").display().to_string();
    let mut settings =
        opened(&mut rig, |context| SettingsDialog::open(Section::Backup, None, 0, context));
    submit(&mut rig, &mut settings, FIRST, &path);
    rig.click(&mut settings, "Rules");
    submit(&mut rig, &mut settings, FIRST, "sponsored");
    assert!(rig.shows(&settings, "sponsored"));

    rig.click(&mut settings, "Backup");
    submit(&mut rig, &mut settings, Id::new("restore-from"), &path);
    rig.click(&mut settings, "Replace and restore");
    rig.click(&mut settings, "Rules");
    assert!(!rig.shows(&settings, "sponsored"));
    assert!(rig.shows(&settings, &crate::i18n::t!("rules-none")));
}
