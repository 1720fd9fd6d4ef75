//! The `clew` command.

fn main() -> std::process::ExitCode {
    clew::programs::command()
}
