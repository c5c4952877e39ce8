//! WAV and FLAC to Ogg Vorbis, which unlike MP3 loops with no gap.

use std::num::{NonZeroU8, NonZeroU32};

use anyhow::Context;
use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

/// As `oggenc -q 4`.
const QUALITY: f32 = 0.4;

/// libvorbis is slow with long blocks.
const BLOCK: usize = 1024;

/// The sound compressed, unless it is already, or is of a kind that is left to the browser.
pub(crate) fn compress(file: &[u8]) -> anyhow::Result<Option<Vec<u8>>> {
    let unit = |bits: u32| move |sample: i32| sample as f32 / (1_u64 << (bits - 1)) as f32;
    let (rate, channels, samples): (u32, u32, Vec<f32>) = if file.starts_with(b"fLaC") {
        let mut flac = claxon::FlacReader::new(file)?;
        let info = flac.streaminfo();
        let samples = flac.samples().map(|it| it.map(unit(info.bits_per_sample)));
        (info.sample_rate, info.channels, samples.collect::<Result<_, _>>()?)
    } else if let Ok(mut wav) = hound::WavReader::new(file) {
        let spec = wav.spec();
        let samples: Result<_, _> = match spec.sample_format {
            hound::SampleFormat::Float => wav.samples().collect(),
            hound::SampleFormat::Int => {
                wav.samples().map(|it| it.map(unit(spec.bits_per_sample.into()))).collect()
            }
        };
        (spec.sample_rate, spec.channels.into(), samples?)
    } else {
        return Ok(None);
    };
    // Vorbis has more channels than two in another order.
    let Some(count) = NonZeroU8::new(channels as u8).filter(|_| channels <= 2) else {
        return Ok(None);
    };

    let rate = NonZeroU32::new(rate).context("its sample rate is 0")?;
    let mut builder = VorbisEncoderBuilder::new_with_serial(rate, count, Vec::new(), 0);
    let strategy = VorbisBitrateManagementStrategy::QualityVbr { target_quality: QUALITY };
    let (mut encoder, channels) =
        (builder.bitrate_management_strategy(strategy).build()?, channels as usize);
    for block in samples.chunks(BLOCK * channels) {
        let channel = |first| block.iter().skip(first).step_by(channels).copied().collect();
        encoder.encode_audio_block((0..channels).map(channel).collect::<Vec<Vec<f32>>>())?;
    }
    Ok(Some(encoder.finish()?))
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn a_stereo_tone_keeps_its_length_its_level_and_its_side() {
        let spec = hound::WavSpec {
            channels: 2,
            sample_rate: 22_050,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = Cursor::new(Vec::new());
        let mut wav = hound::WavWriter::new(&mut file, spec).unwrap();
        for frame in 0..30_001 {
            wav.write_sample(((frame as f32 * 0.1).sin() * 16_384.0) as i16).unwrap();
            wav.write_sample(0_i16).unwrap();
        }
        wav.finalize().unwrap();

        let ogg = compress(file.get_ref()).unwrap().unwrap();
        assert!(ogg.len() < file.get_ref().len() / 10);
        let (mut decoder, mut heard) =
            (vorbis_rs::VorbisDecoder::<&[u8]>::new(&ogg[..]).unwrap(), [Vec::new(), Vec::new()]);
        while let Some(block) = decoder.decode_audio_block().unwrap() {
            heard
                .iter_mut()
                .zip(block.samples())
                .for_each(|(all, more)| all.extend_from_slice(more));
        }
        assert_eq!(heard[0].len(), 30_001);
        let peaks = heard.map(|side| {
            (side.iter().fold(0.0_f32, |peak, it| peak.max(it.abs())) * 10.0).round() as i32
        });
        assert_eq!(peaks, [5, 0]);
    }
}
