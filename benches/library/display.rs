//! A virtual screen: input goes in through xdotool, and pixels are read from Xvfb's framebuffer.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read, Seek, SeekFrom, Write},
    ops::Range,
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use crate::{Result, process::Running};

/// The size of a new profile's window, which therefore fills the screen.
const WIDTH: usize = 1280;
const HEIGHT: usize = 800;
const PIXEL: usize = 4;
/// Below the panes' headers and above any notice. Reading every line would take a core.
const WATCHED_LINES: Range<usize> = 130..690;
const LINE_STEP: usize = 13;
const GLANCE: Duration = Duration::from_micros(500);
const MAX_WAIT_FOR_TURN: Duration = Duration::from_secs(20);

/// The columns that a pane's text takes.
#[derive(Debug, Clone, Copy)]
pub enum Pane {
    Sidebar,
    List,
    Article,
}

impl Pane {
    fn columns(self) -> Range<usize> {
        match self {
            Self::Sidebar => 10..245,
            Self::List => 290..590,
            Self::Article => 690..1220,
        }
    }
}

/// Some lines of a pane's pixels.
pub struct Sample(Vec<Vec<u8>>);

impl Sample {
    fn is_blank(line: &[u8]) -> bool {
        line[PIXEL..] == line[..line.len() - PIXEL]
    }

    pub fn has_text(&self) -> bool {
        !self.0.iter().all(|line| Self::is_blank(line))
    }

    /// More than a message in an empty pane would take.
    pub fn is_full_of_text(&self) -> bool {
        self.0.iter().filter(|line| !Self::is_blank(line)).count() > self.0.len() / 5
    }

    /// Most lines with text have changed, which a moved highlight or a new count does not do.
    pub fn replaces(&self, before: &Self) -> bool {
        let lines = self.0.iter().zip(&before.0);
        let with_text = lines.filter(|(new, old)| !Self::is_blank(new) || !Self::is_blank(old));
        let (same, changed): (Vec<_>, Vec<_>) = with_text.partition(|(new, old)| new == old);
        changed.len() > same.len()
    }

    pub fn differs_from(&self, before: &Self) -> bool {
        self.0 != before.0
    }
}

pub struct Display {
    pub name: String,
    framebuffer: File,
    xdotool: Running,
    _xvfb: Running,
}

impl Display {
    pub fn start(folder: &Path) -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"]);
        xvfb.arg(format!("{WIDTH}x{HEIGHT}x24")).arg("-fbdir").arg(folder);
        let mut xvfb = Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?);
        let mut number = String::new();
        BufReader::new(xvfb.0.stdout.as_mut().ok_or("no pipe from Xvfb")?)
            .read_line(&mut number)?;
        let name = format!(":{}", number.trim().parse::<u32>().map_err(|_| "Xvfb did not start")?);
        // One process for all input, so that starting it is in no timing.
        let xdotool =
            Command::new("xdotool").arg("-").env("DISPLAY", &name).stdin(Stdio::piped()).spawn()?;
        let framebuffer = File::open(folder.join("Xvfb_screen0"))?;
        Ok(Self { name, framebuffer, xdotool: Running(xdotool), _xvfb: xvfb })
    }

    pub fn send(&self, xdotool_command: &str) -> Result {
        let mut pipe = self.xdotool.0.stdin.as_ref().ok_or("no pipe to xdotool")?;
        Ok(pipe.write_all(format!("{xdotool_command}\n").as_bytes())?)
    }

    pub fn sample(&self, pane: Pane) -> Result<Sample> {
        let line = |y| {
            let mut pixels = vec![0; pane.columns().len() * PIXEL];
            // The file ends with the pixels.
            let from_end = ((HEIGHT - y) * WIDTH - pane.columns().start) * PIXEL;
            (&self.framebuffer).seek(SeekFrom::End(-(from_end as i64)))?;
            (&self.framebuffer).read_exact(&mut pixels)?;
            Ok(pixels)
        };
        WATCHED_LINES.step_by(LINE_STEP).map(line).collect::<Result<_>>().map(Sample)
    }

    /// The milliseconds from `began` until the pane shows what is wanted.
    pub fn watch(
        &self,
        pane: Pane,
        began: Instant,
        is_wanted: impl Fn(&Sample) -> bool,
    ) -> Result<f64> {
        while !is_wanted(&self.sample(pane)?) {
            if began.elapsed() > MAX_WAIT_FOR_TURN {
                return Err(format!("the {pane:?} pane never showed what was expected").into());
            }
            sleep(GLANCE);
        }
        Ok(began.elapsed().as_secs_f64() * 1e3)
    }

    /// The milliseconds from the input until the pane is full of other text.
    pub fn time(&self, xdotool_command: &str, pane: Pane) -> Result<f64> {
        let (before, began) = (self.sample(pane)?, Instant::now());
        self.send(xdotool_command)?;
        self.watch(pane, began, |now| now.is_full_of_text() && now.replaces(&before))
            .map_err(|error| format!("after \"{xdotool_command}\", {error}").into())
    }
}
