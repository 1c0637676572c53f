//! `replay --audio`: a tape's whole mix as a WAV file, as fast as it can be made.

use std::io::{self, BufWriter};
use std::path::Path;

use anyhow::Result;
use audio::Mixer;
use game::storage::file;
use game::{Event, Game, Output};
use indicatif::ProgressBar;
use rules::sim::{TICKS_PER_SECOND, Tick, seconds};

const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_PER_TICK: usize = 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// For the last record to play out.
const CODA: Tick = seconds(50);

/// `game` is at the start of a tape that is `length` long.
pub fn write(mut game: Game, length: Tick, path: &Path) -> Result<()> {
    let Output { mut mix, cues: mut waiting, .. } = game.take_output();
    let (mut mixer, mut tap) = Mixer::new(SAMPLE_RATE, &mix);
    let format = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let progress = ProgressBar::new((length + CODA).into());
    let mut render = |file: &mut std::fs::File| -> hound::Result<()> {
        let mut wav = hound::WavWriter::new(BufWriter::new(file), format)?;
        let mut samples = [0_i16; SAMPLES_PER_TICK];
        for _ in 0..length + CODA {
            tap.fill(&mut samples, 2);
            let mut writer = wav.get_i16_writer(SAMPLES_PER_TICK as u32);
            samples.iter().for_each(|&sample| writer.write_sample(sample));
            writer.flush()?;
            game.handle(Event::Tick);
            let output = game.take_output();
            if output.mix != mix {
                mix = output.mix;
                mixer.set(&mix);
            }
            for cue in waiting.drain(..).chain(output.cues) {
                mixer.play(cue);
            }
            progress.inc(1);
        }
        wav.finalize()
    };
    let written = file::write_with(path, |file| render(file).map_err(io::Error::other));
    progress.finish_and_clear();
    Ok(written?)
}
