//! A field in which a folder is typed, or picked from those that exist.

use std::collections::BTreeSet;

use iced::{
    Element,
    widget::{Id, row},
};

use crate::{
    engine::Overview,
    gui::widgets,
    i18n::t,
    model::{Folder, fold, name_order},
};

pub struct FolderField {
    pub text: String,
    /// The folders that exist, with the top level first.
    known: Vec<Folder>,
}

impl FolderField {
    pub fn new(folder: &Folder, overview: &Overview) -> Self {
        Self::among(overview.feeds.iter().map(|status| &status.feed.folder).collect(), folder)
    }

    /// Makes a field for moving things about the sidebar, where accounts count as folders too.
    pub fn of_sidebar(overview: &Overview) -> Self {
        let sections: Vec<_> = overview
            .accounts
            .iter()
            .map(|status| status.account.sidebar_path_of(&Folder::default()))
            .collect();
        Self::among(
            overview.feeds.iter().map(|status| &status.sidebar_path).chain(&sections).collect(),
            &Folder::default(),
        )
    }

    fn among(used: BTreeSet<&Folder>, folder: &Folder) -> Self {
        let mut known = BTreeSet::from([Folder::default()]);
        for names in used.into_iter().map(Folder::names) {
            known.extend((1..=names.len()).map(|depth| Folder::new(&names[..depth])));
        }
        let mut known = Vec::from_iter(known);
        known.sort_by_cached_key(|folder| {
            folder.names().iter().map(|n| name_order(n)).collect::<Vec<_>>()
        });
        Self { text: folder.to_string(), known }
    }

    /// Returns every folder that exists, with the top level first.
    pub fn into_known(self) -> Vec<Folder> {
        self.known
    }

    /// Returns the typed folder. A slash separates names, except inside the name of a folder that
    /// exists, such as a farm's.
    pub fn folder(&self) -> Folder {
        let text = format!("{}/", self.text.trim());
        let inside = |known: &Folder| {
            let rest = text.strip_prefix(&format!("{known}/"))?;
            let names = known.names().iter().map(String::as_str).chain(rest.split('/'));
            Some((rest.len(), Folder::new(names)))
        };
        self.known.iter().filter_map(inside).min().map_or(Folder::from_typed(&text), |best| best.1)
    }

    /// Returns the folders whose path contains `typed`. Those with a name that starts with it come
    /// first.
    pub fn completions(&self, typed: &str) -> Vec<&Folder> {
        let wanted = fold(typed.trim());
        let fits =
            |folder: &&Folder| !folder.is_top() && fold(&folder.to_string()).contains(&wanted);
        let mut found: Vec<_> = self.known.iter().filter(fits).collect();
        found.sort_by_key(|folder| !folder.names().iter().any(|n| fold(n).starts_with(&wanted)));
        found
    }

    pub fn view<'a, M: Clone + 'a>(
        &'a self,
        id: Id,
        on_input: fn(String) -> M,
        on_pick: fn(String) -> M,
        on_submit: M,
    ) -> Element<'a, M> {
        let input = widgets::input(&t!("form-no-folder"), &self.text, on_input);
        let option = |folder: &Folder| {
            let label = if folder.is_top() { t!("form-no-folder") } else { folder.to_string() };
            (folder.to_string(), label)
        };
        let existing = (self.known.len() > 1).then(|| {
            widgets::menu(
                t!("form-folders"),
                self.known.iter().map(option),
                &self.text,
                on_pick,
                170,
            )
        });
        row![input.id(id).on_submit(on_submit), existing].spacing(8).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slash_in_an_existing_name_does_not_part_it() {
        let known = vec![Folder::default(), Folder::new(["farm.example/blogs"])];
        let typed = |text: &str| FolderField { text: text.into(), known: known.clone() }.folder();
        assert_eq!(typed(" farm.example/blogs "), known[1]);
        assert_eq!(typed("farm.example/blogs/Sea"), Folder::new(["farm.example/blogs", "Sea"]));
        assert_eq!(typed("farm.example/blogsite"), Folder::new(["farm.example", "blogsite"]));
        assert!(typed("").is_top());
    }
}
