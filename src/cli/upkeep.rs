//! Implements backup and restore, and writes the man page for packagers.

use std::{
    io,
    path::{Path, PathBuf},
};

use clap::CommandFactory;
use clap_mangen::Man;

use super::{
    arguments::Arguments,
    error::{CommandError, Result},
    output::{self, say},
};
use crate::{
    engine::{self, Engine, Error, Profile, StoreError},
    i18n::{Describe, outcomes, t},
};

pub async fn back_up(engine: &Engine, file: PathBuf) -> Result {
    super::articles::keep_cached_pictures(engine).await;
    engine.backups().back_up(file.clone()).await?;
    say(&t!("cli-backed-up", path = file.display().to_string()))
}

pub fn restore(profile: Profile, file: &Path) -> Result {
    let path = file.display().to_string();
    let restored = engine::restore(&profile, file).map_err(|error| match error {
        Error::Store(fault @ (StoreError::NotABackup | StoreError::Newer { .. })) => {
            CommandError::Message(t!("cli-about", name = &path, sentence = fault.describe()))
        }
        other => other.into(),
    })?;
    say(&t!("cli-restored", path = path, kept = restored.kept.display().to_string()))?;
    outcomes::restored_sharing(&restored).iter().try_for_each(|sentence| say(sentence))?;
    if let Err(error) = Engine::open(profile)?.0.sharing().write_lists() {
        output::warn(&error.describe());
    }
    Ok(())
}

pub fn manual() -> Result {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    write_manual(&command, &mut page).map_err(CommandError::Output)?;
    output::write(&page)
}

/// Writes one page for all commands, where `clap_mangen` would refer to a page for each.
fn write_manual(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let man = Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    let mut commands = clap_mangen::roff::Roff::new();
    let text = |text: &dyn ToString| [clap_mangen::roff::roman(text.to_string())];
    commands
        .control("SH", ["DESCRIPTION"])
        .text(text(&command.get_after_help().cloned().unwrap_or_default()));
    commands.control("SH", ["COMMANDS"]);
    for leaf in leaves(command) {
        let help = leaf.clone().mut_args(|arg| {
            let is_general = arg.is_global_set() || arg.get_id() == "help";
            arg.hide(is_general)
        });
        let help = help.term_width(72).render_help().to_string();
        commands.control("SS", leaf.get_bin_name()).control("nf", []);
        commands.text(text(&help.trim_end())).control("fi", []);
    }
    commands.to_writer(page)
}

fn leaves(command: &clap::Command) -> Vec<&clap::Command> {
    if command.has_subcommands() {
        command.get_subcommands().filter(|one| !one.is_hide_set()).flat_map(leaves).collect()
    } else {
        vec![command]
    }
}
