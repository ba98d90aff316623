//! The field for a file's path, which is typed, or chosen in the system's dialog where there is
//! one.

use std::path::{Path, PathBuf};

use iced::{
    Element, Task,
    widget::{Id, column, row},
};
use percent_encoding::percent_decode_str;
use url::Url;

use crate::{
    gui::chooser,
    gui::widgets::{self, ButtonKind, NoticeKind},
    i18n::t,
};

/// Reads a path as people type and paste it, perhaps in quotes or starting with `~`.
pub fn expand(text: &str) -> PathBuf {
    let path = Path::new(text.trim().trim_matches('"'));
    let in_home = || Some(std::env::home_dir()?.join(path.strip_prefix("~").ok()?));
    in_home().unwrap_or_else(|| path.to_owned())
}

pub fn path_row<'a, M: Clone + 'a>(input: widgets::Input<'a, M>, on_choose: M) -> Element<'a, M> {
    let choose = chooser::exists()
        .then(|| widgets::text_button(ButtonKind::Plain, t!("form-choose"), on_choose));
    widgets::named(t!("form-file"), row![input, choose].spacing(8))
}

/// A file to write. One that exists is replaced only once the user has been warned.
#[derive(Default)]
pub struct Destination {
    text: String,
    consent: OverwriteConsent,
}

#[derive(Default, PartialEq)]
enum OverwriteConsent {
    #[default]
    Unasked,
    Asking,
    /// The system's file dialog has already asked about replacing the file.
    Given,
}

#[derive(Debug, Clone)]
pub enum PathEdit {
    Typed(String),
    Choose,
    Chosen(String),
}

impl Destination {
    pub fn new(text: String) -> Self {
        Self { text, consent: OverwriteConsent::Unasked }
    }

    /// Proposes a file in the downloads folder, under the name that `url` ends in.
    pub fn for_download(url: &Url, extension: &str) -> Self {
        let last = url.path_segments().and_then(|mut steps| steps.rfind(|step| !step.is_empty()));
        let name = percent_decode_str(last.unwrap_or_default()).decode_utf8_lossy();
        Self::in_downloads(name.rsplit_once('.').map_or(&*name, |(stem, _)| stem), extension)
    }

    /// Proposes a file in the downloads folder. A feed chose `stem`, so only its harmless
    /// characters are kept, and it gets a number if a file has that name.
    pub fn in_downloads(stem: &str, extension: &str) -> Self {
        let stem: String = stem
            .chars()
            .map(|c| if c.is_alphanumeric() || c == '_' { c } else { '-' })
            .take(60)
            .collect();
        let stem =
            Some(stem.trim_matches('-')).filter(|stem| !stem.is_empty()).unwrap_or("betimes");
        let downloads = directories::UserDirs::new()
            .and_then(|folders| Some(folders.download_dir()?.to_owned()));
        let folder = downloads.or_else(std::env::home_dir).unwrap_or_default();
        let path = chooser::free_name(&folder.join(format!("{stem}.{extension}")), |_| false);
        Self::new(path.display().to_string())
    }

    pub fn set_extension(&mut self, extension: &str) {
        *self = Self::new(Path::new(self.text()).with_extension(extension).display().to_string());
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }

    pub fn path(&self) -> PathBuf {
        expand(&self.text)
    }

    pub fn edit(&mut self, edit: PathEdit) -> Task<PathEdit> {
        match edit {
            PathEdit::Typed(text) => *self = Self::new(text),
            PathEdit::Chosen(text) => *self = Self { text, consent: OverwriteConsent::Given },
            PathEdit::Choose => {
                return chooser::choose_destination(&self.path()).map(PathEdit::Chosen);
            }
        }
        Task::none()
    }

    /// Resolves to the path to write to, or to `None` if an existing file is in the way. In that
    /// case the caller should call `warn`.
    pub fn claim(&self) -> impl Future<Output = Option<PathBuf>> + use<> {
        let path = self.path();
        let may_replace = self.consent != OverwriteConsent::Unasked;
        let free = move || (may_replace || !path.is_file()).then_some(path);
        async { tokio::task::spawn_blocking(free).await.ok()? }
    }

    pub fn warn(&mut self) {
        self.consent = OverwriteConsent::Asking;
    }

    /// Returns the label of the button that writes the file, which is "Replace" after a warning.
    pub fn verb(&self, usual: String) -> String {
        if self.consent == OverwriteConsent::Asking { t!("form-replace") } else { usual }
    }

    pub fn view<'a, M: Clone + 'a>(
        &'a self,
        id: Id,
        on_edit: fn(PathEdit) -> M,
        on_submit: M,
    ) -> Element<'a, M> {
        let input = widgets::input("", &self.text, move |text| on_edit(PathEdit::Typed(text)));
        let warning = (self.consent == OverwriteConsent::Asking)
            .then(|| widgets::notice(NoticeKind::Warning, widgets::body(t!("form-file-exists"))));
        let row = path_row(input.id(id).on_submit(on_submit), on_edit(PathEdit::Choose));
        column![row, warning].spacing(8).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_feed_cannot_choose_the_folder_or_the_kind_of_a_download() {
        let path = |url: &str| Destination::for_download(&url.parse().unwrap(), "mp3").path();
        let odd = path("http://a.example/..%2F..%2F%C3%A9t%C3%A9%201.exe?a");
        let plain = path("http://a.example");
        assert_eq!(
            (odd.file_name().unwrap().to_str(), odd.parent()),
            (Some("été-1.mp3"), plain.parent())
        );
    }

    #[test]
    fn only_a_whole_leading_tilde_means_home() {
        let home = std::env::home_dir().unwrap();
        assert_eq!(expand(" \"~/my feeds.opml\" "), home.join("my feeds.opml"));
        assert_eq!(expand("~feeds/~/a.opml"), Path::new("~feeds/~/a.opml"));
    }
}
