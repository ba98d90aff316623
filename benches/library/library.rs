//! Invented feeds. The text is the same on every run; the dates count back from now.

use std::{
    fmt::Write as _,
    fs,
    net::{Ipv4Addr, SocketAddr},
    path::{Path, PathBuf},
};

use chrono::{DateTime, TimeDelta, Utc};
use fastrand::Rng;

use crate::Result;

const VOCABULARY: usize = 30_000;
const PARAGRAPHS: usize = 20_000;
/// Each costs the server a socket. A larger library has several feeds on a host.
const HOSTS: usize = 1_000;
/// How many articles each feed gains from one edition to the next.
const NEW_PER_EDITION: usize = 5;

/// One article in so many ends with a photo, each under an address of its own.
const ARTICLES_TO_A_PHOTO: usize = 3;

pub struct Library {
    pub folder: PathBuf,
    pub feeds: usize,
    pub items: usize,
    /// Found in nearly every article, and long enough to be searched for as a prefix.
    pub common_word: String,
    /// The commonest, the next, and one that is in an article or two of a hundred.
    pub words: [String; 3],
    port: u16,
    paragraphs: Vec<String>,
    made: DateTime<Utc>,
}

struct Post {
    link: String,
    title: String,
    date: DateTime<Utc>,
    escaped_html: String,
}

impl Library {
    pub fn new(folder: &Path, feeds: usize, items: usize, port: u16) -> Self {
        let mut random = Rng::with_seed(7);
        let words: Vec<String> = (0..VOCABULARY).map(|_| word(&mut random)).collect();
        let paragraphs = paragraphs(&words, &mut random);
        let ranked = [0, 1, 2_000].map(|rank| words[rank].clone());
        let common_word = words.into_iter().find(|word| word.len() > 3).unwrap_or_default();
        Self {
            folder: folder.into(),
            feeds,
            items,
            common_word,
            words: ranked,
            port,
            paragraphs,
            made: Utc::now(),
        }
    }

    pub fn hosts(&self) -> impl Iterator<Item = SocketAddr> {
        (0..self.feeds.min(HOSTS)).map(|feed| self.host(feed))
    }

    /// Addresses of their own keep the pause between requests to a host out of the timings.
    fn host(&self, feed: usize) -> SocketAddr {
        let host = feed % HOSTS;
        (Ipv4Addr::new(127, 1, (host / 200) as u8, (host % 200) as u8 + 1), self.port).into()
    }

    pub fn url(&self, feed: usize) -> String {
        format!("http://{}/{feed}.xml", self.host(feed))
    }

    /// A word that only this article has.
    pub fn rare_word(feed: usize, number: usize) -> String {
        format!("rare{feed}q{number}")
    }

    /// Writes every feed, and returns their size in bytes.
    pub fn publish(&self, edition: usize) -> Result<usize> {
        let site = self.folder.join("site");
        fs::create_dir_all(&site)?;
        photo().save(site.join("photo.jpg"))?;
        let mut bytes = 0;
        for feed in 0..self.feeds {
            let posts = self.posts(feed, edition);
            let home = format!("http://{}/{feed}/", self.host(feed));
            let text =
                if feed % 3 == 0 { atom(feed, &home, &posts) } else { rss(feed, &home, &posts) }?;
            fs::write(site.join(format!("{feed}.xml")), &text)?;
            bytes += text.len();
        }
        Ok(bytes)
    }

    /// Newest first, about two a day. Numbers rise with time.
    fn posts(&self, feed: usize, edition: usize) -> Vec<Post> {
        let oldest = edition * NEW_PER_EDITION;
        let mut date = self.made;
        let post = |number: usize| {
            let mut random = Rng::with_seed(
                ((feed as u64) << 32 | number as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15),
            );
            let hours_before = -12.0 * (1.0 - random.f64()).ln();
            if number < self.items {
                date -= TimeDelta::seconds((hours_before * 3600.0) as i64);
            }
            let link = format!("http://{}/{feed}/posts/{number}", self.host(feed));
            let length = random.usize(2..=8);
            let mut paragraph = || self.paragraphs[random.usize(..PARAGRAPHS)].as_str();
            let title = paragraph().split(' ').take(7).collect::<Vec<_>>().join(" ");
            let text = (0..length).map(|_| paragraph()).collect::<Vec<_>>().join(".</p><p>");
            let rare = Self::rare_word(feed, number);
            let mut html = format!("<p>{text}.</p><p><a href=\"{link}\">{rare}</a></p>");
            if (feed + number).is_multiple_of(ARTICLES_TO_A_PHOTO) {
                write!(html, "<img src=\"/photo.jpg?{feed}-{number}\">").ok();
            }
            Post { link, title, date, escaped_html: quick_xml::escape::partial_escape(html).into() }
        };
        (oldest..oldest + self.items).rev().map(post).collect()
    }
}

fn photo() -> image::RgbImage {
    let mut random = Rng::with_seed(7);
    image::RgbImage::from_fn(900, 600, |x, y| {
        [(x / 4) as u8, (y / 3) as u8, 120 + random.u8(..24)].into()
    })
}

fn word(random: &mut Rng) -> String {
    let syllables = random.usize(1..=4);
    let mut letter = |among: &[u8]| char::from(among[random.usize(..among.len())]);
    (0..syllables).flat_map(|_| [letter(b"bdgklmnprst"), letter(b"aeio")]).collect()
}

/// By Zipf's law: the word of rank n is used 1/n as often as the first.
fn paragraphs(words: &[String], random: &mut Rng) -> Vec<String> {
    let mut total = 0.0;
    let bounds: Vec<f64> = (1..=words.len())
        .map(|rank| {
            total += 1.0 / rank as f64;
            total
        })
        .collect();
    let paragraph = |_| {
        let picks = (0..random.usize(35..=90)).map(|_| {
            let drawn = random.f64() * total;
            words[bounds.partition_point(|bound| *bound < drawn)].as_str()
        });
        picks.collect::<Vec<_>>().join(" ")
    };
    (0..PARAGRAPHS).map(paragraph).collect()
}

fn atom(feed: usize, home: &str, posts: &[Post]) -> Result<String> {
    let mut text = format!(
        "<feed xmlns=\"http://www.w3.org/2005/Atom\"><title>Journal {feed}</title>\
         <id>{home}</id><link href=\"{home}\"/>\n"
    );
    for Post { link, title, date, escaped_html } in posts {
        writeln!(
            text,
            "<entry><title>{title}</title><id>{link}</id><link href=\"{link}\"/>\
             <updated>{}</updated><content type=\"html\">{escaped_html}</content></entry>",
            date.format("%FT%TZ")
        )?;
    }
    Ok(text + "</feed>\n")
}

fn rss(feed: usize, home: &str, posts: &[Post]) -> Result<String> {
    let mut text =
        format!("<rss version=\"2.0\"><channel><title>Journal {feed}</title><link>{home}</link>\n");
    for Post { link, title, date, escaped_html } in posts {
        writeln!(
            text,
            "<item><title>{title}</title><guid>{link}</guid><link>{link}</link>\
             <pubDate>{}</pubDate><description>{escaped_html}</description></item>",
            date.to_rfc2822()
        )?;
    }
    Ok(text + "</channel></rss>\n")
}
