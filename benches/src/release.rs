//! Today's code against the release's, each in a process of `benches/subject`.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use crate::measure::{race_timed, report};

/// One build of the subject, ready to run one workload.
pub(crate) struct Subject {
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
    result: NamedTempFile,
    /// What it says that it runs.
    pub(crate) description: String,
    /// From its start until it said so, by the wall clock.
    pub(crate) start_up: Duration,
}

/// The programs: today's, and the release's.
pub(crate) fn programs() -> [PathBuf; 2] {
    let today = std::env::current_exe().expect("a program has a path").with_file_name("subject");
    let release = std::env::var_os("RELEASE_SUBJECT");
    [today, release.expect("run this through benches/compare, which builds the release").into()]
}

/// Prints the row of `workload`. Both results must first pass `check`, which gets today's first.
pub(crate) fn compare(workload: &str, check: impl FnOnce(&[u8], &[u8])) {
    let [mut today, mut release] = programs().map(|program| Subject::start(program, workload));
    check(&today.result(), &release.result());
    eprintln!("    {workload}: {}; the release: {}", today.description, release.description);
    let [ours, theirs] = race_timed([&mut || today.run(), &mut || release.run()]);
    report(workload, "release", ours, theirs);
}

/// The pixels of a result that is a picture.
pub(crate) fn pixels(result: &[u8]) -> Vec<u32> {
    result.as_chunks().0.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
}

impl Subject {
    pub(crate) fn start(program: PathBuf, workload: &str) -> Self {
        let (result, start) = (NamedTempFile::new().expect("a temporary file"), Instant::now());
        let mut command = Command::new(program);
        command.arg(workload).arg(result.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("the subject starts");
        let mut answers = BufReader::new(child.stdout.take().expect("it is piped")).lines();
        let description = answers.next().and_then(Result::ok).expect("the subject gets ready");
        Self { child, answers, result, description, start_up: start.elapsed() }
    }

    /// What it computes. For a workload that runs only once, call [`finish`](Self::finish) first.
    pub(crate) fn result(&self) -> Vec<u8> {
        std::fs::read(self.result.path()).expect("the subject's result is readable")
    }

    /// Lets it end.
    pub(crate) fn finish(&mut self) {
        _ = self.child.wait();
    }

    fn run(&mut self) -> Duration {
        writeln!(self.child.stdin.as_ref().expect("it is piped")).expect("the subject listens");
        let answer = self.answers.next().and_then(|line| line.ok()?.parse().ok());
        Duration::from_nanos(answer.expect("the subject tells its time"))
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        self.finish();
    }
}
