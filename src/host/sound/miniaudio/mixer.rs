//! The sounds that are playing, and their volumes.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use anglerfish_core::audio::{Bus, Sound};
use anglerfish_core::time::Millis;
use maudio::data_source::sources::decoder::{Decoder, Owned};
use maudio::engine::Engine;

use super::clip::Clip;
use crate::host::sound::output::SoundOutput;

/// How many effects play at once. One more replaces the oldest.
const VOICES: usize = 24;

/// How many pieces of music fade out at once.
const FADING: usize = 4;

/// No fade is longer. miniaudio counts one in 32 bits of frames.
const LONGEST_FADE: Millis = Millis(3_600_000);

pub(super) struct Mixer {
    effects: VecDeque<Voice>,
    music: Option<Voice>,
    fading: VecDeque<Voice>,
    volumes: BTreeMap<Bus, f32>,
    engine: Engine,
}

/// A playing sound. It reads from its decoder without owning it, so it must be dropped first.
struct Voice {
    output: maudio::sound::Sound,
    _decoder: Decoder<f32, Owned>,
    sound: Sound,
}

impl Mixer {
    pub(super) fn new(engine: Engine) -> Self {
        let (effects, fading, volumes) = Default::default();
        Self { effects, music: None, fading, volumes, engine }
    }

    fn start(&self, sound: Sound, clip: &Clip) -> Option<Voice> {
        let decoder = clip.decoder()?;
        let output = self.engine.new_sound_from_source(&decoder).ok()?;
        output.set_spatialization(false);
        output.set_looping(sound.is_music);
        if sound.fade > Millis(0) {
            output.set_fade_mili(0.0, 1.0, sound.fade.min(LONGEST_FADE).0);
        }
        let voice = Voice { output, _decoder: decoder, sound };
        voice.tune(&self.volumes);
        voice.output.play_sound().ok().map(|()| voice)
    }
}

impl SoundOutput for Mixer {
    fn play(&mut self, sound: Sound, file: &Arc<[u8]>) {
        let clip = &Clip(Arc::clone(file));
        if !sound.is_music {
            self.effects.retain(|voice| !voice.output.ended());
            if let Some(voice) = (sound.volume > 0.0).then(|| self.start(sound, clip)).flatten() {
                self.effects.truncate(VOICES - 1);
                self.effects.push_front(voice);
            }
        } else if let Some(voice) = self.music.as_mut().filter(|it| it.sound.path == sound.path) {
            voice.sound = sound;
            voice.tune(&self.volumes);
        } else {
            self.stop_music(sound.fade);
            self.music = self.start(sound, clip);
        }
    }

    fn stop_music(&mut self, fade: Millis) {
        self.fading.retain(|voice| voice.output.is_playing());
        if let Some(voice) = self.music.take().filter(|_| fade > Millis(0)) {
            _ = voice.output.stop_with_fade_millis(fade.min(LONGEST_FADE).0);
            self.fading.truncate(FADING - 1);
            self.fading.push_front(voice);
        }
    }

    fn set_volume(&mut self, bus: Bus, volume: f32) {
        self.volumes.insert(bus, within(volume, 0.0, 1.0));
        let voices = self.effects.iter().chain(&self.music).chain(&self.fading);
        voices.for_each(|voice| voice.tune(&self.volumes));
    }
}

impl Voice {
    fn tune(&self, volumes: &BTreeMap<Bus, f32>) {
        let Sound { volume, pan, pitch, bus, .. } = self.sound;
        let buses = volumes.iter().filter(|&(&it, _)| it == bus || it == Bus::Master);
        self.output.set_volume(within(volume, 0.0, 1.0) * buses.map(|(_, it)| it).product::<f32>());
        self.output.set_pan(within(pan, -1.0, 1.0));
        self.output.set_pitch(within(pitch, 0.125, 8.0));
    }
}

