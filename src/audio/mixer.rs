//! Four buses and a master, on kira.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use cpal::{FromSample, Sample};
use frame::{Bus, Cue, Mix};
use kira::backend::{Backend, Renderer};
use kira::effect::compressor::CompressorBuilder;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

use super::clips::{self, Clips};

/// Quick enough for a duck to clear the first word.
const BUS_FADE: Duration = Duration::from_millis(140);
/// Weather does not change at a stroke.
const LOOP_FADE: Duration = Duration::from_secs(3);
/// Frames mixed at a time.
const BLOCK: usize = 256;
const ROOM: &str = "a new mixer has room for its buses";

pub struct Mixer {
    manager: AudioManager<Handover>,
    buses: [TrackHandle; 4],
    /// The line and the tune that are playing. Those buses carry one thing at a time.
    playing: [Option<StaticSoundHandle>; 4],
    loops: Vec<(&'static str, f32, StaticSoundHandle)>,
    clips: Clips,
    is_mono: Arc<AtomicBool>,
}

/// The mixer's output. It neither allocates nor locks, so a device's callback may own it.
pub struct Tap {
    renderer: Renderer,
    is_mono: Arc<AtomicBool>,
}

impl Mixer {
    pub fn new(sample_rate: u32, mix: &Mix) -> (Self, Tap) {
        // Only a pile-up of cues comes near this.
        let limiter = CompressorBuilder::new().threshold(-5.0).ratio(12.0);
        let main_track_builder = MainTrackBuilder::new()
            .volume(decibels(mix.master))
            .with_effect(limiter.attack_duration(Duration::from_micros(200)));
        let Ok(mut manager) = AudioManager::<Handover>::new(AudioManagerSettings {
            capacities: Default::default(),
            main_track_builder,
            internal_buffer_size: BLOCK,
            backend_settings: sample_rate,
        });
        let buses = mix.buses.map(|gain| {
            manager.add_sub_track(TrackBuilder::new().volume(decibels(gain))).expect(ROOM)
        });
        let renderer = manager.backend_mut().0.take().expect("kira has started its backend");
        let is_mono = Arc::new(AtomicBool::new(mix.is_mono));
        let tap = Tap { renderer, is_mono: Arc::clone(&is_mono) };
        let (playing, loops, clips) = Default::default();
        let mut mixer = Self { manager, buses, playing, loops, clips, is_mono };
        mixer.set(mix);
        (mixer, tap)
    }

    pub fn set(&mut self, mix: &Mix) {
        self.is_mono.store(mix.is_mono, Ordering::Relaxed);
        self.manager.main_track().set_volume(decibels(mix.master), fade(BUS_FADE));
        for (bus, gain) in self.buses.iter_mut().zip(mix.buses) {
            bus.set_volume(decibels(gain), fade(BUS_FADE));
        }
        for (clip, gain) in mix.loops {
            match self.loops.iter_mut().find(|playing| playing.0 == clip) {
                Some((_, old, _)) if *old == gain => {}
                Some((_, old, sound)) => {
                    *old = gain;
                    sound.set_volume(decibels(gain), fade(LOOP_FADE));
                }
                None if gain > 0.0 => {
                    let started = self.start_loop(clip, gain);
                    self.loops.extend(started.map(|sound| (clip, gain, sound)));
                }
                None => {}
            }
        }
    }

    /// A cue that its bus has no room for is dropped.
    pub fn play(&mut self, cue: Cue) {
        let bus = clips::bus(cue.clip);
        let started = self.start(bus, cue);
        if matches!(bus, Bus::Radio | Bus::Music)
            && let Some(mut old) = std::mem::replace(&mut self.playing[bus as usize], started)
        {
            old.stop(fade(BUS_FADE));
        }
    }

    fn start(&mut self, bus: Bus, Cue { clip, pan, gain }: Cue) -> Option<StaticSoundHandle> {
        let sound = self.clips.decoded(clip)?.volume(decibels(gain)).panning(pan);
        self.buses[bus as usize].play(sound).ok()
    }

    fn start_loop(&mut self, clip: &'static str, gain: f32) -> Option<StaticSoundHandle> {
        let sound = self.clips.decoded(clip)?.loop_region(..).volume(decibels(gain));
        self.buses[clips::bus(clip) as usize].play(sound.fade_in_tween(fade(LOOP_FADE / 3))).ok()
    }
}

impl Tap {
    /// Fills interleaved frames. Channels past the first two stay silent.
    pub fn fill<T: Sample + FromSample<f32>>(&mut self, out: &mut [T], channels: usize) {
        self.renderer.on_start_processing();
        let is_mono = channels == 1 || self.is_mono.load(Ordering::Relaxed);
        let mut stereo = [[0.0; 2]; BLOCK];
        for block in out.chunks_mut(BLOCK * channels) {
            let stereo = &mut stereo[..block.len() / channels];
            self.renderer.process(stereo.as_flattened_mut(), 2);
            for (frame, &[left, right]) in block.chunks_mut(channels).zip(&*stereo) {
                let pair = if is_mono { [left.midpoint(right); 2] } else { [left, right] };
                for (channel, sample) in frame.iter_mut().enumerate() {
                    *sample = T::from_sample(pair.get(channel).copied().unwrap_or(0.0));
                }
            }
        }
    }
}

/// A kira backend that only passes the renderer on, to a device's callback or to a loop.
struct Handover(Option<Renderer>);

impl Backend for Handover {
    /// The sample rate.
    type Settings = u32;
    type Error = Infallible;

    fn setup(sample_rate: u32, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}

fn fade(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}
