//! A last word when a library ends the process.
//!
//! Xlib calls `exit` when its connection is lost, from deep inside a frontend. Nothing unwinds, so
//! all that the caller had borrowed is still there, and `exit` runs the thread's destructors first.

use scoped_tls_hkt::scoped_thread_local;

scoped_thread_local!(static LAST_WORD: for<'a> &'a (dyn Fn() + 'a));

struct Hook;

impl Drop for Hook {
    fn drop(&mut self) {
        if LAST_WORD.is_set() {
            LAST_WORD.with(|last_word| last_word());
        }
    }
}

/// Calls `risky`. If the process exits inside it, calls `last_word` first.
pub(super) fn guarded<R>(last_word: &dyn Fn(), risky: impl FnOnce() -> R) -> R {
    thread_local!(static HOOK: Hook = const { Hook });
    _ = HOOK.try_with(|_| ());
    LAST_WORD.set(last_word, risky)
}
