//! Tests the dialogs that change settings.

use super::*;
use crate::{
    engine::{FeedEdit, Login},
    gui::dialogs::{
        feed_settings::FeedSettingsDialog,
        naming::{NamingDialog, Subject},
        parts::PathEdit,
        save_article::{self, SaveArticleDialog},
        settings::{
            Section, SettingsDialog,
            checking::{CheckingSection, Message},
            reading,
            rules::RulesSection,
            typeface,
        },
    },
    model::Folder,
};

fn settings_at(rig: &mut TestRig, section: Section) -> SettingsDialog {
    opened(rig, |context| SettingsDialog::open(section, None, 0, context))
}

#[test]
fn a_switch_applies_at_once_and_typing_survives_a_look_at_another_section() {
    let mut rig = TestRig::new();
    let mut settings = settings_at(&mut rig, Section::Rules);
    fill(&mut rig, &mut settings, FIRST, "sponsored");
    rig.click(&mut settings, "Lists");
    rig.click(&mut settings, "Hide read articles");
    assert!(rig.overview.settings.hide_read);

    rig.click(&mut settings, "Rules");
    rig.click(&mut settings, "Add the rule");
    let rules = rig.runtime.block_on(rig.engine.articles().rules()).unwrap();
    assert_eq!(rules[0].1.contains, "sponsored");
}

#[test]
fn the_keys_lead_through_every_section_and_round_to_the_first() {
    let mut rig = TestRig::new();
    let mut settings = settings_at(&mut rig, Section::General);
    let landmarks = [
        "Hide read articles",
        "Text size",
        "Proxy",
        "Add the rule",
        "ACCOUNTS",
        "Profile folder",
        "RESTORE FROM A FILE",
        "Theme",
    ];
    for landmark in landmarks {
        assert!(!rig.shows(&settings, landmark), "{landmark}");
        let next = settings.key(&Key::Named(Named::PageDown), Modifiers::COMMAND).unwrap();
        rig.drive(&mut settings, Task::done(next));
        assert!(rig.shows(&settings, landmark), "{landmark}");
    }
}

#[test]
fn a_wrong_proxy_changes_nothing() {
    let mut rig = TestRig::new();
    let mut settings = opened(&mut rig, |_| CheckingSection::open());
    let mut set_proxy = |text: &str| {
        rig.drive(&mut settings, Task::done(Message::Proxy(text.into())));
        let requests = rig.drive(&mut settings, Task::done(Message::ApplyProxy));
        let refusal = "A proxy’s address starts with http://, https://, socks5:// or socks5h://.";
        (requests, rig.shows(&settings, refusal))
    };
    let stored = Request::SetProxy("socks5://proxy.example:1080".parse().ok());
    assert_eq!(set_proxy(" socks5://proxy.example:1080 "), (vec![stored], false));
    assert_eq!(set_proxy("proxy.example:1080"), (vec![], true));
    assert_eq!(set_proxy(""), (vec![Request::SetProxy(None)], false));
}

#[test]
fn a_text_size_is_handed_to_the_window() {
    let mut rig = TestRig::new();
    let mut reading = opened(&mut rig, |_| reading::ReadingSection::open(0));
    let sample_height = |rig: &TestRig, reading: &reading::ReadingSection| {
        let mut view = simulate(reading.view(rig.context()));
        view.find("Articles look like this.").unwrap().bounds().height
    };
    let usual = sample_height(&rig, &reading);
    assert_eq!(rig.drive(&mut reading, Task::done(reading::Message::Zoom(3))), [Request::Zoom(3)]);
    assert!(sample_height(&rig, &reading) > usual);
}

