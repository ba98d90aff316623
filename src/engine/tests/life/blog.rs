//! Simulates a publisher with every habit that has ever cost a reader an article.

use std::fmt::Write;

use proptest::sample::Index;
use serde::Serialize;

use crate::{
    model::{Article, Time},
    test_server::{Reply, Server},
};

pub const RECURRING_TITLE: &str = "Year in review";
/// The key that a members' feed has in its address, and repeats in its posts.
pub const PERSONAL_KEY: &str = "Zk3q9XbT71mPa0LwVn5RcY2e";
const POSTS_LISTED: usize = 4;

#[derive(Debug, Clone, Copy)]
pub enum PostTitle {
    Recurring,
    Unique,
}

/// A post carries its name as its author, which plays no part in recognising an article.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PostName(String);

impl PostName {
    pub fn of(article: &Article) -> Self {
        Self(article.author.clone().unwrap())
    }

    pub fn new(name: &str) -> Self {
        Self(name.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Edit {
    Correct,
    Retitle,
    Paywall,
    Empty,
}

pub struct Post {
    pub name: PostName,
    pub date: Time,
    pub html: String,
    title: String,
    /// The words that every corrected text starts with.
    essay: String,
    edits: u32,
}

impl Post {
    /// Makes the post give the reader's key away in its title, its text and a link.
    pub fn repeat_key(&mut self) {
        self.title = format!("{} for {PERSONAL_KEY}", self.title);
        write!(self.essay, " <a href='/leave?member={PERSONAL_KEY}'>{PERSONAL_KEY}</a>").unwrap();
        self.html = format!("<p>{}</p>", self.essay);
    }

    pub fn new(number: u32, title: PostTitle, date: Time) -> Self {
        let words: Vec<String> = (0..20).map(|word| format!("word{number}x{word}")).collect();
        let essay = words.join(" ");
        Self {
            name: PostName(format!("post{number}")),
            date,
            html: format!("<p>{essay}</p>"),
            title: match title {
                PostTitle::Recurring => RECURRING_TITLE.into(),
                PostTitle::Unique => format!("Post {number}"),
            },
            essay,
            edits: 0,
        }
    }
}

pub struct Blog {
    number: usize,
    /// A post's place here is its guid and its link.
    posts: Vec<Post>,
    moves: usize,
    /// The move that put the personal key into its address, if one has.
    locked_at_move: Option<usize>,
}

impl Blog {
    pub fn new(number: usize) -> Self {
        Self { number, posts: Vec::new(), moves: 0, locked_at_move: None }
    }

    pub fn is_behind_key(&self) -> bool {
        self.locked_at_move.is_some()
    }

    pub fn publish(&mut self, post: Post) {
        self.posts.push(post);
    }

    pub fn edit(&mut self, which: Index, edit: Edit) {
        if self.posts.is_empty() {
            return;
        }
        let post = which.get_mut(&mut self.posts);
        post.edits += 1;
        match edit {
            Edit::Correct => {
                post.html = format!("<p>{} Correction {}.</p>", post.essay, post.edits);
            }
            Edit::Retitle => post.title = format!("{} ({})", post.title, post.edits),
            Edit::Paywall => post.html = "<p>This post is for paying members.</p>".into(),
            Edit::Empty => post.html.clear(),
        }
    }

    pub fn reinstall(&mut self) {
        self.posts.clear();
    }

    pub fn move_on(&mut self) {
        self.moves += 1;
    }

    pub fn move_behind_key(&mut self) {
        self.move_on();
        self.locked_at_move.get_or_insert(self.moves);
    }

    fn path(&self, moves: usize) -> String {
        let number = self.number;
        match self.locked_at_move {
            Some(locked) if moves >= locked && number.is_multiple_of(2) => {
                format!("/blog{number}/feed{moves}?member={PERSONAL_KEY}")
            }
            Some(locked) if moves >= locked => format!("/blog{number}/{PERSONAL_KEY}/feed{moves}"),
            _ => format!("/blog{number}/feed{moves}"),
        }
    }

    /// Answers the next check with an error page that repeats the address.
    pub fn fail(&self, server: &Server) {
        self.serve(server);
        let path = self.path(self.moves);
        server.serve(&path, Reply::status(500).body(format!("Cannot serve {path}")));
    }

    pub fn listed(&self) -> impl Iterator<Item = PostName> {
        self.posts.iter().rev().take(POSTS_LISTED).map(|post| post.name.clone())
    }

    /// Returns the blog's address. Its earlier addresses redirect there.
    pub fn serve(&self, server: &Server) -> String {
        let url = server.serve(&self.path(self.moves), Reply::ok(self.rss()));
        for earlier in 0..self.moves {
            server.serve(&self.path(earlier), Reply::redirect(301, &url));
        }
        url
    }

    fn rss(&self) -> String {
        let (guid_series, link_series) =
            if self.number.is_multiple_of(2) { (self.moves, 0) } else { (0, self.moves) };
        let mut xml = format!("<rss version='2.0'><channel><title>Blog {}</title>", self.number);
        for (place, post) in self.posts.iter().enumerate().rev().take(POSTS_LISTED) {
            let Post { name: PostName(name), title, html, .. } = post;
            let for_members = self.locked_at_move.map_or_else(String::new, |_| {
                format!("<enclosure url='{name}.mp3?member={PERSONAL_KEY}' type='audio/mpeg'/>")
            });
            write!(
                xml,
                "<item><guid isPermaLink='false'>{guid_series}-{place}</guid><title>{title}</title>\
                 <link>http://blog{}.example/{link_series}/?p={place}</link><author>{name}</author>\
                 <pubDate>{}</pubDate><description><![CDATA[{html}]]></description>\
                 {for_members}</item>",
                self.number,
                post.date.to_rfc2822(),
            )
            .unwrap();
        }
        xml + "</channel></rss>"
    }
}
