//! Stopping the process for the shell, as Ctrl+Z does, with the terminal restored first.

use std::io;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, LazyLock};

static IS_WANTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
/// Whether SIGTSTP stops the process at once, as it does while no terminal is open.
static IS_IMMEDIATE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// While it lives, SIGTSTP only asks for a suspension.
#[derive(Debug)]
pub(crate) struct Suspension(());

#[expect(clippy::unused_self, reason = "a signal handler can reach only statics")]
#[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "as on Unix"))]
impl Suspension {
    pub(crate) fn catch() -> io::Result<Self> {
        #[cfg(unix)]
        {
            use signal_hook::{consts::SIGTSTP, flag};

            static IS_INSTALLED: AtomicBool = AtomicBool::new(false);
            if !IS_INSTALLED.swap(true, SeqCst) {
                flag::register_conditional_default(SIGTSTP, Arc::clone(&IS_IMMEDIATE))?;
                flag::register(SIGTSTP, Arc::clone(&IS_WANTED))?;
            }
        }
        IS_IMMEDIATE.store(false, SeqCst);
        IS_WANTED.store(false, SeqCst);
        Ok(Self(()))
    }

    pub(crate) fn ask(&self) {
        IS_WANTED.store(true, SeqCst);
    }

    pub(crate) fn is_wanted(&self) -> bool {
        IS_WANTED.load(SeqCst)
    }

    /// Stops the process until the shell continues it.
    pub(crate) fn stop(&self) -> io::Result<()> {
        IS_WANTED.store(false, SeqCst);
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        Ok(())
    }
}

impl Drop for Suspension {
    fn drop(&mut self) {
        IS_IMMEDIATE.store(true, SeqCst);
    }
}
