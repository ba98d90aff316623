//! Parses values as people type them. Each error is a sentence that says what would be accepted.

use std::net::SocketAddr;

use crate::{
    i18n::{names_of, t},
    model::{
        GroupBy, Language, LineWidth, ListStyle, Pace, ThemeChoice, WhenAway, parse_listen_address,
    },
};

/// One feed's pace, where `None` follows the global setting.
#[derive(Debug, Clone, Copy)]
pub struct FeedPace(pub Option<Pace>);

/// Returns `text` in lower case, with hyphens between its words.
pub fn keyword(text: &str) -> String {
    text.trim().to_lowercase().replace(['_', ' '], "-")
}

/// Returns the trimmed text, or `None` for a word that clears the value.
pub fn optional(text: &str) -> Option<&str> {
    let clears = ["", "none", "system", "default", "off", "no", "false"].contains(&&*keyword(text));
    (!clears).then(|| text.trim())
}

pub fn switch(text: &str) -> Result<bool, String> {
    match keyword(text).as_str() {
        "true" | "yes" | "y" | "on" | "1" => Ok(true),
        "false" | "no" | "n" | "off" | "0" => Ok(false),
        _ => Err(t!("cli-value-switch")),
    }
}

pub fn number(text: &str) -> Result<u32, String> {
    text.trim().parse().map_err(|_| t!("cli-value-number", most = u32::MAX.to_string()))
}

/// Parses a number of days, where `off` and `never` give 0.
pub fn days(text: &str) -> Result<u32, String> {
    let days = optional(text).filter(|word| keyword(word) != "never");
    days.map_or(Ok(0), |days| number(days.strip_suffix('d').unwrap_or(days)))
}

pub fn line_width(text: &str) -> Result<LineWidth, String> {
    serde_json::from_value(keyword(text).into()).map_err(|_| t!("cli-value-line-width"))
}

pub fn list_style(text: &str) -> Result<ListStyle, String> {
    serde_json::from_value(keyword(text).into()).map_err(|_| t!("cli-value-list-style"))
}

pub fn group_by(text: &str) -> Result<GroupBy, String> {
    serde_json::from_value(keyword(text).into()).map_err(|_| t!("cli-value-group-by"))
}

pub fn pace(text: &str) -> Result<Pace, String> {
    text.parse().map_err(|_| t!("cli-value-pace"))
}

pub fn feed_pace(text: &str) -> Result<FeedPace, String> {
    (keyword(text) != "default").then(|| pace(text)).transpose().map(FeedPace)
}

pub fn language(text: &str) -> Result<Language, String> {
    let word = keyword(text);
    let is_named =
        |language: &Language| names_of(*language).iter().any(|name| keyword(name) == word);
    Language::for_locale(&word).or_else(|| Language::all().find(is_named)).ok_or_else(|| {
        let codes: Vec<_> = Language::all().map(Language::code).collect();
        t!("cli-value-language", codes = codes.join(", "))
    })
}

pub fn theme(text: &str) -> Result<ThemeChoice, String> {
    serde_json::from_value(keyword(text).into()).map_err(|_| t!("cli-value-theme"))
}

pub fn when_away(text: &str) -> Result<WhenAway, String> {
    serde_json::from_value(keyword(text).into()).map_err(|_| t!("cli-value-when-away"))
}

pub fn listen(text: &str) -> Result<SocketAddr, String> {
    parse_listen_address(text).ok_or_else(|| t!("cli-value-listen"))
}