/// Clamps, and keeps a NaN out of the mix, where it would silence everything.
fn within(value: f32, low: f32, high: f32) -> f32 {
    value.max(low).min(high)
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use maudio::audio::sample_rate::SampleRate;
    use maudio::engine::EngineReader;
    use maudio::engine::engine_builder::EngineBuilder;
    use rstest::rstest;

    use super::*;

    const RATE: u32 = 48_000;

    /// A WAV file of a tenth of a second of one tone, at half of full scale.
    fn tone(hertz: f32) -> Arc<[u8]> {
        let wave = |n: u32| ((TAU * hertz * n as f32 / RATE as f32).sin() * 16_384.0) as i16;
        let data: Vec<u8> = (0..RATE / 10).flat_map(|n| wave(n).to_le_bytes()).collect();
        let format = [16, 1 | 1 << 16, RATE, 2 * RATE, 2 | 16 << 16].map(u32::to_le_bytes);
        let length = |extra: u32| (data.len() as u32 + extra).to_le_bytes();
        let parts: [&[u8]; 7] =
            [b"RIFF", &length(36), b"WAVEfmt ", format.as_flattened(), b"data", &length(0), &data];
        Clip::new("tone.wav", parts.concat().into()).unwrap().0
    }

    /// A mixer with no device, and its output.
    struct Studio(Mixer, EngineReader);

    impl Studio {
        fn new() -> Self {
            let engine = EngineBuilder::new().no_device(2, SampleRate::Sr48000).build().unwrap();
            let reader = engine.try_acquire_reader().unwrap();
            Self(Mixer::new(engine), reader)
        }

        fn record(&mut self, millis: usize) -> Vec<[f32; 2]> {
            let mut frames = vec![[0.0; 2]; millis * RATE as usize / 1000];
            // In short pieces, as a device reads.
            for piece in frames.chunks_mut(240) {
                self.1.read_pcm_frames_into(piece.as_flattened_mut()).unwrap();
            }
            frames
        }
    }

    /// How much of a tone there is on the left and on the right, in hundredths of what was recorded.
    fn strength(frames: &[[f32; 2]], hertz: f32) -> [u32; 2] {
        [0, 1].map(|side| {
            let [real, imaginary] = [f32::cos, f32::sin].map(|wave| {
                let at = |n: usize| wave(TAU * (hertz * n as f32 / RATE as f32).fract());
                frames.iter().enumerate().map(|(n, frame)| frame[side] * at(n)).sum::<f32>()
            });
            (real.hypot(imaginary) * 400.0 / frames.len() as f32).round() as u32
        })
    }

    #[rstest]
    #[case::as_recorded(Sound::effect("a"), 1000.0, [100, 100])]
    #[case::quieter(Sound::effect("a").volume(0.25), 1000.0, [25, 25])]
    #[case::left(Sound::effect("a").pan(-1.0), 1000.0, [100, 0])]
    #[case::half_right(Sound::effect("a").pan(0.5), 1000.0, [50, 100])]
    #[case::octave(Sound::effect("a").pitch(2.0), 2000.0, [100, 100])]
    #[case::nan(Sound::effect("a").volume(f32::NAN), 1000.0, [0, 0])]
    fn an_effect_plays_once_as_asked(
        #[case] sound: Sound,
        #[case] hertz: f32,
        #[case] heard: [u32; 2],
    ) {
        let mut studio = Studio::new();
        studio.0.play(sound, &tone(1000.0));
        assert_eq!(strength(&studio.record(40), hertz), heard);
        studio.record(100);
        assert!(studio.record(200).iter().all(|frame| *frame == [0.0; 2]));
    }

    #[test]
    fn music_loops_and_fades_into_the_next_piece_and_out() {
        let mut studio = Studio::new();
        studio.0.play(Sound::music("low").fade(Millis(0)), &tone(500.0));
        assert_eq!(strength(&studio.record(1000), 500.0), [100; 2]);

        studio.0.play(Sound::music("high").fade(Millis(1000)), &tone(1000.0));
        for expected in [[75, 25], [25, 75], [0, 100]] {
            let heard = studio.record(500);
            let heard = [500.0, 1000.0].map(|hertz| strength(&heard, hertz)[0]);
            assert!((0..2).all(|n| heard[n].abs_diff(expected[n]) <= 1), "{heard:?}");
        }

        studio.0.stop_music(Millis(200));
        assert!(strength(&studio.record(200), 1000.0)[0].abs_diff(50) <= 1);
        assert_eq!(strength(&studio.record(200), 1000.0), [0; 2]);
    }

    #[test]
    fn naming_the_same_music_changes_it_without_a_new_start() {
        let mut studio = Studio::new();
        studio.0.play(Sound::music("low").fade(Millis(0)), &tone(500.0));
        studio.record(30);
        studio.0.play(Sound::music("low").volume(0.5), &tone(500.0));
        assert_eq!(strength(&studio.record(100), 500.0), [50; 2]);
    }

    #[test]
    fn each_bus_sets_its_own_sounds_and_the_master_sets_all() {
        let mut studio = Studio::new();
        studio.0.set_volume(Bus::Named("voice"), 0.2);
        studio.0.play(Sound::music("low").fade(Millis(0)).volume(0.5), &tone(500.0));
        studio.0.play(Sound::effect("high").volume(0.5), &tone(1000.0));
        studio.0.play(Sound::effect("top").bus(Bus::Named("voice")), &tone(1500.0));
        let heard = |studio: &mut Studio| {
            let frames = studio.record(20);
            [500.0, 1000.0, 1500.0].map(|hertz| strength(&frames, hertz)[0])
        };
        assert_eq!(heard(&mut studio), [50, 50, 20]);
        studio.0.set_volume(Bus::Music, 0.4);
        assert_eq!(heard(&mut studio), [20, 50, 20]);
        studio.0.set_volume(Bus::Master, 0.5);
        assert_eq!(heard(&mut studio), [10, 25, 10]);
    }

    #[test]
    fn an_ogg_vorbis_file_loops() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/platformer/assets/menu.ogg");
        let clip = Clip::new("menu.ogg", std::fs::read(path).unwrap().into()).unwrap().0;
        let mut studio = Studio::new();
        // It lasts under 20 seconds, and so under 2.5 at this pitch.
        studio.0.play(Sound::music("menu.ogg").pitch(8.0).fade(Millis(0)), &clip);
        for _ in 0..12 {
            assert!(studio.record(500).iter().any(|frame| frame[0].abs() > 0.02));
        }
    }

    #[rstest]
    #[case::empty(b"", "it is not a WAV")]
    #[case::text(b"la la la", "it is not a WAV")]
    #[case::header(b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x80\xBB\0\0\0\x77\x01\0\x02\0\x10\0data\0\0\0\0", "it holds no sound")]
    fn a_file_with_no_sound_is_refused(#[case] bytes: &[u8], #[case] cause: &str) {
        let error = Clip::new("a.wav", bytes.into()).err().unwrap();
        assert!(error.cause.starts_with(cause), "{error}");
    }
}
