//! Makes Betimes start at login. The choice belongs to this computer and not to the profile, so the
//! system's own entry is its only record.

use std::{io, process::Command};

use sha1::{Digest, Sha1};

use super::launch::background_command;
use crate::engine::Profile;

/// Tells whether the profile starts at login. This function blocks, so call it off the async
/// threads.
pub fn starts_at_login(profile: &Profile) -> bool {
    system::has(&name(profile))
}

/// Adds or removes the profile's login entry. This function blocks, so call it off the async
/// threads.
pub fn start_at_login(profile: &Profile, is_wanted: bool) -> io::Result<()> {
    if is_wanted {
        system::add(&name(profile), &words(&background_command(profile)))
    } else if starts_at_login(profile) {
        system::remove(&name(profile))
    } else {
        Ok(())
    }
}

/// Returns the name of the login entry, which differs for each profile.
fn name(profile: &Profile) -> String {
    let Some(folder) = profile.chosen_folder() else { return "betimes".into() };
    let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
    let digest = Sha1::digest(folder.as_os_str().as_encoded_bytes());
    format!("betimes-{:08x}", u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
}

fn words(command: &Command) -> Vec<String> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy().into_owned()).collect()
}

#[cfg(windows)]
mod system {
    use std::io;

    use windows_registry::CURRENT_USER;

    const RUN: &str = r"Software\Microsoft\Windows\CurrentVersion\Run";

    pub fn has(name: &str) -> bool {
        CURRENT_USER.open(RUN).and_then(|key| key.get_type(name)).is_ok()
    }

    pub fn add(name: &str, words: &[String]) -> io::Result<()> {
        // A path holds no quotes, but a backslash at its end would escape the closing one.
        let quote =
            |word: &String| format!("\"{word}{}\"", if word.ends_with('\\') { "\\" } else { "" });
        let line = words.iter().map(quote).collect::<Vec<_>>().join(" ");
        CURRENT_USER
            .create(RUN)
            .and_then(|key| key.set_string(name, line))
            .map_err(io::Error::other)
    }

    pub fn remove(name: &str) -> io::Result<()> {
        CURRENT_USER.create(RUN).and_then(|key| key.remove_value(name)).map_err(io::Error::other)
    }
}

#[cfg(not(windows))]
mod system {
    use std::{fs, io, path::PathBuf};

    fn path(name: &str) -> io::Result<PathBuf> {
        let folders = directories::BaseDirs::new().ok_or(io::ErrorKind::NotFound)?;
        Ok(if cfg!(target_os = "macos") {
            folders.home_dir().join(format!("Library/LaunchAgents/{name}.plist"))
        } else {
            folders.config_dir().join(format!("autostart/{name}.desktop"))
        })
    }

    /// Tells whether the entry exists and is on. A desktop's own settings switch it off by adding a
    /// line.
    pub fn has(name: &str) -> bool {
        let is_off = |line| ["Hidden=true", "X-GNOME-Autostart-enabled=false"].contains(&line);
        let entry = path(name).and_then(fs::read_to_string).unwrap_or_default();
        !entry.is_empty() && !entry.lines().any(is_off)
    }

    pub fn add(name: &str, words: &[String]) -> io::Result<()> {
        let path = path(name)?;
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        fs::write(path, if cfg!(target_os = "macos") { agent(name, words) } else { entry(words) })
    }

    pub fn remove(name: &str) -> io::Result<()> {
        fs::remove_file(path(name)?)
    }

    fn entry(words: &[String]) -> String {
        // Each word is escaped once as an argument, and once more as a value of the desktop file.
        let value =
            |text: &str| text.replace('\\', r"\\").replace('\n', r"\n").replace('\r', r"\r");
        let quote = |word: &String| {
            let escape = |word: String, special| word.replace(special, &format!("\\{special}"));
            let word = ['\\', '"', '`', '$'].into_iter().fold(word.replace('%', "%%"), escape);
            format!("\"{}\"", value(&word))
        };
        let command = words.iter().map(quote).collect::<Vec<_>>().join(" ");
        let program = value(words.first().map_or("", String::as_str));
        format!(
            "[Desktop Entry]\nType=Application\nName=Betimes\nIcon=betimes\nTryExec={program}\nExec={command}\n"
        )
    }

    fn agent(name: &str, words: &[String]) -> String {
        let string = |word: &String| format!("<string>{}</string>", htmlize::escape_text(word));
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n\
            <key>Label</key><string>{name}</string>\n<key>RunAtLoad</key><true/>\n\
            <key>AbandonProcessGroup</key><true/>\n\
            <key>ProgramArguments</key><array>{}</array>\n</dict></plist>\n",
            words.iter().map(string).collect::<Vec<_>>().concat()
        )
    }

    #[test]
    fn a_folder_stays_one_argument_whatever_it_is_called() {
        let words = ["/bin/betimes".to_owned(), "/a \"b\" $c\\ 100%\n<&".to_owned()];
        let expected = r#"Exec="/bin/betimes" "/a \\"b\\" \\$c\\\\ 100%%\n<&""#;
        assert_eq!(entry(&words).lines().last(), Some(expected));
        assert!(agent("betimes", &words).contains("\n&lt;&amp;</string></array>"));
    }
}
