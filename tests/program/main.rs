//! The real binary, run as people and scripts run it.

mod bad_input;
mod bots;
#[cfg(target_os = "linux")]
mod citizenship;
mod clashes;
#[cfg(target_os = "linux")]
mod clipboard;
mod commands;
#[cfg(target_os = "linux")]
mod desktop;
#[cfg(target_os = "linux")]
mod faults;
mod gate;
#[cfg(target_os = "linux")]
mod hot_reload;
mod museum;
mod packs;
mod profiling;
#[cfg(target_os = "linux")]
mod screen_reader;
mod sound;
#[cfg(target_os = "linux")]
mod speakers;
#[cfg(target_os = "linux")]
mod window;

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// Mesa's drivers count time and fragments. Metal and some DX12 adapters do not, so what rests on
/// those figures is checked on Linux alone.
const GPU_GIVES_FIGURES: bool = cfg!(target_os = "linux");

/// An empty folder to run the program in.
struct Sandbox(TempDir);

impl Sandbox {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_night-shift"));
        command.args(line.split_whitespace()).current_dir(self.0.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // No test may reach the desktop's own screen reader.
        command.env_remove("DBUS_SESSION_BUS_ADDRESS").env_remove("AT_SPI_BUS_ADDRESS");
        command.env("XDG_RUNTIME_DIR", self.0.path()).env("XDG_DATA_HOME", self.0.path());
        #[cfg(unix)]
        heed_signals(&mut command);
        command
    }

    fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.run(line)).unwrap()
    }

    fn events(&self, line: &str) -> Vec<Value> {
        self.run(line).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn assert_fails(&self, line: &str, status: i32, words: &[&str]) {
        assert_fails(&mut self.command(line), status, words);
    }
}

/// The tests themselves may have been started under `nohup`, or in a shell's background.
#[cfg(unix)]
fn heed_signals(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    // SAFETY: `signal` may be called between a fork and an exec.
    unsafe {
        command.pre_exec(|| {
            libc::signal(libc::SIGHUP, libc::SIG_DFL);
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        })
    };
}

fn assert_fails(command: &mut Command, status: i32, words: &[&str]) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{command:?}: {message}");
    assert!(output.stdout.is_empty() && !message.contains("panicked"), "{command:?}: {message}");
    assert!(words.iter().all(|word| message.contains(word)), "{command:?}: {message}");
}

fn assert_has(object: &Value, fields: &str) {
    for field in fields.split(' ') {
        assert!(object.get(field).is_some(), "no {field} in {object}");
    }
}

fn project_file(name: &str) -> String {
    let text = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name));
    text.unwrap().replace("\r\n", "\n")
}
