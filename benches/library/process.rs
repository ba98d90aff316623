//! Running other programs, and what /proc says they cost.

use std::{
    env, fs,
    path::PathBuf,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use crate::Result;

/// Linux reports CPU time in hundredths of a second, whatever its own tick.
const TICKS_A_SECOND: f64 = 100.0;
const MEMORY_SAMPLING: Duration = Duration::from_millis(10);

pub fn find(program: &str) -> Result<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/sbin".into()]);
    let found = folders.map(|folder| folder.join(program)).find(|file| file.is_file());
    found.ok_or_else(|| format!("not measured: {program} is not installed").into())
}

/// A process that ends when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn cpu_seconds(&self) -> Result<f64> {
        cpu_seconds(&self.0.id().to_string(), 14)
    }

    pub fn resident_megabytes(&self) -> Result<f64> {
        megabytes(self.0.id(), "VmRSS:").ok_or_else(|| "the process has ended".into())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Cost {
    pub seconds: f64,
    /// With that of its own children.
    pub cpu_seconds: f64,
    pub peak_megabytes: f64,
    pub output: String,
}

/// Fails if the command does.
pub fn run(command: &mut Command) -> Result<Cost> {
    let (cpu_before, began) = (cpu_seconds("self", 16)?, Instant::now());
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let id = child.id();
    let sampler = thread::spawn(move || {
        let mut peak = 0.0;
        while let Some(so_far) = megabytes(id, "VmHWM:") {
            peak = so_far;
            thread::sleep(MEMORY_SAMPLING);
        }
        peak
    });
    let ended = child.wait_with_output()?;
    let seconds = began.elapsed().as_secs_f64();
    if !ended.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&ended.stderr)).into());
    }
    Ok(Cost {
        seconds,
        cpu_seconds: cpu_seconds("self", 16)? - cpu_before,
        peak_megabytes: sampler.join().map_err(|_| "the memory sampler failed")?,
        output: String::from_utf8(ended.stdout)?,
    })
}

/// User time from `field` of the stat file, numbered as in proc(5), and system time from the next.
fn cpu_seconds(process: &str, field: usize) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let (_, from_third) = stat.rsplit_once(") ").ok_or("unreadable stat file")?;
    let ticks = from_third.split(' ').skip(field - 3).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<std::result::Result<f64, _>>()? / TICKS_A_SECOND)
}

fn megabytes(process: u32, label: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(label))?;
    Some(line.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Asks every few milliseconds until the answer is yes.
pub fn wait_for(what: &str, mut has_happened: impl FnMut() -> Result<bool>) -> Result {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !has_happened()? {
        if Instant::now() > deadline {
            return Err(format!("gave up waiting for {what}").into());
        }
        thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}
