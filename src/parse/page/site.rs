//! Finds the way from a page that names no feed to its site's feed: the home page that it links to,
//! and the software that made it.

use dom_query::{Document, NodeRef};
use url::Url;

/// Each pair is the first word of a `generator`, and where that software keeps its feed, seen from
/// the site's home page.
const USUAL_FEEDS: [(&str, &str); 22] = [
    ("astro", "rss.xml"),
    ("blogger", "feeds/posts/default"),
    ("discourse", "latest.rss"),
    ("docusaurus", "blog/rss.xml"),
    ("dokuwiki", "feed.php"),
    ("drupal", "rss.xml"),
    ("eleventy", "feed.xml"),
    ("gatsby", "rss.xml"),
    ("ghost", "rss/"),
    ("hexo", "atom.xml"),
    ("hugo", "index.xml"),
    ("jekyll", "feed.xml"),
    ("joomla", "?format=feed&type=rss"),
    ("nikola", "rss.xml"),
    ("pelican", "feeds/all.atom.xml"),
    ("publii", "feed.xml"),
    ("substack", "feed"),
    ("typecho", "feed/"),
    ("wix", "blog-feed.xml"),
    ("wordpress", "feed/"),
    ("writefreely", "feed/"),
    ("zola", "atom.xml"),
];
/// A folder with one of these names lists a part of a blog, and is not its home.
const LISTINGS: [&str; 9] =
    ["tag", "tags", "category", "categories", "author", "page", "archive", "archives", "series"];
/// A folder with one of these names often has other software than the site around it.
const BLOG_FOLDERS: [&str; 5] = ["blog", "weblog", "journal", "news", "forum"];
/// Themes mark the link to their home page in these ways.
const HOME_LINK: &str = "[rel~=home], [class*=brand], [class*=logo], [class*=site-title], \
    [class*=site-title] a, [class*=logo] > a";

/// What a page tells about the site that it belongs to.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SiteHints {
    /// The home pages that the page links to: a blog's under a sub-path, and then the host's.
    pub homes: Vec<Url>,
    /// Where the page's software keeps its feed, relative to a home page.
    pub usual_feed: Option<&'static str>,
    /// The home of that software, if the page's links or its address show that it is in a folder.
    pub blog_folder: Option<Url>,
}

