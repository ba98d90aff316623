//! Extracts the message from a server's error page.

use serde_json::Value;

use crate::parse::{
    decode_xml, html_to_text,
    text::{shortened, single_line},
};

const MAX_MESSAGE_CHARS: usize = 240;
/// These fields of a JSON error may hold its message. The likeliest comes first.
const MESSAGE_FIELDS: [&str; 6] =
    ["message", "error_description", "detail", "error", "errors", "title"];

/// Returns the page's message as one short line of plain text, if it has one.
pub fn error_page_message(page: &[u8], charset: Option<&str>) -> Option<String> {
    let page = decode_xml(page, charset);
    // A picture or another file that is not text has no words.
    if page.contains('\0') {
        return None;
    }
    let json = serde_json::from_str::<Value>(&page).ok();
    if let Some(json) = json.filter(|json| json.is_object() || json.is_array()) {
        return as_short_line(json_message(&json)?);
    }
    // The text starts at the heading, since a site's menu comes before it and would use up the
    // room.
    let lower = page.to_ascii_lowercase();
    let start = ["<h1", "<main", "<body"].iter().find_map(|tag| lower.find(tag)).unwrap_or(0);
    let text = html_to_text(&page[start..]);
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    as_short_line(&lines.join(" · "))
}

fn json_message(json: &Value) -> Option<&str> {
    match json {
        Value::String(message) => Some(message),
        Value::Array(errors) => errors.iter().find_map(json_message),
        _ => MESSAGE_FIELDS.iter().find_map(|field| json_message(json.get(field)?)),
    }
}

fn as_short_line(text: &str) -> Option<String> {
    let words = single_line(text);
    (!words.is_empty()).then(|| shortened(&words, MAX_MESSAGE_CHARS))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(page: &str) -> Option<String> {
        error_page_message(page.as_bytes(), None)
    }

    #[test]
    fn the_message_is_taken_without_the_menu_the_markup_or_control_characters() {
        let page = "<html><head><title>Site</title></head><body><nav>Home About</nav>\
            <H1>Blocked</H1><script>track()</script><p>Write to \u{1b}<b>us</b>.</p></body></html>";
        assert_eq!(words(page).unwrap(), "Blocked · Write to us.");
        assert_eq!(words("Too many requests\n").unwrap(), "Too many requests");
    }

    #[test]
    fn a_json_error_gives_only_its_message() {
        let error = r#"{"error":{"code":403,"message":"API key\u001b expired."}}"#;
        assert_eq!(words(error).unwrap(), "API key expired.");
        assert_eq!(words(r#"{"code":403}"#), None);
    }

    #[test]
    fn a_long_page_is_cut_and_an_empty_or_binary_one_says_nothing() {
        let cut = words(&"žluťoučký ".repeat(500)).unwrap();
        assert!(cut.chars().count() <= MAX_MESSAGE_CHARS && cut.ends_with('…'), "{cut}");
        assert_eq!([words("<html><body> </body></html>"), words("GIF89a\0\0")], [None, None]);
    }
}
