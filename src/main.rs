fn main() -> std::process::ExitCode {
    betimes::run()
}
