//! The `anglerfish` executable, and small files to give it.

use std::process::Command;

use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;

use super::Folder;

const EXECUTABLE: &str = env!("CARGO_BIN_EXE_anglerfish");

/// A corridor that the fish wins by swimming right.
pub(crate) const CAVE: &str = r#"<map orientation="orthogonal" width="30" height="6" tilewidth="32" tileheight="32">
 <objectgroup name="walls"><object x="0" y="160" width="960" height="32"/></objectgroup>
 <objectgroup>
  <object class="player" x="100" y="90"/>
  <object class="exit" x="400" y="90"/>
 </objectgroup>
</map>"#;

/// Opens the options from the start screen, with the volume in focus, by tick 40.
pub(crate) const TO_OPTIONS: &str = "30 tap down\n31 tap enter\n";

/// What a command printed.
pub(crate) struct Printed {
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Printed {
    /// Runs a command, which must exit with `code`.
    #[track_caller]
    pub(crate) fn by(command: &mut Command, code: i32) -> Self {
        let done = command.assert().code(code);
        let [out, err] = [&done.get_output().stdout, &done.get_output().stderr]
            .map(|bytes| String::from_utf8(bytes.clone()).unwrap());
        Self { out, err }
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub(crate) fn complains(&self, words: &str) -> &Self {
        assert!(self.err.contains(words), "{words:?} is not in:\n{}", self.err);
        self
    }
}

impl Folder {
    /// The executable with arguments, which are split at spaces.
    pub(crate) fn anglerfish(&self, line: &str) -> Command {
        let mut command = self.command(EXECUTABLE);
        command.args(line.split_whitespace());
        command
    }

    /// As [`anglerfish`](Self::anglerfish), started by a shell script as `"$@"`.
    #[cfg(target_os = "linux")]
    pub(crate) fn anglerfish_under(&self, shell: &[&str], script: &str, line: &str) -> Command {
        let mut command = self.command(shell[0]);
        command.args(&shell[1..]).args(["-c", script, "sh", EXECUTABLE]);
        command.args(line.split_whitespace());
        command
    }

    #[track_caller]
    pub(crate) fn succeeds(&self, line: &str) -> Printed {
        Printed::by(&mut self.anglerfish(line), 0)
    }

    #[track_caller]
    pub(crate) fn fails(&self, line: &str) -> Printed {
        Printed::by(&mut self.anglerfish(line), 1)
    }

    /// The length of a replay that verifies.
    #[track_caller]
    pub(crate) fn verified_ticks(&self, replay: &str) -> u64 {
        let verdict = self.succeeds(&format!("replay verify {replay}")).out;
        verdict.split(' ').nth(1).unwrap().parse().unwrap()
    }
}
