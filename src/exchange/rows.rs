//! Reads XSAF version 1, which is CSV, as farms write it and as spreadsheets and people save it.

use std::cmp::Reverse;

use super::{
    FeedList, ListFault, ListFormat,
    entry::{ListField, RawListEntry, address},
    takeout,
    xsaf::{FIELD_ORDER, unescaped},
};
use crate::model::address_key;

pub const SEPARATORS: [u8; 4] = *b",;\t|";
/// This many rows are looked at to find the separator and the columns.
pub const SAMPLE_ROWS: usize = 200;
/// Cells after this many in a row are not read. No list has so many columns, and each cell takes far
/// more memory than its text.
const MOST_CELLS: usize = 1_000;

pub type CsvRow = Vec<String>;
type Columns = Vec<Option<ListField>>;

pub fn read(text: &str) -> Result<FeedList, ListFault> {
    if let Some(list) = takeout::read(text) {
        return list;
    }
    let separator = separator(text);
    let mut list = FeedList::new(ListFormat::Xsaf1);
    let mut header: Option<Columns> = None;
    // Without a header, a row with both addresses shows where the other rows keep theirs.
    let sample = rows(text, separator).take(SAMPLE_ROWS).map(|(_, row)| row);
    let full: Vec<_> =
        sample.filter(|row| row.iter().filter(|c| is_address(c)).count() > 1).collect();
    let usual = full.first().map(by_position);
    let is_reordered = 2 * full.iter().filter(|row| is_out_of_order(row)).count() > full.len();
    for (line, row) in rows(text, separator) {
        if row.iter().any(|cell| cell.contains('\n') && cell.contains("://")) {
            return Err(ListFault::OpenQuote { line });
        }
        if let Some(columns) = as_header(&row) {
            // What stood above the header was a title, not a bad entry.
            if list.feeds.is_empty() && header.is_none() {
                list.rejected.clear();
            }
            header = Some(columns);
        } else if !is_non_entry(&row, header.is_some() || !list.feeds.is_empty()) {
            if is_reordered && header.is_none() {
                return Err(ListFault::NeedsHeader);
            }
            let own = by_position(&row);
            let fitting = usual.as_ref().filter(|columns| columns.len() <= row.len());
            list.add(entry(&row, header.as_ref().or(fitting).unwrap_or(&own)))?;
        }
    }
    if list.feeds.is_empty() && header.is_none() { Err(ListFault::UnknownFormat) } else { Ok(list) }
}

pub fn rows(text: &str, separator: u8) -> impl Iterator<Item = (u64, CsvRow)> {
    let mut builder = csv::ReaderBuilder::new();
    let reader = builder.has_headers(false).flexible(true).delimiter(separator);
    reader.from_reader(text.as_bytes()).into_records().map_while(Result::ok).map(|record| {
        let cells = record.iter().take(MOST_CELLS).map(cell).collect();
        (record.position().map_or(1, csv::Position::line), cells)
    })
}

/// Trims and unquotes a cell. After a space, as in `"a", "b"`, the CSV reader takes quotation marks
/// for text.
fn cell(text: &str) -> String {
    let trimmed = text.trim();
    let quoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let quoted = quoted.filter(|inner| text.starts_with(' ') || is_address(inner));
    quoted.map_or_else(|| trimmed.to_owned(), |inner| inner.replace("\"\"", "\""))
}

/// Returns the separator that sets the most addresses and headings apart.
fn separator(text: &str) -> u8 {
    let sample = &text[..text.floor_char_boundary(SAMPLE_ROWS * 1000)];
    let score = |separator: &u8| {
        let cells = rows(sample, *separator).take(SAMPLE_ROWS).flat_map(|(_, row)| row);
        Reverse(cells.filter(|cell| is_address(cell) || ListField::named(cell).is_some()).count())
    };
    // Splitting a plain column of addresses would cut those with a comma in their query.
    let is_lone_address = |line: &str| {
        let (place, query) = line.split_once('?').unwrap_or((line, ""));
        let is_cut = place.bytes().any(|byte| SEPARATORS.contains(&byte)) || query.contains("://");
        is_address(line) && !is_cut && !query.contains([' ', '"'])
    };
    if sample.lines().map(str::trim).all(|line| line.is_empty() || is_lone_address(line)) {
        return b'\t';
    }
    SEPARATORS.into_iter().min_by_key(score).unwrap_or(b',')
}

fn is_address(cell: &str) -> bool {
    address(cell).is_ok()
}

fn filled_width(row: &CsvRow) -> usize {
    row.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

fn as_header(row: &CsvRow) -> Option<Columns> {
    let columns: Columns = row.iter().map(|cell| ListField::named(cell)).collect();
    let names_feed = columns.contains(&Some(ListField::Feed));
    let is_plain = !row.iter().any(|cell| cell.contains("://"));
    // A lone "RSS" is more likely the file's title than its only heading.
    (names_feed && is_plain && row.iter().filter(|cell| !cell.is_empty()).count() > 1)
        .then_some(columns)
}

/// Tells whether the row is empty, a comment, or a title above the entries.
fn is_non_entry(row: &CsvRow, among_entries: bool) -> bool {
    let filled: Vec<_> = row.iter().filter(|cell| !cell.is_empty()).collect();
    let Some(first) = filled.first() else { return true };
    let has_address = filled.iter().any(|cell| is_address(cell));
    let is_title = !among_entries && !filled.iter().any(|cell| cell.contains("://"));
    !has_address && (first.starts_with('#') || is_title)
}

/// Tells whether the title seems to follow an address, or the site to follow its feed.
fn is_out_of_order(row: &CsvRow) -> bool {
    let addresses: Vec<_> = row.iter().filter_map(|cell| address(cell).ok()).collect();
    let site_is_last = matches!(&addresses[..], [.., first, last]
        if address_key(first) != address_key(last) && address_key(first).starts_with(&address_key(last)));
    let mut filled = row.iter().filter(|cell| !cell.is_empty());
    let title_is_late = filled.next().is_some_and(|first| is_address(first))
        && filled.any(|cell| !cell.contains("://"));
    site_is_last || title_is_late
}

/// Assigns the cells to title, site and feed, in that order. A shorter row lacks first the site and
/// then the title.
fn by_position(row: &CsvRow) -> Columns {
    let width = filled_width(row);
    let end = row.iter().rposition(|cell| cell.contains("://")).map_or(width, |last| last + 1);
    let fields: &[ListField] = match row[..end] {
        // Where a site is followed by something that is no address, the feed is bad. The site must
        // not be taken for the feed.
        [_, _] if width > 2 => &FIELD_ORDER,
        [_] if width > 1 => &[ListField::Feed, ListField::Title],
        [_] => &[ListField::Feed],
        [ref first, _] if is_address(first) => &[ListField::Site, ListField::Feed],
        [_, _] => &[ListField::Title, ListField::Feed],
        _ => &FIELD_ORDER,
    };
    let skipped = std::iter::repeat_n(None, end.saturating_sub(fields.len()));
    skipped.chain(fields.iter().copied().map(Some)).collect()
}

fn entry(row: &CsvRow, columns: &Columns) -> RawListEntry {
    let mut entry = RawListEntry::default();
    for (cell, field) in row.iter().zip(columns) {
        if let Some(field) = field {
            entry.set(*field, unescaped(cell));
        }
    }
    entry
}
