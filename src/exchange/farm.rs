//! Knows where a farm keeps its list, its archives and their images.

use percent_encoding::percent_decode_str;
use url::Url;

use crate::parse::page;

/// Returns the address of the list of the farm whose home page may be at `url`. The list is asked
/// for first, because a farm probes every feed that it mirrors in order to draw its home page.
pub fn likely_export_url(url: &Url) -> Option<Url> {
    let name = url.path().rsplit('/').next().unwrap_or_default();
    let may_be_home =
        url.query().is_none_or(str::is_empty) && (name == "index.php" || !name.contains('.'));
    let mut export = url.clone();
    export.set_query(Some("export"));
    may_be_home.then_some(export)
}

/// Returns the one other address to try when `url` gave the web page `html` instead of a list. That
/// is the page's own `?export` link, or else `url` with that query. Returns `None` if it is the
/// address that was just asked.
pub fn export_url(html: &[u8], charset: Option<&str>, url: &Url) -> Option<Url> {
    let mut plain = url.clone();
    plain.set_query(Some("export"));
    plain.set_fragment(None);
    // The page links to its friends' lists too, and those may be on the same host.
    let folder = |url: &Url| url.path().trim_end_matches("index.php").to_owned();
    let own = page::links(html, charset, url).into_iter().find(|link| {
        (link.host(), link.port()) == (url.host(), url.port())
            && matches!(link.query(), Some("export" | "export="))
            && format!("{}/", url.path()).starts_with(&folder(link))
    });
    Some(own.unwrap_or(plain)).filter(|export| export != url)
}

/// Returns the address of the article database for the entry `key` of the list at `farm`.
pub fn archive_url(farm: &Url, key: &str) -> Option<Url> {
    below(farm, &format!("{}/articles.db", inner_path(key)?))
}

/// Returns the address of the folder that holds the farm's copies of the images of the entry `key`.
pub fn media_url(farm: &Url, key: &str) -> Option<Url> {
    below(farm, &format!("{}/media/", inner_path(key)?))
}

/// Points an archived article's images at `media`, or at their original addresses if that is
/// `None`.
pub fn archived_html(html: &str, media: Option<&Url>) -> String {
    if !html.contains("media/") {
        return html.to_owned();
    }
    let article = page::fragment(html);
    for node in article.root().descendants() {
        for attribute in ["src", "href"] {
            let Some(value) = node.attr(attribute) else { continue };
            let Some(name) = value.trim_start_matches("./").strip_prefix("media/") else {
                continue;
            };
            let name = percent_decode_str(name).decode_utf8_lossy();
            let copy = media.and_then(|media| below(media, &inner_path(&name)?)).map(String::from);
            match copy.or_else(|| node.attr("data-original-source").map(String::from)) {
                Some(address) => node.set_attr(attribute, &address),
                None => node.remove_attr(attribute),
            }
            // The farm leaves these attributes as they were, and they would win over its copy.
            if media.is_some() {
                node.remove_attrs(&["srcset", "data-srcset", "data-src", "data-lazy-src"]);
            }
        }
    }
    article.html_root().inner_html().to_string()
}

/// Returns `path` without empty steps, or `None` if it is empty or climbs out of its folder.
fn inner_path(path: &str) -> Option<String> {
    let steps: Vec<_> = path.split('/').filter(|step| !matches!(*step, "" | ".")).collect();
    let is_safe =
        |step: &&str| *step != ".." && !step.contains(|c: char| c.is_control() || c == '\\');
    (!steps.is_empty() && steps.iter().all(is_safe)).then(|| steps.join("/"))
}

/// Appends `path` to the folder of `place`. Each step is escaped, so nothing in `path` can name
/// another host or add a query.
fn below(place: &Url, path: &str) -> Option<Url> {
    let mut url = place.join("./").ok()?;
    url.path_segments_mut().ok()?.pop_if_empty().extend(path.split('/'));
    Some(url)
}
