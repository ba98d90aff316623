//! Reads `subscriptions.csv` from YouTube's Takeout, which has a channel's id, page and title in
//! each row. Its headings are in the user's language, so the columns are told by what they hold.

use std::cmp::Reverse;

use super::{
    FeedList, ListFault, ListFormat,
    entry::{RawListEntry, address},
    rows::{CsvRow, SAMPLE_ROWS, SEPARATORS, rows},
};
use crate::parse::platform_feeds::{feed_without_request, is_channel_id};

/// The heading of the titles holds one of these in most languages that are written in Latin letters.
const TITLE_HEADINGS: [&str; 7] = ["tit", "tít", "tyt", "nam", "nom", "náz", "naz"];

/// Returns `None` if the text is some other list.
pub fn read(text: &str) -> Option<Result<FeedList, ListFault>> {
    if !text.contains("youtube.com/channel/") {
        return None;
    }
    SEPARATORS.into_iter().find_map(|separator| {
        let sample: Vec<CsvRow> =
            rows(text, separator).take(SAMPLE_ROWS).map(|(_, row)| row).collect();
        let first = sample.iter().position(is_whole)?;
        // A title above the header has fewer cells, and a broken row below it has no more.
        let filled = |row: &&CsvRow| row.iter().filter(|cell| !cell.is_empty()).count();
        let above = sample.iter().take_while(|row| !is_entry(row));
        let header = above.filter(|row| filled(row) > 1).min_by_key(|row| Reverse(filled(row)));
        Some(read_rows(text, separator, header, title_column(&sample[first], header)))
    })
}

fn read_rows(
    text: &str,
    separator: u8,
    header: Option<&CsvRow>,
    title_column: Option<usize>,
) -> Result<FeedList, ListFault> {
    let mut list = FeedList::new(ListFormat::Takeout);
    let is_above_list = |(_, row): &(u64, CsvRow)| !is_entry(row) && Some(row) != header;
    for (line, row) in rows(text, separator).skip_while(is_above_list) {
        if row.iter().any(|cell| cell.contains('\n') && cell.contains("://")) {
            return Err(ListFault::OpenQuote { line });
        }
        let first_cell = row.iter().find(|cell| !cell.is_empty());
        let is_blank = first_cell.is_none_or(|cell| cell.starts_with('#') && !is_entry(&row));
        if is_blank || Some(&row) == header {
            continue;
        }
        let id = row.iter().find(|cell| is_channel_id(cell));
        let page = id.map(|id| format!("https://www.youtube.com/channel/{id}"));
        let site = page.or_else(|| row.iter().find(|cell| cell.contains("://")).cloned());
        let site = site.unwrap_or_default();
        let feed = address(&site).ok().and_then(|page| feed_without_request(&page));
        let title = title_column.and_then(|column| row.get(column));
        // A row that names no channel is reported, and needs some text to be known by.
        let title = if site.is_empty() { title.or(first_cell) } else { title };
        list.add(RawListEntry {
            feed: feed.map_or_else(|| site.clone(), String::from),
            title: title.cloned().unwrap_or_default(),
            site,
            ..RawListEntry::default()
        })?;
    }
    Ok(list)
}

fn is_entry(row: &CsvRow) -> bool {
    row.iter().any(|cell| is_channel_id(cell) || cell.contains("youtube.com/channel/"))
}

/// Tells whether the row has a channel's id and that channel's page, and no other address.
fn is_whole(row: &CsvRow) -> bool {
    let addresses: Vec<&String> = row.iter().filter(|cell| cell.contains("://")).collect();
    let id = row.iter().find(|cell| is_channel_id(cell));
    matches!((id, &addresses[..]), (Some(id), [page]) if page.contains(&format!("/channel/{id}")))
}

