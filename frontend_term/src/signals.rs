//! The signals that end a process, held back until its work is safe and its terminal restored.

use std::io;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock, OnceLock};

use signal_hook::low_level::emulate_default_handler;

/// The number of the signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static GUARDS: AtomicUsize = AtomicUsize::new(0);

/// Holds back SIGINT, SIGTERM, SIGHUP and SIGQUIT, so that a program can save its work first.
///
/// When the last guard is dropped after a signal, the program has half a second to exit. Either way
/// it ends with the signal's status, as a shell expects. If a guard is never dropped, it ends after
/// ten seconds, or at another signal that comes a second after the first.
///
/// A signal that was ignored at the start, as under `nohup`, stays ignored on Linux.
///
/// ```no_run
/// let guard = anglerfish_term::SignalGuard::new()?;
/// while !guard.is_signalled() {
///     // Work, a little at a time.
/// }
/// // Save.
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "signals are held back only while it lives"]
pub struct SignalGuard(());

impl SignalGuard {
    /// Starts holding signals back.
    ///
    /// # Errors
    /// If the system will not let them be caught.
    pub fn new() -> io::Result<Self> {
        catch()?;
        GUARDS.fetch_add(1, SeqCst);
        Ok(Self(()))
    }

    /// Whether a signal has come, so that it is time to save and stop.
    pub fn is_signalled(&self) -> bool {
        CAUGHT.load(SeqCst) != 0
    }

    /// Drops the guard. If it was the last and a signal has come, the process ends here.
    pub fn release(self) {
        drop(self);
        end_if_due();
    }
}

impl Drop for SignalGuard {
    fn drop(&mut self) {
        GUARDS.fetch_sub(1, SeqCst);
    }
}

/// Starts catching signals, for the rest of the process: a handler cannot be taken off again.
pub(crate) fn catch() -> io::Result<()> {
    /// Dropped when its thread ends, which for the main thread is inside `exit`.
    struct AtExit;

    impl Drop for AtExit {
        fn drop(&mut self) {
            end_if_due();
        }
    }

    thread_local!(static AT_EXIT: AtExit = const { AtExit });
    static INSTALLED: OnceLock<Result<(), io::ErrorKind>> = OnceLock::new();
    _ = AT_EXIT.try_with(|_| ());
    Ok((*INSTALLED.get_or_init(|| install().map_err(|error| error.kind())))?)
}

fn end_if_due() {
    if GUARDS.load(SeqCst) == 0 {
        end();
    }
}

/// Ends the process by the signal that has come, if one has.
fn end() {
    if let signal @ 1.. = CAUGHT.load(SeqCst) {
        // This needs no write to the terminal, so it works on one that has stalled.
        _ = crossterm::terminal::disable_raw_mode();
        _ = emulate_default_handler(signal as i32);
    }
}

#[cfg(not(unix))]
fn install() -> io::Result<()> {
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    let wait = || {
        while CAUGHT.load(SeqCst) == 0 {
            std::thread::sleep(std::time::Duration::from_millis(50));
        }
        enforce(|| false);
    };
    std::thread::Builder::new().name("signals".into()).spawn(wait).map(drop)
}

#[cfg(unix)]
fn install() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Only `unsafe` code can ask the system, but Linux also tells it here, as a mask in hexadecimal.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0);
    let wanted = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter();
    let wanted: Vec<_> = wanted.filter(|signal| ignored >> (signal - 1) & 1 == 0).collect();
    for &signal in &wanted {
        signal_hook::flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
    }
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    let wait = move || {
        signals.forever().next();
        enforce(|| signals.pending().count() > 0);
    };
    std::thread::Builder::new().name("signals".into()).spawn(wait).map(drop)
}

/// Sees to it that the process ends, now that a signal has come.
fn enforce(mut has_another_come: impl FnMut() -> bool) {
    use std::time::{Duration, Instant};

    /// For restoring the terminal, and for whatever the program does after play.
    const GRACE: Duration = Duration::from_millis(500);
    /// A closing terminal, or `timeout`, sends its signal twice. That is not impatience.
    const REPEAT: Duration = Duration::from_secs(1);
    const STUCK: Duration = Duration::from_secs(10);

    let (start, mut last_held) = (Instant::now(), Instant::now());
    while last_held.elapsed() < GRACE && start.elapsed() < STUCK {
        std::thread::sleep(Duration::from_millis(10));
        if has_another_come() && start.elapsed() > REPEAT {
            break;
        }
        if GUARDS.load(SeqCst) > 0 {
            last_held = Instant::now();
        }
    }
    end();
}
