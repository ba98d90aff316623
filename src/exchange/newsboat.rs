//! Reads Newsboat's `urls` file, in which each line has an address and then its tags.

use super::entry::RawListEntry;
use crate::{model::Folder, parse};

/// Returns an entry for each feed. A feed's first tag becomes its folder.
pub fn read_newsboat_urls(bytes: &[u8]) -> Vec<RawListEntry> {
    let text = parse::decode_xml(bytes, None);
    let lines =
        text.lines().map(|line| line.trim_start_matches('\u{feff}').trim().replace('\t', " "));
    lines.filter(|line| !line.starts_with('#')).filter_map(|line| entry(&line)).collect()
}

fn entry(line: &str) -> Option<RawListEntry> {
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.has_headers(false).delimiter(b' ').escape(Some(b'\\')).from_reader(line.as_bytes());
    let record = reader.records().next()?.ok()?;
    let mut words =
        record.iter().filter(|word| !word.is_empty()).take_while(|word| !word.starts_with('#'));
    // A `query:` line is a view of other feeds, so skipping it loses nothing.
    let feed = words.next().filter(|address| !address.starts_with("query:"))?.to_owned();
    let (titles, tags): (Vec<&str>, Vec<&str>) =
        words.filter(|word| !word.starts_with('!')).partition(|word| word.starts_with('~'));
    Some(RawListEntry {
        feed,
        title: titles.first().map_or("", |title| &title[1..]).to_owned(),
        folder: Folder::from_typed(tags.first().unwrap_or(&"")),
        ..RawListEntry::default()
    })
}
