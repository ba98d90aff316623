//! Writes the man page for packagers.

use std::io;

use clap::CommandFactory;
use clap_mangen::Man;

use super::{
    arguments::Arguments,
    error::{CommandError, Result},
    output,
};

pub fn run() -> Result {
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
