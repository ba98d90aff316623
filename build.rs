//! Embeds each folder of `i18n/` as a language, and gives the Windows programs their icon.

use std::{
    env,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};

fn main() -> Result<(), Box<dyn Error>> {
    embed_languages(Path::new(&env::var("OUT_DIR")?))?;
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        println!("cargo::rerun-if-changed=assets/windows/betimes.ico");
        winresource::WindowsResource::new()
            .set_icon("assets/windows/betimes.ico")
            .set("ProductName", "Betimes")
            .set("FileDescription", "Betimes")
            .compile()?;
    }
    Ok(())
}

/// Writes two lists in the same order, English first: the languages' codes and their messages.
fn embed_languages(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=i18n");
    let mut languages = Vec::new();
    for folder in entries(Path::new("i18n"))?.into_iter().filter(|path| path.is_dir()) {
        let files = entries(&folder)?.into_iter();
        let files = files.filter(|file| file.extension().is_some_and(|kind| kind == "ftl"));
        let messages = files.map(read_messages).collect::<io::Result<Vec<_>>>()?.join("\n");
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        languages.push((code, messages));
    }
    languages.sort_by_key(|(code, _)| code != "en");
    let (codes, messages): (Vec<_>, Vec<_>) = languages.into_iter().unzip();
    fs::write(out.join("language_codes.rs"), format!("&{codes:?}"))?;
    fs::write(out.join("language_messages.rs"), format!("&{messages:?}"))
}

/// Editors on Windows may start a file with a byte-order mark.
fn read_messages(file: PathBuf) -> io::Result<String> {
    let text = fs::read_to_string(&file);
    let text =
        text.map_err(move |error| io::Error::other(format!("{}: {error}", file.display())))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// In alphabetical order, without hidden ones.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
