use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::time::Duration;

use frame::{Cue, Mix};
use realfft::RealFftPlanner;

use super::clips::{Clips, FILES};
use super::mixer::Tap;
use super::supervisor::{BACKOFF, Connection, DeviceSupervisor, Health, STALL};
use super::*;

const RATE: usize = 48_000;
const DRY: Mix = Mix { master: 1.0, buses: [1.0; 4], loops: [("", 0.0); 3], is_mono: false };

fn listen(tap: &mut Tap, seconds: f32) -> [Vec<f32>; 2] {
    let mut samples = vec![0.0; 2 * (seconds * RATE as f32) as usize];
    samples.chunks_mut(960).for_each(|buffer| tap.fill(buffer, 2));
    [0, 1].map(|side| samples.iter().skip(side).step_by(2).copied().collect())
}

fn played(mix: &Mix, cues: &[Cue], seconds: f32) -> [Vec<f32>; 2] {
    let (mut mixer, mut tap) = Mixer::new(RATE as u32, mix);
    cues.iter().for_each(|&cue| mixer.play(cue));
    listen(&mut tap, seconds)
}

fn level(samples: &[f32]) -> f32 {
    (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt()
}

/// The share of the energy between two frequencies.
fn share(samples: &[f32], hertz: std::ops::Range<usize>) -> f32 {
    let transform = RealFftPlanner::new().plan_fft_forward(samples.len());
    let mut bins = transform.make_output_vec();
    transform.process(&mut samples.to_vec(), &mut bins).unwrap();
    let energy =
        |bins: &[realfft::num_complex::Complex32]| bins.iter().map(|it| it.norm_sqr()).sum::<f32>();
    let bin = |hertz| hertz * samples.len() / RATE;
    energy(&bins[bin(hertz.start)..bin(hertz.end)]) / energy(&bins)
}

#[test]
fn the_shipped_sound_is_within_its_size() {
    let files = FILES.dirs().flat_map(|folder| folder.files());
    assert!(files.map(|file| file.contents().len()).sum::<usize>() <= 12_000_000);
}

fn radio_clips() -> Vec<&'static str> {
    let files = clips::FILES.get_dir("radio").unwrap().files();
    let clips = files.map(|file| file.path().to_str().unwrap().trim_end_matches(".ogg"));
    clips.filter(|&clip| clip != "radio/squelch").collect()
}

#[test]
fn the_radio_keeps_to_the_band_of_a_radio() {
    for clip in radio_clips().into_iter().step_by(9) {
        let [left, _] = played(&DRY, &[Cue::new(clip)], 2.0);
        assert!(level(&left) > 0.01 && share(&left, 300..3_400) > 0.95, "{clip}");
    }
}

#[test]
fn each_bed_loops_without_a_click_or_a_gap() {
    for clip in ["bed/room", "bed/rain", "bed/storm"] {
        let length = Clips::default().decoded(clip).unwrap().duration().as_secs_f32();
        let [left, _] = played(&Mix { loops: [(clip, 1.0); 3], ..DRY }, &[], length + 1.0);
        // A click is a sharp bend in the wave.
        let bends: Vec<_> = left.windows(3).map(|it| (it[0] - 2.0 * it[1] + it[2]).abs()).collect();
        let sharpest = |bends: &[f32]| bends.iter().copied().fold(0.0, f32::max);
        let seam = (length * RATE as f32) as usize;
        let mut elsewhere: Vec<_> = bends[2 * RATE..seam - 48].chunks(96).map(sharpest).collect();
        elsewhere.sort_by(f32::total_cmp);
        assert!(
            sharpest(&bends[seam - 48..seam + 48]) < elsewhere[elsewhere.len() * 99 / 100],
            "{clip}"
        );
        let (before, after) = (level(&left[seam - 4_800..seam]), level(&left[seam..seam + 4_800]));
        assert!((0.5..2.0).contains(&(before / after)), "{clip}: {before} {after}");
        assert!(
            left[seam - 480..seam + 480].chunks(96).all(|it| level(it) > after / 8.0),
            "{clip}"
        );
    }
}

