//! Estimates how long an article takes to read, also in scripts that put no spaces between words.

use super::block_text;
use crate::model::Block;

const WORDS_A_MINUTE: f32 = 230.0;

/// Returns the whole minutes that a usual reader needs for the text of these blocks.
pub fn reading_minutes(blocks: &[Block]) -> u32 {
    blocks.iter().map(|block| minutes(&block_text(block))).sum::<f32>().round() as u32
}

fn minutes(text: &str) -> f32 {
    let mut minutes = 0.0;
    let mut is_in_word = false;
    for letter in text.chars() {
        if let Some(speed) = letters_a_minute(letter) {
            minutes += 1.0 / speed;
            is_in_word = false;
        } else if letter.is_whitespace() {
            is_in_word = false;
        } else if !is_in_word && letter.is_alphanumeric() {
            minutes += 1.0 / WORDS_A_MINUTE;
            is_in_word = true;
        }
    }
    minutes
}

/// Returns how fast a script is read, if it has no words to count.
fn letters_a_minute(letter: char) -> Option<f32> {
    match letter {
        // These are Chinese characters, which Japanese uses too.
        '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{323af}' => {
            Some(350.0)
        }
        // These are kana and Hangul, in which a letter is a syllable.
        '\u{3041}'..='\u{30ff}' | '\u{ac00}'..='\u{d7a3}' => Some(600.0),
        // These are Thai, Lao, Tibetan, Burmese and Khmer, whose vowels and tones are letters too.
        '\u{e01}'..='\u{109f}' | '\u{1780}'..='\u{17ff}' => Some(1000.0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::{model::Body, parse::page};

    #[test]
    fn the_same_story_takes_about_as_long_in_every_script() {
        for sentence in [
            "The old fisherman mended his net on the beach every morning.",
            "Каждое утро старый рыбак чинил свою сеть на берегу моря.",
            "老渔夫每天早上都在海滩上修补渔网。",
            "年老いた漁師は毎朝、浜辺で網を繕っていた。",
            "늙은 어부는 매일 아침 해변에서 그물을 손질하고 있었습니다.",
            "ชาวประมงชราซ่อมอวนของเขาที่ชายหาดทุกเช้า",
            "बूढ़ा मछुआरा हर सुबह समुद्र तट पर अपना जाल सुधारता था।",
        ] {
            let html = format!("<p>{sentence}").repeat(250);
            let minutes = super::reading_minutes(&page::blocks(&Body { html, ..Body::default() }));
            assert!((9..=13).contains(&minutes), "{minutes} minutes for {sentence}");
        }
    }
}
