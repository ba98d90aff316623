//! Resolves the addresses found in feeds and pages, and tells when two of them name one picture.

use percent_encoding::percent_decode_str;
use url::{Position, Url};

const LONGEST_ADDRESS: usize = 8192;

/// Resolves `address` against `base` and removes any login, which a relative address would
/// otherwise inherit from a private feed's address.
pub(super) fn resolve(base: Option<&Url>, address: &str) -> Option<Url> {
    let url = without_login(Url::options().base_url(base).parse(address).ok()?);
    (url.as_str().len() <= LONGEST_ADDRESS).then_some(url)
}

pub fn without_login(mut url: Url) -> Url {
    // Both setters fail only for an address that cannot hold a login, so failure is harmless.
    let _ = url.set_password(None);
    let _ = url.set_username("");
    url
}

/// Returns the address without the prefix that a browser gives it while showing its source.
pub fn without_view_source(address: &str) -> &str {
    match address.split_once(':') {
        Some((scheme, rest)) if scheme.eq_ignore_ascii_case("view-source") => rest,
        _ => address,
    }
}

/// Returns a key that is equal for two sizes of one picture, as far as their file names tell.
pub(super) fn picture_key(url: &Url) -> String {
    const SIZES: [&str; 8] =
        ["small", "medium", "large", "thumb", "thumbnail", "scaled", "original", "2x"];
    // A resizing service has the original's whole address in its path.
    let path = percent_decode_str(url.path()).decode_utf8_lossy().to_lowercase();
    let file = path.rsplit('/').next().unwrap_or_default();
    let is_picture =
        |end: &&str| ["jpg", "jpeg", "png", "gif", "webp", "avif", "svg"].contains(end);
    let Some(mut name) = file
        .split('.')
        .skip(1)
        .find(is_picture)
        .and_then(|end| file.split(&format!(".{end}")).next())
    else {
        return url[Position::BeforeHost..Position::AfterQuery].to_owned();
    };
    let is_flickr = url.domain().is_some_and(|host| host.ends_with("staticflickr.com"));
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_size = |word: &str| {
        SIZES.contains(&word)
            || word.split_once('x').is_some_and(|(wide, high)| is_number(wide) && is_number(high))
            || is_flickr && word.len() == 1
    };
    while let Some((stem, _)) =
        name.rsplit_once(['-', '_', '@', '.']).filter(|(_, end)| is_size(end))
    {
        name = stem;
    }
    let is_telling =
        name.len() > 4 && !is_size(name) && !["image", "photo", "cover"].contains(&name);
    if is_telling { name.to_owned() } else { format!("{}{name}", &path[..path.len() - file.len()]) }
}
