//! Tells a random run of characters from words, dates and numbers.
//!
//! Random text is full of transitions that people avoid, such as `k7`, `xQ` and `vq`. A run is
//! opaque when it is long and many of its transitions are of that kind.

/// A shorter run is too easy to guess to be a key, and too short to tell from an abbreviation.
const SHORTEST_KEY: usize = 8;
/// A run shorter than this is a key only if nearly all its transitions are odd.
const LONG_KEY: usize = 10;
/// At most this many groups of a key such as `K7QF-2M9X-PL4D` are weighed together.
const MOST_GROUPS: usize = 6;

/// Says whether one segment of a path, or one name or value of a query, holds a long opaque run.
pub(super) fn is_opaque(part: &str) -> bool {
    if part.len() < SHORTEST_KEY {
        return false;
    }
    let groups = part.split(|letter: char| !letter.is_ascii_alphanumeric());
    let groups: Vec<&str> = groups.filter(|group| !group.is_empty()).collect();
    groups.iter().any(|group| is_random(group))
        || is_url_safe_base64(part, &groups)
        || groups.windows(5).any(is_uuid)
        || (0..groups.len()).any(|start| starts_grouped_key(&groups[start..]))
}

/// Says whether the part is a key whose alphabet has `-` and `_`, which then cut it into groups
/// that are each too short to tell.
fn is_url_safe_base64(part: &str, groups: &[&str]) -> bool {
    let is_mixed = |group: &&str| pieces(group).count() >= 3 && odd_transitions(group) >= 2;
    let odd: usize = groups.iter().map(|group| odd_transitions(group)).sum();
    part.len() >= 16 && odd * 4 >= part.len() && groups.iter().any(is_mixed)
}

fn is_hex(group: &str) -> bool {
    group.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn is_uuid(groups: &[&str]) -> bool {
    groups.iter().map(|group| group.len()).eq([8, 4, 4, 4, 12])
        && groups.iter().all(|group| is_hex(group))
}

fn is_random(group: &str) -> bool {
    let length = group.len();
    let odd = odd_transitions(group);
    let numbers = pieces(group).filter(|piece| is_number(piece)).count();
    let vowels = group.bytes().filter(|letter| is_vowel(*letter)).count();
    match length {
        ..SHORTEST_KEY => false,
        SHORTEST_KEY..LONG_KEY => odd >= 5,
        _ if is_hex(group) => !is_number(group) && (length >= 12 || numbers > 1),
        LONG_KEY..16 => odd >= 3,
        16..=20 => odd >= 3 || numbers >= 3 || odd >= 2 && vowels * 4 < length,
        _ => odd * 7 >= length || numbers >= 3,
    }
}

/// Says whether the first groups, up to the next word, are random when taken together.
fn starts_grouped_key(groups: &[&str]) -> bool {
    let is_plain = |group: &str| is_word(group) && !is_hex(group) && odd_transitions(group) <= 1;
    let mut length = 0;
    let mut odd = 0;
    groups.iter().take(MOST_GROUPS).take_while(|group| !is_plain(group)).any(|group| {
        length += group.len();
        odd += odd_transitions(group);
        length >= LONG_KEY && odd >= 5 && odd * 3 >= length - 1
    })
}

/// Splits `BBCWorld2024` into `BBC`, `World` and `2024`.
fn pieces(group: &str) -> impl Iterator<Item = &str> {
    let bytes = group.as_bytes();
    let starts_piece = move |at: usize| {
        let (before, here) = (bytes[at - 1], bytes[at]);
        let starts_word = bytes.get(at + 1).is_some_and(u8::is_ascii_lowercase);
        before.is_ascii_digit() != here.is_ascii_digit()
            || here.is_ascii_uppercase() && (before.is_ascii_lowercase() || starts_word)
    };
    let ends = (1..=bytes.len()).filter(move |&at| at == bytes.len() || starts_piece(at));
    ends.scan(0, |start, end| Some(&group[std::mem::replace(start, end)..end]))
}

/// Counts the transitions between neighbouring characters or pieces that people would avoid.
fn odd_transitions(group: &str) -> usize {
    let pieces: Vec<&str> = pieces(group).collect();
    let is_timestamp = pieces.iter().all(|piece| is_number(piece) || ["T", "Z"].contains(piece));
    if is_timestamp || pieces.len() == 1 && group.len() <= 4 {
        return 0;
    }
    let within = pieces.iter().filter(|piece| !is_number(piece) && !is_acronym(piece));
    let within = within.flat_map(|piece| piece.as_bytes().windows(2));
    let between = pieces.windows(2).enumerate().filter(|(index, pair)| {
        let ends_in_number = index + 2 == pieces.len() && is_number(pair[1]);
        let is_usual = (is_word(pair[0]) || is_number(pair[0])) && is_word(pair[1])
            || is_word(pair[0]) && ends_in_number;
        !is_usual
    });
    within.filter(|pair| is_rare_pair(pair[0], pair[1])).count() + between.count()
}

fn is_number(piece: &str) -> bool {
    piece.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_acronym(piece: &str) -> bool {
    piece.len() <= 4 && piece.bytes().all(|byte| byte.is_ascii_uppercase())
}

fn is_word(piece: &str) -> bool {
    let is_feed_term = ["rss", "xml", "html"].iter().any(|term| piece.eq_ignore_ascii_case(term));
    piece.len() >= 3
        && piece.bytes().all(|byte| byte.is_ascii_alphabetic())
        && (is_feed_term || piece.bytes().any(is_vowel))
}

fn is_vowel(letter: u8) -> bool {
    b"aeiouy".contains(&letter.to_ascii_lowercase())
}

/// Says whether words in the Latin alphabet seldom have these two letters side by side.
fn is_rare_pair(first: u8, second: u8) -> bool {
    let pair = [first.to_ascii_lowercase(), second.to_ascii_lowercase()];
    let usual_consonants: &[u8] = match pair {
        [b'q', second] => return second != b'u',
        _ if is_vowel(first) || is_vowel(second) => {
            let rare = b"iy yy uu uq oq yq yj yx iw uw jy xu wu";
            return rare.chunks(3).any(|known| known[..2] == pair);
        }
        [b'b', _] => b"bcdjlnrst",
        [b'c', _] => b"chklnrstz",
        [b'd', _] => b"bcdghjlmnrsvwz",
        [b'f', _] => b"flrst",
        [b'g', _] => b"bghlmnrst",
        [b'h', _] => b"lmnrstw",
        [b'j', _] => b"dkns",
        [b'k', _] => b"hlnrstv",
        [b'l', _] => b"bcdfgklmnpstv",
        [b'm', _] => b"bclmnps",
        [b'n', _] => b"bcdfghjklmnprstvwz",
        [b'p', _] => b"chlprst",
        [b'r' | b's' | b't', _] => b"bcdfghklmnprstvwz",
        [b'v', _] => b"lnrs",
        [b'w', _] => b"hlnrs",
        [b'x', _] => b"cpt",
        _ => b"dnrvw",
    };
    !usual_consonants.contains(&pair[1])
}
