//! Listens to the mix that `replay --audio` renders.

use kira::sound::static_sound::StaticSoundData;
use realfft::RealFftPlanner;

use super::Sandbox;

const RATE: usize = 48_000;

pub struct Mixdown {
    pub sides: [Vec<f32>; 2],
}

impl Mixdown {
    /// Of `tape.ron`.
    pub fn render(sandbox: &Sandbox) -> Self {
        assert_eq!(sandbox.run("replay tape.ron --audio mix.wav"), "");
        let wav = hound::WavReader::open(sandbox.path("mix.wav")).unwrap();
        assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, RATE as u32));
        let samples: Vec<_> =
            wav.into_samples::<i16>().map(|it| f32::from(it.unwrap()) / 32_768.0).collect();
        Self { sides: [0, 1].map(|side| samples.iter().skip(side).step_by(2).copied().collect()) }
    }

    /// How loud a clip is on each side, if it begins within 25 ms of `seconds`; 1 is as recorded.
    pub fn gains(&self, clip: &[f32], seconds: f64) -> [f32; 2] {
        let start = ((seconds - 0.025).max(0.0) * RATE as f64) as usize;
        let slack = RATE / 20;
        let length = (clip.len() + slack).next_power_of_two();
        let mut planner = RealFftPlanner::<f32>::new();
        let (forward, inverse) =
            (planner.plan_fft_forward(length), planner.plan_fft_inverse(length));
        let spectrum = |samples: &[f32]| {
            let (mut padded, mut bins) = (samples.to_vec(), forward.make_output_vec());
            padded.resize(length, 0.0);
            forward.process(&mut padded, &mut bins).unwrap();
            bins
        };
        let (wanted, energy) = (spectrum(clip), clip.iter().map(|it| it * it).sum::<f32>());
        self.sides.each_ref().map(|side| {
            let heard = spectrum(&side[start..start + clip.len() + slack]);
            let mut product: Vec<_> =
                heard.iter().zip(&wanted).map(|(a, b)| a * b.conj()).collect();
            let mut matches = inverse.make_output_vec();
            inverse.process(&mut product, &mut matches).unwrap();
            matches[..slack].iter().copied().fold(0.0, f32::max) / length as f32 / energy
        })
    }

    pub fn gain(&self, clip: &[f32], seconds: f64) -> f32 {
        self.gains(clip, seconds).iter().sum::<f32>() / 2.0
    }
}

/// Up to the first ten seconds of a shipped clip, at the mix's rate.
pub fn clip(name: &str) -> Vec<f32> {
    let path = format!("{}/assets/audio/{name}.ogg", env!("CARGO_MANIFEST_DIR"));
    let StaticSoundData { frames, sample_rate, .. } = StaticSoundData::from_file(path).unwrap();
    let step = f64::from(sample_rate) / RATE as f64;
    let sample = |index: usize| {
        let at = index as f64 * step;
        let [from, to] =
            [frames.get(at as usize)?, frames.get(at as usize + 1)?].map(|it| it.as_mono().left);
        Some(from + (to - from) * at.fract() as f32)
    };
    (0..10 * RATE).map_while(sample).collect()
}

#[test]
fn a_nights_mix_has_each_cue_at_its_event_three_records_and_no_clipping() {
    let sandbox = Sandbox::new();
    let events =
        sandbox.events("simulate --chapter 2 --bot needy --seed 2 --events --record tape.ron");
    let mix = Mixdown::render(&sandbox);
    let clips =
        ["call", "klaxon", "chime", "stamp", "lost"].map(|name| clip(&format!("effects/{name}")));
    let is_an_envelope = |event: &serde_json::Value| {
        events.iter().any(|it| it["call"] == event["call"] && it["envelope"].is_number())
    };
    let cue_of = |event: &serde_json::Value| match event["event"].as_str().unwrap() {
        "closed" if is_an_envelope(event) => Some(3),
        "lost" if is_an_envelope(event) => None,
        "call" => Some(usize::from(event["priority"] == true)),
        "closed" => Some(if event["clean"] == true { 2 } else { 3 }),
        "lost" => Some(4),
        _ => None,
    };
    let cued: Vec<_> =
        events.iter().filter_map(|it| Some((cue_of(it)?, it["t"].as_f64()?))).collect();
    for (index, clip) in clips.iter().enumerate() {
        let (own, others): (Vec<_>, Vec<_>) = cued.iter().partition(|it| it.0 == index);
        let gains = |cues: &[&(usize, f64)]| {
            let mut gains: Vec<_> = cues.iter().map(|it| mix.gain(clip, it.1)).collect();
            gains.sort_by(f32::total_cmp);
            gains
        };
        let (own, others) = (gains(&own), gains(&others));
        assert!(own[0] > 0.5 && others[others.len() / 2] < 0.3, "cue {index}: {own:?} {others:?}");
    }

    let last_call =
        events.iter().find(|it| it["event"] == "last_call").unwrap()["t"].as_f64().unwrap();
    let drops = [1.0, last_call / 2.0, last_call];
    for (index, name) in ["dusk", "midnight", "dawn"].into_iter().enumerate() {
        let record = clip(&format!("music/{name}"));
        let is_heard = drops.map(|at| mix.gain(&record, at) > 0.3);
        assert_eq!(is_heard, [0, 1, 2].map(|drop| drop == index), "{name}");
    }
    let peak = mix.sides.iter().flatten().fold(0.0_f32, |peak, it| peak.max(it.abs()));
    assert!((0.2..0.95).contains(&peak), "{peak}");

    // The switchboard announces the first call, half a second after its bell.
    let list = super::project_file("assets/audio/radio.ron");
    let first = events.iter().find(|it| it["event"] == "call").unwrap();
    let topic = format!("topic: \"{}", first["code"].as_str().unwrap());
    let takes = list.lines().filter(|line| line.contains(&topic));
    let mut takes = takes.map(|line| clip(line.split('"').nth(7).unwrap()));
    assert!(takes.any(|take| mix.gain(&take, first["t"].as_f64().unwrap() + 0.49) > 0.8));
}

#[test]
fn every_recording_decodes_and_is_as_long_as_listed() {
    let recordings = rules::content::Recording::all();
    assert!(recordings.len() >= 150);
    for recording in recordings {
        let path = format!("{}/assets/audio/{}.ogg", env!("CARGO_MANIFEST_DIR"), recording.clip);
        let clip = kira::sound::static_sound::StaticSoundData::from_file(&path).expect(&path);
        assert!(clip.duration().as_millis().abs_diff(recording.ms.into()) < 80, "{path}");
    }
}
