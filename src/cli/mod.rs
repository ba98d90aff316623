//! The command line, which reads the arguments, calls the engine and prints the answer.

mod accounts;
mod address_repair;
mod arguments;
mod articles;
mod backup;
mod config;
mod error;
mod events;
mod export;
mod farms;
mod feeds;
mod folders;
mod highlights;
mod import;
mod indexing;
mod json;
mod manual;
mod output;
mod pages;
mod polling;
mod rules;
mod serve;
mod tags;
mod values;
mod versions;
mod why;

use std::{
    io,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use clap::{CommandFactory, Parser, error::ErrorKind};
use url::Url;

use self::{
    arguments::{Arguments, CliCommand, Launch, Task},
    error::{CommandError, Result, explain},
};
use crate::{
    engine::{Engine, Error, FeedEdit, FileError, Profile, looks_like_address},
    i18n::{self, Describe, t},
    model::Settings,
};

/// At exit, a commit under way gets this long to end. The wait is limited because a name lookup may
/// never end.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

pub fn run() -> ExitCode {
    i18n::set_language(None);
    match Arguments::try_parse() {
        Ok(Arguments { location, background, command }) => {
            in_profile(location.data_dir, |profile| match command {
                Some(_) if background => Err(CommandError::Message(t!("cli-error-background"))),
                Some(command) => run_command(command, profile),
                None if background => {
                    crate::gui::background::run(profile).map_err(CommandError::Message)
                }
                None => open_window(&profile, None),
            })
        }
        Err(usage) => match launch_with_argument(&usage) {
            Some((folder, argument)) => {
                in_profile(folder, |profile| open_window(&profile, Some(argument)))
            }
            None if usage.use_stderr() => usage.exit(),
            None => exit_code_for(usage.print().map_err(CommandError::Output), None),
        },
    }
}

/// Reads the arguments again when they name no subcommand, since a desktop passes an address or a
/// list file that way.
fn launch_with_argument(usage: &clap::Error) -> Option<(Option<PathBuf>, String)> {
    if usage.kind() != ErrorKind::InvalidSubcommand {
        return None;
    }
    let Launch { location, argument } = Launch::try_parse().ok()?;
    Some((location.data_dir, window_argument(&argument)?))
}

/// Returns the argument for the window, if it is an address, an article or a file. A file's path
/// becomes absolute, since a window that is already open may be the one to read it.
fn window_argument(argument: &str) -> Option<String> {
    if looks_like_address(argument) || crate::desktop::launch::article_in(argument).is_some() {
        return Some(argument.to_owned());
    }
    let from_url = Url::parse(argument).ok().filter(|url| url.scheme() == "file");
    let path = from_url.and_then(|url| url.to_file_path().ok()).unwrap_or_else(|| argument.into());
    std::path::absolute(path).ok().filter(|path| path.is_file())?.to_str().map(str::to_owned)
}

fn open_window(profile: &Profile, argument: Option<String>) -> Result {
    crate::gui::run(profile, argument).map_err(CommandError::Message)
}

fn in_profile(folder: Option<PathBuf>, work: impl FnOnce(Profile) -> Result) -> ExitCode {
    match Profile::locate(folder) {
        Ok(profile) => {
            crate::log::start(profile.log());
            exit_code_for(work(profile.clone()), Some(profile.folder()))
        }
        Err(error) => exit_code_for(Err(error.into()), None),
    }
}

fn exit_code_for(result: Result, profile: Option<&Path>) -> ExitCode {
    let sentence = match result {
        Ok(()) => return ExitCode::SUCCESS,
        // A broken pipe means that its reader has had all it wants, which is no failure.
        Err(CommandError::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(CommandError::Output(error)) => {
            t!("cli-error-output", cause = FileError::from(error).describe())
        }
        Err(CommandError::Engine(error)) => {
            if matches!(error, Error::Store(_) | Error::Writing { .. }) {
                tracing::error!("{error}");
            }
            explain(&error, profile)
        }
        Err(CommandError::Message(sentence)) => sentence,
    };
    output::warn(&sentence);
    ExitCode::FAILURE
}

fn run_command(command: CliCommand, profile: Profile) -> Result {
    match command {
        CliCommand::Task(task) => run_task(task, profile),
        CliCommand::Restore { file } => {
            // The profile is opened only to set the language, and may be too damaged to open.
            drop(open(profile.clone()));
            backup::restore(profile, &file)
        }
        CliCommand::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "betimes", &mut script);
            output::write(&script)
        }
        CliCommand::Manual => manual::run(),
    }
}