#[test]
fn a_font_is_found_by_its_name_and_one_that_has_gone_is_named() {
    let mut rig = TestRig::new();
    let mut reading = opened(&mut rig, |_| reading::ReadingSection::open(0));
    submit(&mut rig, &mut reading, typeface::SEARCH, "no such font");
    assert!(rig.shows(&reading, "No installed font has this name."));
    assert_eq!(rig.overview.settings.font, None);

    let family = crate::gui::fonts::search_families("")[0];
    submit(&mut rig, &mut reading, typeface::SEARCH, &family.to_lowercase());
    assert_eq!(rig.overview.settings.font.as_deref(), Some(family));

    let choose = |typeface| Task::done(reading::Message::Typeface(typeface));
    rig.drive(&mut reading, choose(typeface::Typeface::Family("Quay".into())));
    assert!(rig.shows(&reading, "Quay is not installed, so articles have the usual typeface."));
    rig.drive(&mut reading, choose(typeface::Typeface::Serif));
    assert!(rig.overview.settings.serif && rig.overview.settings.font.is_none());
}

#[test]
fn a_feeds_settings_become_edits_and_typing_survives_leaving() {
    let mut rig = TestRig::new();
    let id = rig.subscribe("Tides", "", &["Neap"]);
    let edit = |edit| Request::Edit(vec![id], vec![edit]);
    let mut settings = opened(&mut rig, |context| FeedSettingsDialog::open(id, context));
    assert_eq!(rig.click(&mut settings, "Pause this feed"), [edit(FeedEdit::Pause)]);

    rig.click(&mut settings, "Add a login");
    fill(&mut rig, &mut settings, Id::new("login-user"), "ann");
    let login = Login { user: "ann".into(), password: "pw".into() };
    let requests = submit(&mut rig, &mut settings, Id::new("login-password"), "pw");
    assert_eq!(requests, [Request::SetLogin(id, Some(login))]);

    fill(&mut rig, &mut settings, FIRST, "Waves");
    assert_eq!(rig.click(&mut settings, "Rules…")[0], edit(FeedEdit::Title("Waves".into())));
}

#[test]
fn feeds_and_folders_are_renamed_and_moved() {
    let mut rig = TestRig::new();
    let id = rig.subscribe("Tides", "", &["Neap"]);
    let name = |rig: &mut TestRig, subject, text| {
        let mut naming = opened(rig, |context| NamingDialog::open(subject, context));
        submit(rig, &mut naming, FIRST, text)
    };
    assert_eq!(name(&mut rig, Subject::Title(id), "Tides"), [Request::Close]);
    let moved = vec![FeedEdit::SidebarPath(Folder::new(["Sea", "Local"]))];
    let requests = name(&mut rig, Subject::FolderOf(vec![id]), "Sea/Local");
    assert_eq!(requests, [Request::Close, Request::Edit(vec![id], moved.clone())]);

    rig.runtime.block_on(rig.engine.edit(vec![id], moved)).unwrap();
    let renamed = Request::Show(crate::gui::source::Source::Folder(Folder::new(["Ocean"])));
    assert_eq!(
        name(&mut rig, Subject::Folder(Folder::new(["Sea"])), "Ocean"),
        [Request::Close, renamed]
    );
    assert_eq!(feeds(&rig), ["Ocean/Local|Tides"]);
    name(&mut rig, Subject::Folder(Folder::new(["Ocean", "Local"])), "Near");
    assert_eq!(feeds(&rig), ["Ocean/Near|Tides"]);
}