impl SiteHints {
    /// `links` are the page's `<a>` and `<link>` elements, with their targets.
    pub(super) fn of(page: &Document, url: &Url, links: &[(NodeRef<'_>, Url)]) -> Self {
        let own = folders(url);
        let is_above = |target: &Url| {
            site_name(target) == site_name(url)
                && target.query().is_none()
                && own.starts_with(&folders(target))
        };
        let above: Vec<&(NodeRef<'_>, Url)> = links
            .iter()
            .filter(|(link, target)| is_above(target) && link.is("a, [rel~=home]"))
            .collect();
        let marked = above.iter().find(|(link, _)| link.is(HOME_LINK)).map(|(_, home)| home);
        let marked = marked.filter(|home| !folders(home).is_empty());
        let targets = || above.iter().map(|(_, target)| target);
        let nested = targets().find(|target| {
            let path = folders(target);
            !path.is_empty() && path != own && !path.iter().any(|name| is_listing(name))
        });
        let root = targets().find(|target| folders(target).is_empty());
        let homes = marked.or(nested).into_iter().chain(root);
        let generators = page.select("meta[name=generator i]");
        let mut generators = generators.nodes().iter().filter_map(|meta| meta.attr("content"));
        let usual_feed = generators.find_map(|generator| usual_feed(&generator));
        let blog_folder = wordpress_folder(url, links)
            .or_else(|| marked.map(as_folder))
            .or_else(|| folder_by_name(url));
        Self {
            homes: homes.filter(|home| folders(home) != own).cloned().collect(),
            usual_feed,
            blog_folder: usual_feed.and(blog_folder),
        }
    }
}

fn usual_feed(generator: &str) -> Option<&'static str> {
    let name = generator.trim().split(|c: char| !c.is_alphabetic()).next()?;
    let known = USUAL_FEEDS.iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
    known.map(|(_, feed)| *feed)
}

/// WordPress links to its API, which lies directly below its home.
fn wordpress_folder(url: &Url, links: &[(NodeRef<'_>, Url)]) -> Option<Url> {
    let mut own = links.iter().filter(|(_, target)| site_name(target) == site_name(url));
    own.find_map(|(_, target)| {
        let (home, _) = target.path().split_once("/wp-json/")?;
        Some(with_path(url, &format!("{home}/")))
    })
}

fn folder_by_name(url: &Url) -> Option<Url> {
    let first = *folders(url).first()?;
    let is_blog = BLOG_FOLDERS.contains(&first) || first.starts_with('~');
    is_blog.then(|| with_path(url, &format!("/{first}/")))
}

/// Returns the address with a final slash, so that a relative address resolves to below it.
pub fn as_folder(url: &Url) -> Url {
    let mut path = folders(url);
    path.push("");
    with_path(url, &path.join("/"))
}

fn with_path(url: &Url, path: &str) -> Url {
    let mut url = url.clone();
    url.set_path(path);
    url.set_query(None);
    url
}

/// Returns the segments of the path, without a final `index.html` or its like.
fn folders(url: &Url) -> Vec<&str> {
    let mut path: Vec<&str> = url.path().split('/').filter(|name| !name.is_empty()).collect();
    path.pop_if(|name| name.starts_with("index."));
    path
}

fn site_name(url: &Url) -> &str {
    url.authority().trim_start_matches("www.")
}

fn is_listing(name: &str) -> bool {
    LISTINGS.contains(&name) || name.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::{super::discover, *};

    fn hints(path: &str, html: &str) -> SiteHints {
        let url = Url::parse("https://kiln.example").unwrap().join(path).unwrap();
        discover(html.as_bytes(), None, &url, &[]).site
    }

    #[test]
    fn the_home_pages_are_the_linked_folders_above_the_page() {
        for (path, html, homes) in [
            ("/posts/glaze/", "<a href=/>Kiln</a><a href=/about/>About</a>", &["/"][..]),
            (
                "/ann/2026/glaze",
                "<a href=/>Host</a><a href=.>2026</a><a href=/ann>A</a>",
                &["/ann", "/"],
            ),
            ("/a/b/glaze", "<a href=/a/>Up</a><a rel=home href=/a/b/>Kiln</a>", &["/a/b/"]),
            (
                "/tags/clay/",
                "<a href=/tags/>Tags</a><a href=/index.html>Kiln</a>",
                &["/index.html"],
            ),
            ("/glaze", "<a href=//www.kiln.example>Kiln</a>", &["/"]),
            ("/glaze", "<a href=//other.example/>Friend</a><a href=/?s=clay>Search</a>", &[]),
            ("/", "<a href=/>Kiln</a><a href=/index.html>Home</a>", &[]),
        ] {
            let found = hints(path, html).homes;
            assert_eq!(found.iter().map(Url::path).collect::<Vec<_>>(), homes, "{html}");
        }
    }

    #[test]
    fn a_generator_is_known_by_its_first_word() {
        for (generator, feed) in [
            ("WordPress.com", Some("feed/")),
            ("blogger", Some("feeds/posts/default")),
            ("Jekyll v4.3", Some("feed.xml")),
            ("Joomla! - Open Source", Some("?format=feed&type=rss")),
            ("Ghostwriter 2", None),
        ] {
            let html = format!(
                "<meta name=generator content=Plugin><meta name=Generator content='{generator}'>"
            );
            assert_eq!(hints("/", &html).usual_feed, feed, "{generator}");
        }
    }

    #[test]
    fn a_blog_in_a_folder_is_told_by_its_links_or_its_name() {
        for (path, html, folder) in [
            ("/pots/glaze/", "<link href=/pots/wp-json/>", Some("/pots/")),
            ("/blog/glaze/", "<link href=/wp-json/>", Some("/")),
            ("/pots/", "<a class=site-logo href=/pots>Pots</a>", Some("/pots/")),
            ("/~ann/glaze.html", "", Some("/~ann/")),
            ("/glaze/", "<a href=/>Kiln</a>", None),
        ] {
            let html = format!("<meta name=generator content=Hugo>{html}");
            assert_eq!(hints(path, &html).blog_folder.as_ref().map(Url::path), folder, "{html}");
        }
    }
}
