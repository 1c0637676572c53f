//! The system's default output, through cpal.

use std::sync::Arc;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};
use frame::Mix;

use super::mixer::{Mixer, Tap};
use super::supervisor::{Connection, Health};

/// `None` if there is no device that will play just now.
pub fn connect(mix: &Mix) -> Option<Connection> {
    // ALSA names a default device even when there is none, and then prints a page about it.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let open = match config.sample_format() {
        SampleFormat::F32 => open::<f32>,
        SampleFormat::F64 => open::<f64>,
        SampleFormat::I8 => open::<i8>,
        SampleFormat::I16 => open::<i16>,
        SampleFormat::I24 => open::<cpal::I24>,
        SampleFormat::I32 => open::<i32>,
        SampleFormat::U8 => open::<u8>,
        SampleFormat::U16 => open::<u16>,
        SampleFormat::U32 => open::<u32>,
        _ => return None,
    };
    let (mixer, tap) = Mixer::new(config.sample_rate(), mix);
    let health = Arc::new(Health::default());
    let stream = open(&device, config.into(), tap, &health).ok()?;
    stream.play().ok()?;
    Some(Connection { _stream: Box::new(stream), mixer, health })
}

fn open<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    mut tap: Tap,
    health: &Arc<Health>,
) -> Result<cpal::Stream, cpal::Error> {
    let (pulse, alarm, channels) = (Arc::clone(health), Arc::clone(health), config.channels.into());
    let fill = move |out: &mut [T], _: &_| {
        tap.fill(out, channels);
        pulse.beat();
    };
    // Sound servers report other errors while playing on. If one was fatal, the beats stop.
    let report = move |error: cpal::Error| {
        use ErrorKind::{DeviceNotAvailable, HostUnavailable, StreamInvalidated};
        if matches!(error.kind(), DeviceNotAvailable | HostUnavailable | StreamInvalidated) {
            alarm.fail();
        }
    };
    device.build_output_stream(config, fill, report, None)
}
