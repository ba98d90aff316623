//! Builds the `betimes` program, whose work is all in the library.

fn main() -> std::process::ExitCode {
    betimes::run()
}
