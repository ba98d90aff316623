//! Spells titles, authors and enclosures for the test server as FreshRSS does.

use serde_json::{Value, json};

use super::{Feed, Item};

/// Spells an article's title as FreshRSS does.
pub fn title(text: &str) -> String {
    text.replace('&', "＆").replace('<', "＜").replace('>', "＞")
}

/// Spells a feed's title or an author's name as FreshRSS does.
fn name(text: &str) -> String {
    let forms = [('?', "？"), ('\\', "＼"), ('/', "／"), (',', "，"), (';', "；")];
    forms.into_iter().fold(title(text), |text, (plain, wide)| text.replace(plain, wide))
}

/// An untitled feed is named by its address, with any password in it.
pub fn feed_title(feed: &Feed) -> String {
    name(if feed.title.is_empty() { feed.url.trim_start_matches("http://") } else { &feed.title })
}

/// Changes the JSON of an item to what FreshRSS gives.
pub fn respell(json: &mut Value, item: &Item) {
    json["title"] = title(&item.title).into();
    json["author"] = item.authors.iter().map(|it| name(it)).collect::<Vec<_>>().join("; ").into();
    if let Some(address) = item.enclosure.as_ref().map(|address| address.replace('&', "&amp;")) {
        json["enclosure"] = json!([{ "href": address, "type": "audio/mpeg" }]);
        json["summary"]["content"] = format!(
            "{}\n<figure class=\"enclosure\"><p class=\"enclosure-content\"><audio src=\"{address}\">\
             </audio> <a download=\"\" href=\"{address}\">💾</a></p></figure>\n",
            item.html
        )
        .into();
    }
}
