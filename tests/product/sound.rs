//! What reaches the sound device, captured by ALSA's file plug-in.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::rig::game::CAVE;
use crate::rig::pty::Pty;
use crate::rig::{Folder, eventually, skip};

/// A default device that writes 16-bit stereo to the file `speaker`.
const ALSA: &str = r#"pcm.default {
    type plug
    slave { format S16_LE channels 2 rate 48000 pcm { type file file "speaker" slave.pcm { type null } } }
}"#;

const SECOND: usize = 48_000;

/// A dive, and the loudness of each stereo frame that it has played.
struct Listener {
    pty: Pty,
    heard: Arc<Mutex<Vec<u16>>>,
    _folder: Folder,
}

impl Listener {
    fn start(settings: &str) -> Option<Self> {
        if !Path::new("/usr/share/alsa/alsa.conf").exists() {
            skip("ALSA is not installed");
            return None;
        }
        let folder = Folder::new().with("alsa.conf", ALSA).with("cave.tmx", CAVE);
        let folder = folder.with("settings.toml", format!("version = 1\n{settings}"));
        assert!(folder.command("mkfifo").arg("speaker").status().unwrap().success());
        let (heard, pipe) = (Arc::<Mutex<Vec<u16>>>::default(), folder.path("speaker"));
        let ear = Arc::clone(&heard);
        // The null device has no clock, so this reader sets the pace.
        std::thread::spawn(move || {
            let (mut pipe, mut bytes) = (File::open(pipe).unwrap(), [0; SECOND / 50 * 4]);
            while pipe.read_exact(&mut bytes).is_ok() {
                let left = bytes.as_chunks::<2>().0.iter().step_by(2);
                ear.lock().unwrap().extend(left.map(|it| i16::from_le_bytes(*it).unsigned_abs()));
                std::thread::sleep(Duration::from_millis(20));
            }
        });
        let pty = Pty::start(&folder.anglerfish("play --level cave.tmx --data-dir ."));
        pty.wait_for("Pause");
        Some(Self { pty, heard, _folder: folder })
    }

    /// The loudest sample from the start of `during` until a second of sound after it.
    fn peak(&mut self, during: impl FnOnce(&mut Pty)) -> u16 {
        let length = || self.heard.lock().unwrap().len();
        let from = length();
        during(&mut self.pty);
        let until = length() + SECOND;
        assert!(eventually(|| length() > until), "the device is idle");
        self.heard.lock().unwrap()[from..].iter().copied().fold(0, u16::max)
    }
}

/// Makes the fish reverse, which has a sound.
fn reverse(pty: &mut Pty) {
    pty.send("r");
    pty.wait_for("Reverse");
}

#[test]
fn an_effect_plays_when_it_happens_and_at_the_chosen_volume() {
    let peaks = ["effects = 100", "effects = 25"].map(|effects| {
        let mut listener = Listener::start(&format!("master = 100\nmusic = 0\n{effects}"))?;
        assert!(eventually(|| listener.peak(|_| ()) == 0), "the sound of the start goes on");
        Some(f32::from(listener.peak(reverse)))
    });
    let [Some(loud), Some(quiet)] = peaks else { return };
    assert!(loud > 1000.0 && (3.0..5.0).contains(&(loud / quiet)), "{loud} and {quiet}");
}

#[test]
fn music_plays_by_itself() {
    let Some(mut listener) = Listener::start("effects = 0") else { return };
    assert!(eventually(|| listener.peak(|_| ()) > 300));
}

#[test]
fn the_master_volume_silences_everything() {
    let Some(mut listener) = Listener::start("master = 0") else { return };
    assert_eq!(listener.peak(reverse), 0);
}
