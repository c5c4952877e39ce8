//! Reads the terminal on a thread, which times each key as it arrives and keeps a hung-up terminal, whose
//! reads never return, from holding up the exit.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use super::report::Report;

/// How soon the thread notices a resize with no key, or that it is no longer wanted.
const PATIENCE: Duration = Duration::from_millis(50);

pub(crate) struct Reader {
    reports: Receiver<io::Result<(Instant, Report)>>,
    /// The thread stops when this is dropped.
    _owner: Arc<()>,
}

impl Reader {
    pub(crate) fn spawn() -> io::Result<Self> {
        let ((sender, reports), owner, mut device) = (channel(), Arc::new(()), Device::open()?);
        let wanted = Arc::downgrade(&owner);
        std::thread::Builder::new().name("terminal input".into()).spawn(move || {
            while wanted.strong_count() > 0 {
                match device.read() {
                    Ok(reports) => {
                        for report in reports {
                            _ = sender.send(Ok((Instant::now(), report)));
                        }
                    }
                    Err(error) => return drop(sender.send(Err(error))),
                }
            }
        })?;
        Ok(Self { reports, _owner: owner })
    }

    /// The next report and when it came, if one comes within `timeout`.
    pub(crate) fn next(&self, timeout: Duration) -> io::Result<Option<(Instant, Report)>> {
        self.reports.recv_timeout(timeout).ok().transpose()
    }
}

#[cfg(unix)]
struct Device {
    file: std::fs::File,
    decoder: super::decoder::Decoder,
    is_resized: Arc<std::sync::atomic::AtomicBool>,
    signal: signal_hook::SigId,
}

#[cfg(unix)]
impl Device {
    /// How long the rest of a sequence may lag behind its first byte, which alone is Escape.
    const ESCAPE_DELAY: Duration = Duration::from_millis(10);

    fn open() -> io::Result<Self> {
        use std::io::IsTerminal;
        use std::os::fd::AsFd;

        let file = if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?.into()
        } else {
            std::fs::File::open("/dev/tty")?
        };
        let (is_resized, decoder) = Default::default();
        let signal =
            signal_hook::flag::register(signal_hook::consts::SIGWINCH, Arc::clone(&is_resized))?;
        Ok(Self { file, decoder, is_resized, signal })
    }

    #[expect(clippy::unnecessary_wraps, reason = "as on Windows")]
    fn read(&mut self) -> io::Result<Vec<Report>> {
        use std::io::Read;
        use std::os::fd::AsRawFd;
        use std::sync::atomic::Ordering::SeqCst;

        use filedescriptor::{POLLIN, poll, pollfd};

        let (is_unsure, mut reports, mut bytes) = (self.decoder.is_unsure(), Vec::new(), [0; 4096]);
        let mut wanted = [pollfd { fd: self.file.as_raw_fd(), events: POLLIN, revents: 0 }];
        let ready = poll(&mut wanted, Some(if is_unsure { Self::ESCAPE_DELAY } else { PATIENCE }));
        reports.extend(self.is_resized.swap(false, SeqCst).then_some(Report::Resize));
        match ready {
            Ok(0) if is_unsure => self.decoder.finish(&mut reports),
            Ok(1..) => match self.file.read(&mut bytes) {
                Ok(length @ 1..) => self.decoder.feed(&bytes[..length], &mut reports),
                // It has hung up, which the loop learns from the output and from a signal.
                _ => std::thread::sleep(PATIENCE),
            },
            // A signal ends a wait with an error.
            Ok(0) | Err(_) => {}
        }
        Ok(reports)
    }
}

#[cfg(unix)]
impl Drop for Device {
    fn drop(&mut self) {
        signal_hook::low_level::unregister(self.signal);
    }
}

#[cfg(not(unix))]
struct Device;

#[cfg(not(unix))]
#[expect(clippy::unnecessary_wraps, clippy::unused_self, reason = "as on Unix")]
impl Device {
    fn open() -> io::Result<Self> {
        Ok(Self)
    }

    fn read(&mut self) -> io::Result<Vec<Report>> {
        let event = crossterm::event::poll(PATIENCE)?.then(crossterm::event::read).transpose()?;
        Ok(Vec::from_iter(event.map(super::keys::report)))
    }
}
