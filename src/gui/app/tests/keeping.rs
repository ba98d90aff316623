//! These tests cover versions of the open article, and downloads that must not be dropped.

use super::*;
use crate::{engine::ImageRequest, model::ArticleId};

fn with_edited_article(new_text: &str) -> Window {
    let mut window = Window::with_two_feeds();
    let edited = feed_xml("Harbour", "", &["New crane", "Dredging", "Marée"]);
    window.harbour_answers(Reply::ok(edited.replace("About New crane.", new_text)));
    let page = window.rig.engine.articles().page(Query::default(), 9);
    let headlines = window.rig.runtime.block_on(page).unwrap().headlines;
    let crane = headlines.iter().find(|headline| headline.title == "New crane").unwrap();
    window.send(Message::Requested(vec![Request::Read(crane.id)]));
    window
}

fn open_text(window: &Window) -> &str {
    &window.app.panes.reader.loaded_article().unwrap().article.body.html
}

#[test]
fn an_updated_article_leads_to_what_changed_and_to_its_earlier_version_and_back() {
    let mut window = with_edited_article("About Old crane.");
    window.ask(Command::Versions);
    let spoken = crate::gui::accessibility::tests::spoken(window.app.view()).join("\n");
    assert!(spoken.contains("(removed: New) (added: Old)"), "{spoken}");
    window.click("Read version 1");
    assert_eq!(open_text(&window), "About New crane.");
    window.click("Back to the article");
    assert_eq!(open_text(&window), "About Old crane.");
}

#[test]
fn a_shortened_article_shows_its_fuller_version_and_says_so() {
    let mut window = with_edited_article("Gone.");
    assert_eq!(open_text(&window), "About New crane.");
    window.click("Show what changed");
    assert!(window.shows("Read version 2"));
}

/// The download stays under way, because its task is never run.
fn start_download(window: &mut Window, path: &str) -> Task<Message> {
    let url: url::Url = window.rig.server.url(path).parse().unwrap();
    let wanted = ImageRequest { article: ArticleId(1), source: url.clone(), url, may_fetch: true };
    let file = window.rig.folder.path().join("episode.mp3");
    window.app.update(Message::Requested(vec![Request::Download(wanted, file)]))
}

#[test]
fn two_episodes_with_one_file_name_are_both_saved() {
    let mut window = Window::with_two_feeds();
    for path in ["/1/episode.mp3", "/2/episode.mp3"] {
        window.rig.server.serve(path, Reply::ok(path));
    }
    let tasks = ["/1/episode.mp3", "/2/episode.mp3", "/1/episode.mp3"]
        .map(|path| start_download(&mut window, path));
    assert_eq!(window.app.downloads.file_names(), ["episode.mp3", "episode-2.mp3"]);
    window.finish_backwards(tasks.into());
    let read = |name| std::fs::read_to_string(window.rig.folder.path().join(name)).unwrap();
    assert_eq!([read("episode.mp3"), read("episode-2.mp3")], ["/1/episode.mp3", "/2/episode.mp3"]);
}

#[test]
fn quitting_asks_first_while_an_episode_is_being_saved() {
    let mut window = Window::with_two_feeds();
    let _download = start_download(&mut window, "/episode.mp3");
    window.ask(Command::Quit);
    window.click("Keep saving");
    assert_eq!(window.app.downloads.file_names(), ["episode.mp3"]);
    window.ask(Command::Quit);
    window.click("Stop and close");
    assert!(window.app.downloads.file_names().is_empty());
}
