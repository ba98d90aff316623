//! Implements `betimes config`. Its keys are the names under which the settings are stored.

use std::path::PathBuf;

use serde_json::{Value, json};
use url::Url;

use super::{
    error::{CommandError, Result},
    export, folders,
    output::{self, say},
    values::{self, number, optional, switch},
};
use crate::{
    desktop::send::SendCommand,
    engine::{Engine, Error},
    gui,
    i18n::{self, Describe, t},
    model::{Folder, Settings},
};

pub async fn run(
    engine: &Engine,
    mut settings: Settings,
    key: Option<String>,
    value: Option<String>,
) -> Result {
    let Some(key) = key.as_deref().map(values::keyword) else {
        return say(&output::table(entries(&settings)));
    };
    let Some(value) = value else { return say(&shown(&settings, &key)?) };
    shown(&settings, &key)?;
    apply(&mut settings, &key, &value).map_err(|advice| {
        CommandError::Message(t!("cli-error-setting", key = &key, advice = advice))
    })?;
    // The value is applied again to the stored settings, which another process may have changed
    // since they were read.
    let changed = key.clone();
    let folder = match optional(&value) {
        Some(typed) if key == "share-folder" => {
            Some(folders::find_sidebar_path(engine, typed).await?)
        }
        _ => None,
    };
    let settings = engine.preferences().change(move |stored| match folder {
        Some(folder) => stored.share_folder = Some(folder),
        None => drop(apply(stored, &changed, &value)),
    });
    let settings = settings.await?;
    i18n::set_language(settings.language);
    if ["share-file", "share-folder", "serve"].contains(&key.as_str()) && settings.is_sharing() {
        export::warn_of_left_out_feeds(&engine.sharing().shared_list(None).await?);
    }
    let value = shown(&settings, &key)?;
    say(&t!("cli-setting-changed", key = key, value = value))
}

/// Returns each key with its value, spelt so that `config` accepts it again.
fn entries(settings: &Settings) -> Vec<[String; 2]> {
    let Value::Object(fields) = json!(settings) else { return Vec::new() };
    let entry = |(key, value): (String, Value)| {
        let text = match value {
            Value::Null
                if ["share-file", "share-folder", "public-url", "send-command", "font"]
                    .contains(&key.as_str()) =>
            {
                "none".to_owned()
            }
            Value::Null if key == "compact-sidebar" => "auto".to_owned(),
            Value::Null => "system".to_owned(),
            Value::String(text) => text,
            Value::Array(_) if key == "share-folder" => {
                settings.share_folder.clone().unwrap_or_default().to_string()
            }
            other => other.to_string(),
        };
        [key, text]
    };
    fields.into_iter().map(entry).collect()
}

fn shown(settings: &Settings, key: &str) -> Result<String> {
    let entry = entries(settings).into_iter().find(|[known, _]| known == key);
    entry.map(|[_, value]| value).ok_or_else(|| CommandError::Message(unknown(key)))
}

fn unknown(key: &str) -> String {
    let keys: Vec<String> = entries(&Settings::default()).into_iter().map(|[key, _]| key).collect();
    t!("cli-error-no-such-setting", key = key, keys = keys.join(", "))
}

fn apply(settings: &mut Settings, key: &str, text: &str) -> std::result::Result<(), String> {
    match key {
        "pace" => settings.pace = values::pace(text)?,
        "when-away" => settings.when_away = values::when_away(text)?,
        "background" => settings.background = switch(text)?,
        "paused" => settings.paused = switch(text)?,
        "language" => settings.language = optional(text).map(values::language).transpose()?,
        "theme" => settings.theme = values::theme(text)?,
        "list-style" => settings.list_style = values::list_style(text)?,
        "group-by" => settings.group_by = values::group_by(text)?,
        "fold" => settings.fold = switch(text)?,
        "hide-read" => settings.hide_read = switch(text)?,
        "oldest-first" => settings.oldest_first = switch(text)?,
        "compact-sidebar" if values::keyword(text) == "auto" => settings.compact_sidebar = None,
        "compact-sidebar" => settings.compact_sidebar = Some(switch(text)?),
        "hide-read-feeds" => settings.hide_read_feeds = switch(text)?,
        "read-on-scroll" => settings.read_on_scroll = switch(text)?,
        "skip-folds" => settings.skip_folds = switch(text)?,
        "serif" => settings.set_serif(switch(text)?),
        "font" => settings.font = optional(text).map(installed_font).transpose()?,
        "line-width" => settings.line_width = values::line_width(text)?,
        "send-command" => {
            optional(text).map(SendCommand::parse).transpose()?;
            settings.send_command = optional(text).map(str::to_owned);
        }
        "remote-images" => settings.remote_images = switch(text)?,
        "offline-images" => settings.offline_images = switch(text)?,
        "image-cache-mb" => settings.image_cache_mb = number(text)?,
        "keep-days" => settings.keep_days = number(text)?,
        "proxy" => {
            let proxy = optional(text).map(Url::parse).transpose();
            settings.proxy = proxy.map_err(|_| Error::BadProxy.describe())?;
        }
        "share-file" => settings.share_file = optional(text).map(PathBuf::from),
        "share-folder" => settings.share_folder = optional(text).map(Folder::from_typed),
        "serve" => settings.serve = switch(text)?,
        "listen" => settings.listen = values::listen(text)?,
        "public-url" => {
            let url = optional(text).map(Url::parse).transpose();
            settings.public_url = url.map_err(|_| Error::BadAddress.describe())?;
        }
        _ => return Err(unknown(key)),
    }
    Ok(())
}

/// Returns the family as the font spells it. The error names a few that are like it.
fn installed_font(name: &str) -> std::result::Result<String, String> {
    gui::find_family(name).map(str::to_owned).ok_or_else(|| {
        let mut searches = std::iter::once(name).chain(name.split_whitespace());
        let similar = searches.find_map(|words| {
            let found: Vec<_> = gui::search_families(words).into_iter().take(5).collect();
            (!found.is_empty()).then(|| found.join(", "))
        });
        match similar {
            Some(similar) => t!("cli-font-similar", name = name, similar = similar),
            None => t!("cli-font-missing", name = name),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_setting_takes_back_what_it_shows() {
        for [key, value] in entries(&Settings::default()) {
            let mut settings = Settings::default();
            assert_eq!(apply(&mut settings, &key, &value), Ok(()), "{key}");
            assert_eq!(settings, Settings::default(), "{key}");
        }
    }
}
