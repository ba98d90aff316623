//! Hands an article to the mail program, or to a command of the user's.

use std::{
    io::{Read, Seek, Write},
    path::{Path, PathBuf},
    process::Command,
};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use url::Url;

use crate::{
    engine::{ArticleFormat, FileError, LoadedArticle},
    i18n::{Describe, t},
    model::PlacedHighlight,
};

const PLACEHOLDERS: [&str; 4] = ["{url}", "{title}", "{author}", "{feed}"];
/// Only this many bytes of a failed command's error output are shown.
const MAX_STDERR_BYTES: u64 = 400;
/// A mail quotes at most this many bytes of highlights, because some mail programs refuse a longer link.
const MAX_QUOTED_BYTES: usize = 1000;

/// Returns a `mailto:` link with the title as its subject. The body is only the link, and the
/// highlighted passages or else the excerpt, since mail programs take no long body this way. Notes
/// are left out, because a mail is for someone else.
pub fn mail_link(loaded: &LoadedArticle) -> Option<Url> {
    let LoadedArticle { article, feed_title, highlights, .. } = &loaded.redacted();
    let headline = &article.headline;
    let subject = if headline.title.is_empty() { feed_title } else { &headline.title };
    let words = if highlights.is_empty() { headline.excerpt.clone() } else { quoted(highlights) };
    let body = format!("{}\r\n\r\n{words}", article.url.as_ref().map_or("", Url::as_str));
    let [subject, body] =
        [subject, body.trim()].map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC));
    Url::parse(&format!("mailto:?subject={subject}&body={body}")).ok()
}

/// Returns the highlighted passages as a mail quotes them, cut to what a `mailto:` link can hold.
fn quoted(highlights: &[PlacedHighlight]) -> String {
    let lines = highlights.iter().map(|placed| {
        let words: Vec<&str> = placed.highlight.text().split_whitespace().collect();
        format!("> {}", words.join(" "))
    });
    let mut text = lines.collect::<Vec<_>>().join("\r\n\r\n");
    if text.len() > MAX_QUOTED_BYTES {
        text.truncate(text.floor_char_boundary(MAX_QUOTED_BYTES));
        text.push('…');
    }
    text
}

/// A program and its arguments, which are split into words before anything from a feed is put in.
pub struct SendCommand {
    program: String,
    arguments: Vec<String>,
}

impl SendCommand {
    /// Splits a command line into words, with quotes as in a shell. The error is a sentence for the
    /// user.
    pub fn parse(line: &str) -> Result<Self, String> {
        // On Windows a backslash separates folders, and escapes nothing.
        let line = if cfg!(windows) { line.replace('\\', "\\\\") } else { line.to_owned() };
        let mut words = shlex::split(&line).ok_or_else(|| t!("send-open-quote"))?.into_iter();
        let has_placeholder = |word: &String| PLACEHOLDERS.iter().any(|name| word.contains(name));
        let program = words.next().filter(|word| !word.is_empty() && !has_placeholder(word));
        let program = program.ok_or_else(|| t!("send-no-program"))?;
        let mut arguments: Vec<String> = words.collect();
        if !arguments.iter().any(has_placeholder) {
            arguments.push(PLACEHOLDERS[0].into());
        }
        Ok(Self { program, arguments })
    }

    /// Returns the program's name without its folder.
    pub fn name(&self) -> &str {
        self.program.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// Runs the command with the article as Markdown on its standard input, and blocks until it
    /// ends. The error is a sentence for the user.
    pub fn run(&self, loaded: &LoadedArticle) -> Result<(), String> {
        let LoadedArticle { article, feed_title, .. } = &loaded.redacted();
        let values = [
            article.url.as_ref().map_or("", Url::as_str),
            &article.headline.title,
            article.author.as_deref().unwrap_or_default(),
            feed_title,
        ];
        // Files are used instead of pipes, because the command need not read its input and may
        // outlive Betimes.
        let run = || {
            let mut input = tempfile::tempfile()?;
            let mut errors = tempfile::tempfile()?;
            let document = loaded.document(ArticleFormat::Markdown, &t!("source-highlights"));
            input.write_all(document.as_bytes())?;
            input.rewind()?;
            let mut command = Command::new(expand_home(&self.program));
            command.args(
                self.arguments
                    .iter()
                    .map(|word| fill_placeholders(&expand_home(word).to_string_lossy(), values)),
            );
            let status = command.stdin(input).stderr(errors.try_clone()?).status()?;
            let mut stderr = Vec::new();
            errors.rewind()?;
            errors.take(MAX_STDERR_BYTES).read_to_end(&mut stderr)?;
            std::io::Result::Ok((status, String::from_utf8_lossy(&stderr).trim().to_owned()))
        };
        match run() {
            Ok((status, _)) if status.success() => Ok(()),
            Ok((status, stderr)) => {
                let detail = if stderr.is_empty() { status.to_string() } else { stderr };
                Err(t!("send-failed", program = &self.program, detail = detail))
            }
            Err(error) => Err(t!(
                "send-not-started",
                program = &self.program,
                cause = FileError::from(error).describe()
            )),
        }
    }
}

fn expand_home(word: &str) -> PathBuf {
    let inside = || Some(std::env::home_dir()?.join(word.strip_prefix("~/")?));
    inside().unwrap_or_else(|| Path::new(word).to_owned())
}

/// Fills in the placeholders of one argument. It takes one pass, so that a placeholder in a title
/// stays text.
fn fill_placeholders(word: &str, values: [&str; 4]) -> String {
    let mut done = String::new();
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let known = PLACEHOLDERS.iter().zip(values).find(|(name, _)| rest.starts_with(**name));
        let (taken, text) = known
            .map_or((letter.len_utf8(), &rest[..letter.len_utf8()]), |(name, value)| {
                (name.len(), value)
            });
        done += text;
        rest = &rest[taken..];
    }
    // A space goes before a leading hyphen, since a feed must not be able to pass an option.
    if done.starts_with('-') && !word.starts_with('-') { format!(" {done}") } else { done }
}