#[test]
fn the_arrows_complete_a_folder() {
    let mut rig = TestRig::new();
    let id = rig.subscribe("Tides", "", &["Neap"]);
    for (title, folder) in [("Ebb", "Almanac"), ("Flow", "Sea/Marées")] {
        let feed = rig.subscribe(title, "", &["Slack"]);
        let moved = vec![FeedEdit::SidebarPath(Folder::from_typed(folder))];
        rig.runtime.block_on(rig.engine.edit(vec![feed], moved)).unwrap();
    }
    rig.reload();
    let mut moved_to = |typed, keys: &[Named]| {
        let mut naming =
            opened(&mut rig, |context| NamingDialog::open(Subject::FolderOf(vec![id]), context));
        fill(&mut rig, &mut naming, FIRST, typed);
        let offer = "The down arrow picks a folder that exists: Sea/Marées, Almanac";
        assert_eq!(rig.shows(&naming, offer), typed == "ma");
        for key in keys {
            press(&mut rig, &mut naming, *key);
        }
        match press(&mut rig, &mut naming, Named::Enter).pop() {
            Some(Request::Edit(_, edits)) => edits,
            other => panic!("{other:?}"),
        }
    };
    let place = |path| [FeedEdit::SidebarPath(Folder::from_typed(path))];
    let (down, up) = (Named::ArrowDown, Named::ArrowUp);
    assert_eq!(moved_to("ma", &[]), place("ma"));
    assert_eq!(moved_to("ma", &[down]), place("Sea/Marées"));
    assert_eq!(moved_to("ma", &[down, down]), place("Almanac"));
    assert_eq!(moved_to("ma", &[down, up]), place("ma"));
    assert_eq!(moved_to("MAREE", &[down]), place("Sea/Marées"));
    assert_eq!(moved_to("Ports", &[down]), place("Ports"));
}

#[test]
fn a_rule_is_previewed_added_removed_and_brought_back() {
    let mut rig = TestRig::new();
    let id = rig.subscribe("Tides", "", &["Marée haute", "Neap"]);
    let stored = |rig: &TestRig| rig.runtime.block_on(rig.engine.articles().rules()).unwrap();
    let mut rules = opened(&mut rig, |context| RulesSection::open(Some(id), context));
    fill(&mut rig, &mut rules, FIRST, "MAREE");
    assert!(rig.shows(&rules, "It would have matched 1 of 2 recent articles."));
    assert!(rig.shows(&rules, "Marée haute"));
    rig.click(&mut rules, "Add the rule");
    let rule = stored(&rig).remove(0).1;
    assert_eq!((rule.feed, rule.contains.as_str()), (Some(id), "MAREE"));

    rig.click(&mut rules, &char::from(crate::gui::widgets::Icon::Trash2).to_string());
    assert_eq!(stored(&rig), []);
    rig.click(&mut rules, "Undo");
    assert_eq!(stored(&rig)[0].1, rule);
}

#[test]
fn a_rule_is_edited_in_place_and_applied_to_what_it_previews() {
    let mut rig = TestRig::new();
    rig.subscribe("Tides", "", &["Spring tide", "Neap"]);
    let mut rules = opened(&mut rig, |context| RulesSection::open(None, context));
    submit(&mut rig, &mut rules, FIRST, "tide");
    rig.click(&mut rules, &char::from(crate::gui::widgets::Icon::Pencil).to_string());
    let requests = rig.click(&mut rules, "Apply to these");
    assert!(
        matches!(&requests[..], [Request::Change(crate::engine::Change::ApplyRule(ids, _), _)] if ids.len() == 1)
    );
    fill(&mut rig, &mut rules, FIRST, "neap");
    rig.click(&mut rules, "Save");
    let stored = rig.runtime.block_on(rig.engine.articles().rules()).unwrap();
    assert!(stored.len() == 1 && stored[0].1.contains.ends_with("neap"), "{stored:?}");
}

#[test]
fn an_article_is_saved_in_the_format_that_its_file_name_says() {
    let mut rig = TestRig::new();
    rig.subscribe("Tides", "", &["Neap"]);
    let page = rig
        .runtime
        .block_on(rig.engine.articles().page(crate::model::Query::default(), 1))
        .unwrap();
    for (name, start) in [("a.md", "# Neap\n"), ("a.HTML", "<!DOCTYPE html>")] {
        let path = rig.folder.path().join(name);
        let mut dialog = opened(&mut rig, |_| SaveArticleDialog::open(&page.headlines[0], None));
        let typed = save_article::Message::File(PathEdit::Typed(path.display().to_string()));
        rig.drive(&mut dialog, Task::done(typed));
        rig.click(&mut dialog, "Save");
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start));
    }
}
