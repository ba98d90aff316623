//! Reads the names of authors. feed-rs is not used for them, because it keeps the brackets around a
//! name and panics on some.

use crate::parse::text::{shortened, single_line};

const LONGEST_AUTHOR: usize = 300;
const MAX_AUTHORS: usize = 50;
/// Authors of this rank or a worse one are shown, but are no part of an article's fingerprint.
pub const FALLBACK_RANK: u8 = 3;

/// The authors of a feed or an item. Only the names of the best (lowest) rank seen are kept.
#[derive(Default)]
pub struct Authors {
    rank: u8,
    names: Vec<String>,
}

impl Authors {
    pub fn offer(&mut self, rank: u8, written: &str) {
        let Some(name) = name_in(written) else { return };
        if self.names.is_empty() || rank < self.rank {
            *self = Self { rank, names: vec![name] };
        } else if rank == self.rank && self.names.len() < MAX_AUTHORS && !self.names.contains(&name)
        {
            self.names.push(name);
        }
    }

    pub fn joined(&self) -> Option<String> {
        (!self.names.is_empty()).then(|| shortened(&self.names.join(", "), LONGEST_AUTHOR - 1))
    }

    pub fn first(&self) -> Option<String> {
        if self.rank < FALLBACK_RANK { self.names.first().cloned() } else { None }
    }
}

/// Returns the name in `ann@a.example (Ann)` or `Ann <ann@a.example>`, or the mail address if there
/// is no name.
fn name_in(text: &str) -> Option<String> {
    let text: String = single_line(text).chars().take(LONGEST_AUTHOR).collect();
    let is_edge = |c: char| " ()<>（）\"".contains(c);
    let is_address = |word: &&str| {
        word.split_once('@').is_some_and(|(user, host)| !user.is_empty() && host.contains('.'))
    };
    let name = match text.split(is_edge).find(is_address) {
        Some(address) => match text.replace(address, "").trim_matches(is_edge) {
            "" => address.to_owned(),
            name => single_line(name),
        },
        None => text.trim_end().to_owned(),
    };
    Some(name).filter(|name| !name.is_empty())
}
