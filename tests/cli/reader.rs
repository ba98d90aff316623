//! Betimes with a profile of its own.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, Command, ExitStatus, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

use chrono::{DateTime, TimeDelta, Utc};
use rusqlite::{Connection, types::Value as Column};
use serde_json::Value;
use tempfile::TempDir;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

pub struct Reader {
    folder: TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { code: output.status.code(), out, err }
    }
}

/// Killed when dropped, so that a failing test leaves nothing behind.
pub struct Running(pub Child);

impl Reader {
    pub fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap() }
    }

    /// Beside the profile, in the folder where commands run.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn database(&self) -> PathBuf {
        self.path("profile/betimes.db")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Another reader that starts from this one's database, which must not be in use.
    pub fn twin(&self) -> Self {
        let twin = Self::new();
        fs::create_dir(twin.path("profile")).unwrap();
        fs::write(twin.database(), self.database_bytes()).unwrap();
        twin
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_betimes"));
        command.args(args).current_dir(self.folder.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        for (name, _) in std::env::vars_os() {
            let lower = name.to_string_lossy().to_lowercase();
            if lower.ends_with("_proxy") || lower.ends_with("display") {
                command.env_remove(name);
            }
        }
        let no_bus = format!("unix:path={}", self.path("no-bus").display());
        command.env("BETIMES_DATA_DIR", self.path("profile")).env("BETIMES_NO_KEYRING", "1");
        command.envs([("LANGUAGE", "en"), ("LC_ALL", "en_GB.UTF-8"), ("TZ", "UTC")]);
        command.env("DBUS_SESSION_BUS_ADDRESS", no_bus);
        command
    }

    pub fn start(&self, args: &[&str]) -> Running {
        Running(self.command(args).spawn().unwrap())
    }

    pub fn attempt_with_input(&self, args: &[&str], input: &str) -> Ran {
        let mut child = self.command(args).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }

    pub fn attempt(&self, args: &[&str]) -> Ran {
        self.attempt_with_input(args, "")
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn run(&self, args: &[&str]) -> String {
        let ran = self.attempt(args);
        assert_eq!(ran.code, Some(0), "{args:?}: {}", ran.err);
        ran.out
    }

    /// The command must fail, name this cause and print no result.
    #[track_caller]
    pub fn fails(&self, args: &[&str], cause: &str) {
        let ran = self.attempt(args);
        assert_eq!((ran.code, ran.out.as_str()), (Some(1), ""), "{args:?}: {}", ran.err);
        assert_has(&ran.err, cause);
    }

    /// Like `fails`, and nothing stored may change.
    #[track_caller]
    pub fn refuses(&self, args: &[&str], cause: &str) {
        let before = self.contents();
        self.fails(args, cause);
        assert_eq!(self.contents(), before, "{args:?}");
    }

    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[args, &["--json"]].concat())).unwrap()
    }

    /// One field of every row that a command lists.
    #[track_caller]
    pub fn column(&self, args: &[&str], field: &str) -> Value {
        pluck(&self.json(args), field)
    }

    #[track_caller]
    pub fn titles(&self, filters: &[&str]) -> Value {
        self.column(&[&["articles"], filters].concat(), "title")
    }

    #[track_caller]
    pub fn count(&self, args: &[&str]) -> usize {
        self.json(args).as_array().unwrap().len()
    }

    #[track_caller]
    pub fn id_of(&self, title: &str) -> String {
        let articles = self.json(&["articles"]);
        let found = articles.as_array().unwrap().iter().find(|article| article["title"] == title);
        found.unwrap()["id"].to_string()
    }

    /// Subscribes, and lets the second pass that the next request would wait for.
    #[track_caller]
    pub fn add(&self, url: &str) {
        self.run(&["add", url]);
        self.pass(1);
    }

    /// Subscribes with no request. The feeds are called "Feed 1" and so on.
    #[track_caller]
    pub fn import(&self, urls: &[impl AsRef<str>]) {
        self.write("list.opml", crate::publisher::opml(urls));
        self.run(&["import", "list.opml"]);
    }

    #[track_caller]
    pub fn refresh_after(&self, seconds: i64) -> String {
        self.pass(seconds);
        self.run(&["refresh"])
    }

    /// The next check comes this long after the last, for this reason.
    #[track_caller]
    pub fn expect_wait(&self, feed: &str, seconds: i64, code: &str) {
        let why = self.json(&["why", feed]);
        assert_eq!(why["reason"]["code"], code, "{why:#}");
        let wait = (time(&why["next_check"]) - time(&why["last_check"])).num_seconds();
        assert!((wait - seconds).abs() < MINUTE, "waits {wait} s: {why:#}");
    }

    pub fn db(&self) -> Connection {
        Connection::open(self.database()).unwrap()
    }

    /// With everything moved from the log into the one file.
    pub fn database_bytes(&self) -> Vec<u8> {
        self.db().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        fs::read(self.database()).unwrap()
    }

    /// Every row of every ordinary table.
    pub fn contents(&self) -> Vec<Vec<Column>> {
        // Makes the profile, if this is its first use.
        self.run(&["config"]);
        let db = self.db();
        let rows = |sql: &str| {
            let mut query = db.prepare(sql).unwrap();
            let columns = query.column_count();
            let rows = query.query_map([], |row| (0..columns).map(|at| row.get(at)).collect());
            rows.unwrap().collect::<Result<Vec<Vec<Column>>, _>>().unwrap()
        };
        let selects = rows(
            "SELECT 'SELECT * FROM ' || name FROM pragma_table_list
             WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name",
        );
        let table =
            |select: Column| if let Column::Text(sql) = select { rows(&sql) } else { vec![] };
        selects.into_iter().flatten().flat_map(table).collect()
    }

    /// Lets time pass, by moving every stored time but the articles' own dates into the past.
    pub fn pass(&self, seconds: i64) {
        let text =
            |json: &str| format!("strftime('%Y-%m-%dT%H:%M:%SZ', {json}, '{} seconds')", -seconds);
        let texts = [
            "last_check",
            "last_success",
            "last_new_article",
            "refusals.since",
            "refusals.latest",
            "refusals.until",
        ]
        .map(|key| format!("'$.{key}', {}", text(&format!("polling ->> '$.{key}'"))));
        let numbers =
            ["failing_since", "quiet_since", "last_body", "nothing_new_since", "moved.at"]
                .map(|key| format!("'$.{key}', (polling ->> '$.{key}') - {seconds}"));
        let polling =
            format!("json_replace(polling, {}, {})", texts.join(", "), numbers.join(", "));
        let sql = format!(
            "BEGIN IMMEDIATE;
             UPDATE feeds SET polling = {polling}, added_at = added_at - {seconds},
                removed_at = removed_at - {seconds};
             UPDATE farms SET polling = {polling};
             UPDATE articles SET seen = seen - {seconds}, last_used = last_used - {seconds};
             UPDATE checks SET at = at - {seconds};
             UPDATE unconfirmed_failures SET at = at - {seconds};
             UPDATE profile SET value = json_quote({}) WHERE key IN ('offline-until', 'last-tidied');
             UPDATE profile SET value = json_set(value, '$.began', (value ->> 'began') - {seconds},
                '$.last_hour', (value ->> 'last_hour') - {seconds} / 3600) WHERE key = 'hourly';
             UPDATE profile SET value = json_set(value, '$.since', {}) WHERE key = 'absence';
             UPDATE profile SET value = json_set(value, '$.last_seen', {}, '$.jumps', json((
                SELECT json_group_array(json_set(jump.value, '$.from', {}, '$.to', {}))
                FROM json_each(profile.value, '$.jumps') jump))) WHERE key = 'clock';
             COMMIT",
            text("value ->> '$'"), text("value ->> '$.since'"), text("value ->> '$.last_seen'"), text("jump.value ->> '$.from'"), text("jump.value ->> '$.to'")
        );
        self.db().execute_batch(&sql).unwrap();
        // Each service's file holds only the time of its last request.
        for lock in files_in(&self.path("profile/gate")) {
            fs::write(lock, "").unwrap();
        }
        for file in files_in(&self.path("profile/gate/holds")) {
            let mut record: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
            set_back(&mut record, seconds);
            fs::write(file, record.to_string()).unwrap();
        }
    }
}

impl Running {
    /// The next line of its standard output. A byte at a time, so that no later line is lost.
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        BufReader::with_capacity(1, self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line
    }

    pub fn wait(&mut self) -> ExitStatus {
        self.0.wait().unwrap()
    }

    #[cfg(unix)]
    pub fn signal(&mut self, name: &str) -> ExitStatus {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.wait()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn set_back(value: &mut Value, seconds: i64) {
    if let Some(fields) = value.as_object_mut() {
        fields.values_mut().for_each(|field| set_back(field, seconds));
    } else if let Some(Ok(time)) = value.as_str().map(str::parse::<DateTime<Utc>>) {
        *value = (time - TimeDelta::seconds(seconds)).to_rfc3339().into();
    }
}

/// Sorted, without folders.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<PathBuf> = entries.filter(|path| path.is_file()).collect();
    files.sort();
    files
}

pub fn pluck(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[track_caller]
pub fn time(text: &Value) -> DateTime<Utc> {
    text.as_str().unwrap().parse().unwrap()
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.contains(part), "{part:?} in:\n{text}");
}

/// The limit only keeps a broken build from hanging.
#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_mins(2);
    while !is_so() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(100));
    }
}