#[test]
fn a_cue_is_heard_on_its_side_unless_mono_is_on() {
    let cue = [Cue::new("effects/chime").panned(-0.8)];
    let [left, right] = played(&DRY, &cue, 0.5);
    assert!(level(&left) > 2.0 * level(&right));
    let [left, right] = played(&Mix { is_mono: true, ..DRY }, &cue, 0.5);
    assert!(left == right && level(&left) > 0.0);
}

#[test]
fn each_bus_and_the_master_turn_down_their_own() {
    let clips = ["bed/rain", radio_clips()[0], "music/dusk", "effects/klaxon"];
    for (bus, clip) in clips.into_iter().enumerate() {
        let is_heard = |mix| level(&played(&mix, &[Cue::new(clip)], 0.5)[0]) > 0.0;
        let only = std::array::from_fn(|other| f32::from(other == bus));
        assert!(is_heard(Mix { buses: only, ..DRY }), "{clip}");
        assert!(!is_heard(Mix { buses: only.map(|gain| 1.0 - gain), ..DRY }), "{clip}");
        assert!(!is_heard(Mix { master: 0.0, ..DRY }), "{clip}");
    }
}

#[test]
fn any_device_format_is_filled_without_allocating() {
    for (rate, channels) in [(16_000, 1), (44_100, 2), (192_000, 6)] {
        let (mut mixer, mut tap) = Mixer::new(rate, &DRY);
        mixer.play(Cue::new("effects/klaxon"));
        let mut samples = vec![0_i16; rate as usize / 4 * channels];
        let allocations = allocation_counter::measure(|| tap.fill(&mut samples, channels));
        assert_eq!(allocations.count_total, 0);
        for channel in 0..channels {
            let is_heard = samples.iter().skip(channel).step_by(channels).any(|it| it.abs() > 500);
            assert_eq!(is_heard, channel < 2);
        }
    }
}

#[test]
fn a_lost_or_silent_device_is_replaced_with_backoff_and_never_doubled() {
    let (is_plugged_in, tries) = (Cell::new(false), Cell::new(0));
    let (stream, open) = (Arc::new(()), RefCell::new(None));
    let connect = |mix: &Mix| {
        tries.set(tries.get() + 1);
        assert_eq!(Arc::strong_count(&stream), 1, "the old stream is still open");
        is_plugged_in.get().then(|| {
            let ((mixer, tap), health) =
                (Mixer::new(RATE as u32, mix), Arc::new(Health::default()));
            open.replace(Some((tap, Arc::clone(&health))));
            Connection { _stream: Box::new(Arc::clone(&stream)), mixer, health }
        })
    };
    let (mut supervisor, mut now) = (DeviceSupervisor::new(connect, DRY), Duration::ZERO);
    supervisor.play(Cue::new("effects/klaxon"));
    supervisor.set(Mix { loops: [("bed/rain", 1.0); 3], ..DRY });
    let mut run = |time: Duration, is_beating: bool| {
        for _ in 0..time.as_millis() / 50 {
            now += Duration::from_millis(50);
            open.borrow().iter().filter(|_| is_beating).for_each(|open| open.1.beat());
            supervisor.check(now);
        }
        tries.replace(0)
    };
    assert!((15..=20).contains(&run(Duration::from_secs(60), false)));

    is_plugged_in.set(true);
    assert_eq!(run(Duration::from_secs(60), true), 1);
    open.borrow().as_ref().unwrap().1.fail();
    assert_eq!(run(2 * BACKOFF[0], true), 1);
    assert_eq!(run(STALL + 2 * BACKOFF[0], false), 1);
    // The new stream picks up the weather.
    assert!(level(&listen(&mut open.take().unwrap().0, 2.0)[0]) > 0.003);
}
