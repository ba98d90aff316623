//! Notes a reading place by its words, and finds it again in blocks that may have changed.

use super::{ArticleText, block_text};
use crate::model::{Block, ReadingPlace, TextPoint, TextQuote};

/// A place quotes about this many bytes, which is a line of Latin text.
const QUOTED_BYTES: usize = 72;
/// The words of a place are sought in this many blocks, since pictures may come first.
const QUOTED_BLOCKS: usize = 4;

/// Returns the words that start at `point`. Only the blocks around it are read, so that a long
/// article costs no more than a short one.
pub fn quote_at(blocks: &[Block], point: TextPoint) -> Option<TextQuote> {
    let first = point.block.saturating_sub(1);
    let nearby = blocks.get(first..blocks.len().min(point.block + QUOTED_BLOCKS))?;
    let text = ArticleText::new(nearby);
    let start = TextPoint { block: point.block - first, ..point };
    let mut wanted = point.byte + QUOTED_BYTES;
    for (block, content) in nearby.iter().enumerate().skip(start.block) {
        let length = block_text(content).len();
        if wanted <= length {
            return text.quote(start..TextPoint { block, byte: wanted });
        }
        wanted -= length;
    }
    text.quote(start..TextPoint { block: nearby.len(), byte: 0 })
}

/// Returns where the place is now. If its own words were edited, those next to them stand in, and
/// after those the block with the same index.
pub fn locate_place(blocks: &[Block], place: &ReadingPlace) -> Option<TextPoint> {
    let old_point = (place.point.block < blocks.len()).then_some(place.point);
    let Some(quote) = &place.quote else { return old_point };
    if quote_at(blocks, place.point).as_ref() == Some(quote) {
        return old_point;
    }
    let text = ArticleText::new(blocks);
    let neighbour = |words: &str| text.locate(&TextQuote::bare(words)).filter(|_| words.len() > 20);
    let found = text.locate(quote).map(|found| found.start);
    found
        .or_else(|| neighbour(&quote.before).map(|found| found.end))
        .or_else(|| neighbour(&quote.after).map(|found| found.start))
        .or(old_point)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{model::Body, parse::page};

    const FIRST: &str = "<p>The ferry leaves the northern quay at six, unless the wind has turned.";
    const SECOND: &str =
        "<p>Gulls follow it as far as the bell buoy, where they lose all interest in us.";
    const THIRD: &str =
        "<p>By noon the island is a grey line, and the tea in the saloon has run out.";

    fn blocks(parts: &[&str]) -> Vec<Block> {
        page::blocks(&Body { html: parts.concat(), ..Body::default() })
    }

    fn place(blocks: &[Block], block: usize, byte: usize) -> ReadingPlace {
        let point = TextPoint { block, byte };
        ReadingPlace { quote: quote_at(blocks, point), point, room_above: 0.0 }
    }

    #[test]
    fn a_place_follows_its_words_through_an_edit() {
        let place = place(&blocks(&[FIRST, SECOND, THIRD]), 1, 6);
        let longer = blocks(&["<h2>Update</h2><p>It sank.", FIRST, SECOND, THIRD]);
        assert_eq!(locate_place(&longer, &place), Some(TextPoint { block: 3, byte: 6 }));
    }

    #[test]
    fn a_place_whose_words_are_gone_stays_by_their_neighbours() {
        let place = place(&blocks(&[FIRST, SECOND, THIRD]), 1, 0);
        let cut = blocks(&["<p>One<p>Two<p>Three", FIRST, "<p>No birds today.", THIRD]);
        assert_eq!(locate_place(&cut, &place).map(|point| point.block), Some(3));
        assert_eq!(locate_place(&blocks(&["<p>Subscribers only"]), &place), None);
    }

    #[test]
    fn a_refrain_and_a_run_of_pictures_keep_the_very_block() {
        let pictures = "<img src=http://a.example/1><img src=http://a.example/2>".repeat(5);
        for article in [blocks(&[SECOND; 9]), blocks(&[&pictures])] {
            let place = place(&article, 4, 0);
            assert_eq!(locate_place(&article, &place), Some(place.point));
        }
    }
}
