//! Measures JSON before it is parsed, since a parsed value takes some forty times the memory of its
//! shortest text.

/// An item with more values than this is not parsed. No article has nearly so many.
pub const MAX_VALUES_IN_AN_ITEM: usize = 100_000;
/// A list with more values than this is refused. The limit allows the most entries with twice the
/// usual fields in each.
pub const MAX_VALUES_IN_A_LIST: usize = 10 * super::MAX_LIST_ENTRIES;

/// Counts the commas and opening brackets outside strings, which is at least the number of values.
pub fn count_values(json: &str) -> usize {
    let mut count = 0;
    let mut is_in_string = false;
    let mut bytes = json.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_in_string = !is_in_string,
            b'\\' => drop(bytes.next()),
            b',' | b'[' | b'{' if !is_in_string => count += 1,
            _ => {}
        }
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn punctuation_inside_strings_does_not_count() {
        assert_eq!(count_values(r#"{"a": [1, 2], "b": "[,\\\",{"}"#), 4);
    }
}