fn open(profile: Profile) -> Result<(Engine, Settings)> {
    let (engine, settings) = Engine::open(profile)?;
    if settings.language.is_some() {
        i18n::set_language(settings.language);
    }
    Ok((engine, settings))
}

fn run_task(task: Task, profile: Profile) -> Result {
    let (engine, settings) = open(profile)?;
    let runtime = tokio::runtime::Runtime::new().map_err(|error| {
        CommandError::Message(t!("cli-error-start", detail = error.to_string()))
    })?;
    let result = runtime.block_on(events::around(&engine, async {
        let is_storing = stores_articles(&task);
        let command = Box::pin(dispatch(task, &engine, settings));
        if is_storing { indexing::alongside(&engine, command).await } else { command.await }
    }));
    runtime.block_on(async { tokio::time::timeout(SHUTDOWN_TIMEOUT, engine.flush()).await.ok() });
    runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
    result
}

/// `watch` is not among these commands, because it keeps the index up to date by itself.
fn stores_articles(task: &Task) -> bool {
    matches!(
        task,
        Task::Add(_) | Task::Refresh(_) | Task::Import { .. } | Task::Account(_) | Task::Farm(_)
    )
}

async fn dispatch(task: Task, engine: &Engine, settings: Settings) -> Result {
    match task {
        Task::Add(options) => feeds::add(engine, options).await,
        Task::Remove { feeds, dead, stale } => feeds::remove(engine, &feeds, dead, stale).await,
        Task::Pause { feeds } => feeds::switch(engine, &feeds, FeedEdit::Pause).await,
        Task::Dismiss { feeds, undo } => feeds::dismiss(engine, &feeds, undo).await,
        Task::Resume { feeds } => feeds::switch(engine, &feeds, FeedEdit::Resume).await,
        Task::Set { feed, changes } => feeds::set(engine, &feed, changes).await,
        Task::Repair { feed, dry_run } => address_repair::repair(engine, &feed, dry_run).await,
        Task::List { json } => feeds::list(engine, json).await,
        Task::Why { feed, json, for_publisher } => {
            why::run(engine, &feed, json, for_publisher).await
        }
        Task::Refresh(options) => polling::refresh(engine, options).await,
        Task::Watch => polling::watch(engine).await,
        Task::Articles(options) => articles::list(engine, options).await,
        Task::Show { id, format, version } => articles::show(engine, id, version, format).await,
        Task::Versions { id, json } => versions::list(engine, id, json).await,
        Task::Send { ids } => articles::send(engine, &ids, &settings).await,
        Task::Tag(task) => tags::run(engine, task).await,
        Task::Highlight(task) => highlights::run(engine, task).await,
        Task::Mark { mark, ids } => articles::mark(engine, mark, ids).await,
        Task::Fulltext { id } => articles::full_text(engine, id).await,
        Task::Rule(task) => rules::run(engine, task).await,
        Task::Import { source, all, read, dry_run } => {
            import::run(engine, &source, all, read, dry_run).await
        }
        Task::Account(task) => Box::pin(accounts::run(engine, task)).await,
        Task::Export(options) => export::run(engine, options).await,
        Task::Farm(task) => farms::run(engine, task).await,
        Task::Digest { file } => export::digest(engine, file, &settings).await,
        Task::Serve { listen, folder } => serve::run(engine, listen, folder, &settings).await,
        Task::Config { key, value } => config::run(engine, settings, key, value).await,
        Task::Backup { file } => backup::back_up(engine, file).await,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arguments_are_consistent() {
        Arguments::command().debug_assert();
    }

    #[test]
    fn only_an_address_or_a_file_goes_to_the_window() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("my list.opml");
        std::fs::write(&file, "").unwrap();
        let path = file.to_str().unwrap();
        let address = "feed:https://tides.example/feed";
        assert_eq!(window_argument(address).as_deref(), Some(address));
        assert_eq!(window_argument(path).as_deref(), Some(path));
        let file_url = Url::from_file_path(&file).unwrap();
        assert_eq!(window_argument(file_url.as_str()).as_deref(), Some(path));
        assert_eq!(window_argument("lsit"), None);
        assert_eq!(window_argument(folder.path().to_str().unwrap()), None);
    }
}
