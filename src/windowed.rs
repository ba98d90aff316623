//! Builds `betimesw.exe`, which is Betimes as Windows starts it from a menu, with no console beside
//! the window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    betimes::run()
}