/// Returns the column whose heading says so, or else the one after the id and the page, or else the
/// last one before them.
fn title_column(row: &CsvRow, header: Option<&CsvRow>) -> Option<usize> {
    let is_other = |column: &usize| !is_channel_id(&row[*column]) && !row[*column].contains("://");
    let others = || (0..row.len()).filter(is_other);
    let is_named = |column: &usize| {
        let heading = header.and_then(|header| header.get(*column));
        let heading = heading.map(|heading| heading.to_lowercase()).unwrap_or_default();
        TITLE_HEADINGS.iter().any(|word| heading.contains(word))
    };
    let last_known = (0..row.len()).rfind(|column| !is_other(column))?;
    others()
        .find(is_named)
        .or_else(|| others().find(|column| *column > last_known && !row[*column].is_empty()))
        .or_else(|| others().rfind(|column| *column < last_known))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exchange::{EntryFault, read_list};

    const KILN: &str = "UCkiln-0123456789abcdefg";
    const LOOM: &str = "UCloom_0123456789abcdefg";

    fn rows(shape: impl Fn(&str, &str, &str) -> String) -> String {
        [(KILN, "\"Kiln, \"\"Clay\"\"; Co\""), (LOOM, "1984")]
            .map(|(id, title)| shape(id, &format!("http://www.youtube.com/channel/{id}"), title))
            .join("\n")
    }

    #[test]
    fn the_channels_are_the_same_however_the_file_was_saved() {
        let plain = rows(|id, page, title| format!("{id},{page},{title}"));
        let semicolons = rows(|id, page, title| format!("{id};{page};{title};"));
        let reordered = rows(|id, page, title| format!("{title}\t{page}\t{id}\tseen"));
        let numbered = rows(|id, page, title| format!("7,{id},{page},{title},seen"));
        let header = "Channel Id,Channel Url,Channel Title";
        for text in [
            format!("{header}\n{plain}\n\n"),
            format!("\u{feff}チャンネル ID,チャンネルの URL,チャンネルのタイトル\n{plain}"),
            format!("sep=;\nMeine Abos;;\n\nKanal-ID;Kanal-URL;Kanaltitel\n;;\n{semicolons}"),
            format!("Název kanálu\tURL kanálu\tID kanálu\tPoznámka\n{reordered}"),
            format!("{header}\n{plain}\n,,\n{header}\n# the end").replace('\n', "\r\n"),
            numbered,
            plain,
        ] {
            let list = read_list(text.as_bytes(), None).unwrap();
            let feeds: Vec<_> = list
                .feeds
                .iter()
                .map(|feed| (feed.title.as_deref(), feed.url.to_string()))
                .collect();
            let feed = |id| format!("https://www.youtube.com/feeds/videos.xml?channel_id={id}");
            let expected = [(Some("Kiln, \"Clay\"; Co"), feed(KILN)), (Some("1984"), feed(LOOM))];
            assert_eq!(feeds, expected, "{text}");
            assert_eq!((list.format, list.rejected), (ListFormat::Takeout, vec![]), "{text}");
        }
    }

    #[test]
    fn a_row_needs_either_the_id_or_the_page_and_is_reported_without_both() {
        let page = "http://www.youtube.com/channel";
        let text = format!("{KILN},,Kiln\n{LOOM},{page}/{LOOM},Loom\n,{page}/{KILN},Again\n,,Lost");
        let list = read_list(text.as_bytes(), None).unwrap();
        assert_eq!((list.feeds.len(), &list.feeds[0].url), (3, &list.feeds[2].url));
        let rejected: Vec<_> = list.rejected.iter().map(|row| (&*row.label, row.cause)).collect();
        assert_eq!(rejected, [("Lost", EntryFault::NoAddress)]);
    }

    #[test]
    fn a_broken_first_row_is_reported_and_not_taken_for_the_header() {
        let plain = rows(|id, page, title| format!("{id},{page},{title}"));
        let text = format!("Mine,2026\nChannel Id,Channel Url,Channel Title\nUC1,,Lost\n{plain}");
        let list = read_list(text.as_bytes(), None).unwrap();
        let rejected: Vec<_> = list.rejected.iter().map(|row| &*row.label).collect();
        assert_eq!((list.feeds.len(), rejected), (2, vec!["Lost"]));
    }
}
