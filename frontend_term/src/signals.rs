//! Signals, caught so that the terminal is restored before the process ends or stops.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Flags that signal handlers raise.
#[derive(Debug, Default)]
pub(crate) struct Signals {
    end: Arc<AtomicBool>,
    suspend: Arc<AtomicBool>,
}

impl Signals {
    /// Starts catching signals, for the rest of the process.
    pub(crate) fn catch() -> io::Result<Self> {
        let signals = Self::default();
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
            use signal_hook::flag;

            for signal in [SIGINT, SIGQUIT, SIGTERM] {
                // A second signal ends a process that is stuck on a dead link.
                flag::register_conditional_default(signal, Arc::clone(&signals.end))?;
                flag::register(signal, Arc::clone(&signals.end))?;
            }
            // A closing terminal may send this one twice.
            flag::register(SIGHUP, Arc::clone(&signals.end))?;
            flag::register(SIGTSTP, Arc::clone(&signals.suspend))?;
        }
        Ok(signals)
    }

    pub(crate) fn should_end(&self) -> bool {
        self.end.load(Ordering::SeqCst)
    }

    pub(crate) fn take_suspend(&self) -> bool {
        self.suspend.swap(false, Ordering::SeqCst)
    }
}

/// Stops the process until the shell continues it.
pub(crate) fn stop_process() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
    Ok(())
}
