fn main() -> std::process::ExitCode {
    night_shift::run()
}
