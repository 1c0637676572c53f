//! The cap, the governor and the lag behind input, against a simulated display with vsync.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::game_loop::Cadence;
use crate::game_loop::governor::Governor;
use crate::pace::Shown;
use crate::settings::Settings;

/// The main thread's share of a frame.
const WORK: Duration = Duration::from_micros(500);

/// It shows finished pictures in order, one a refresh, and lends a new one when it has one free.
struct Display {
    refresh: Duration,
    cadence: Cadence,
    queued_frames: usize,
    now: Duration,
    timer_due: Duration,
    gpu_free: Duration,
    /// For each frame, the refresh that first showed it, and how old its input was then.
    shown: Vec<(u32, Duration)>,
    acquires_ahead: bool,
}

impl Display {
    fn new(hertz: f64, cap: u32) -> Self {
        let refresh = Duration::from_secs_f64(1.0 / hertz);
        let cadence = Cadence::new(cap, Some(refresh));
        Self {
            refresh,
            cadence,
            queued_frames: 1,
            now: Duration::ZERO,
            timer_due: Duration::ZERO,
            gpu_free: Duration::ZERO,
            shown: Vec::new(),
            acquires_ahead: cadence.acquires_ahead(),
        }
    }

    fn acquire(&mut self) {
        if let Some(index) = self.shown.len().checked_sub(self.queued_frames) {
            self.now = self.now.max(self.refresh * self.shown[index].0);
        }
    }

    /// As the window's loop makes one. Returns the time since the one before.
    fn frame(&mut self, gpu_time: Duration) -> Duration {
        let before = self.now;
        if let Some(timer) = self.cadence.timer {
            self.timer_due = (self.timer_due + timer).clamp(self.now, self.now + timer);
            self.now = self.timer_due;
        }
        if self.acquires_ahead {
            self.acquire();
        }
        let input_at = self.now;
        self.acquire();
        self.now += WORK;
        self.gpu_free = self.gpu_free.max(self.now) + gpu_time;
        let earliest = self.shown.last().map_or(0, |last| last.0 + 1);
        let refresh = (self.gpu_free.div_duration_f64(self.refresh).ceil() as u32).max(earliest);
        self.shown.push((refresh, self.refresh * refresh - input_at));
        self.now - before
    }

    /// The rate in each second and whether the surface is small, for a GPU that takes `ms` for a
    /// frame on the whole surface and on a small one.
    fn governed(&mut self, governor: &mut Governor, seconds: u64, ms: Ms) -> Vec<(u32, bool)> {
        let (start, mut steps) = (self.now, Vec::new());
        while (steps.len() as u64) < seconds {
            let (rate, is_small) = governor.step().map_or(FULL, |it| (it.rate, it.is_small));
            self.cadence = Cadence::new(rate, Some(self.refresh));
            self.acquires_ahead = self.cadence.acquires_ahead();
            let gpu_ms = ms.1.filter(|_| is_small).unwrap_or(ms.0);
            let interval = self.frame(Duration::from_secs_f32(gpu_ms / 1e3));
            let shown = Shown { interval, budget: self.cadence.budget, can_shrink: ms.1.is_some() };
            governor.observe(shown, &Settings::default());
            steps.resize((self.now - start).as_secs() as usize, (rate, is_small));
        }
        steps
    }
}

/// With no second figure, the surface cannot shrink.
type Ms = (f32, Option<f32>);
const FULL: (u32, bool) = (60, false);

fn settled(hertz: f64, ms: Ms) -> (u32, bool) {
    Display::new(hertz, 60).governed(&mut Governor::default(), 20, ms)[16]
}

#[test]
fn under_a_cap_every_frame_lasts_the_same_number_of_refreshes() {
    for (hertz, cap, refreshes) in [
        (59.94, 60, 1),
        (75.0, 60, 1),
        (90.0, 60, 1),
        (119.88, 60, 2),
        (144.0, 60, 2),
        (240.0, 60, 4),
        (59.94, 30, 2),
        (75.0, 30, 2),
        (144.0, 0, 1),
    ] {
        let mut display = Display::new(hertz, cap);
        for _ in 0..600 {
            display.frame(Duration::from_millis(3));
        }
        let lengths: BTreeSet<_> = display.shown.windows(2).map(|it| it[1].0 - it[0].0).collect();
        assert_eq!(lengths, [refreshes].into(), "{hertz} Hz, capped at {cap}");
    }
}

#[test]
fn a_frame_shows_input_that_is_at_most_one_refresh_old() {
    let lag_in_refreshes = |mut display: Display| {
        for _ in 0..60 {
            display.frame(Duration::from_millis(5));
        }
        display.shown[59].1.div_duration_f32(display.refresh)
    };
    assert!(lag_in_refreshes(Display::new(60.0, 60)) < 1.01);
    let careless = Display { queued_frames: 2, acquires_ahead: false, ..Display::new(60.0, 60) };
    assert!(lag_in_refreshes(careless) > 2.9);
}

#[test]
fn the_rate_goes_down_first_and_the_surface_last() {
    assert_eq!(settled(60.0, (15.0, Some(4.0))), FULL);
    assert_eq!(settled(60.0, (20.0, Some(5.0))), (30, false));
    assert_eq!(settled(60.0, (45.0, Some(12.0))), (30, true));
    assert_eq!(settled(60.0, (45.0, None)), (20, false));
    assert_eq!(settled(60.0, (62.0, None)), (15, false));
}

#[test]
fn it_steps_back_up_when_the_load_has_gone_and_seldom_tries_while_it_lasts() {
    let (mut display, mut governor) = (Display::new(60.0, 60), Governor::default());
    assert_eq!(display.governed(&mut governor, 10, (45.0, Some(12.0)))[9], (30, true));
    assert_eq!(display.governed(&mut governor, 40, (10.0, Some(3.0)))[39], FULL);

    let steps = display.governed(&mut governor, 600, (20.0, None));
    let tries = steps.windows(2).filter(|it| it[1] > it[0]).count();
    assert!((1..=3).contains(&tries) && steps[599] == (30, false), "{tries}");
}

#[test]
fn a_smaller_surface_that_gains_nothing_is_undone_and_not_tried_again() {
    let steps = Display::new(60.0, 60).governed(&mut Governor::default(), 300, (45.0, Some(45.0)));
    assert!(steps[..15].contains(&(30, true)), "{steps:?}");
    assert!(steps[15..].iter().all(|&(_, is_small)| !is_small), "{steps:?}");
}

#[test]
fn a_display_that_is_known_to_be_slow_is_not_taken_for_a_slow_gpu() {
    for hertz in [30.0, 50.0] {
        assert_eq!(settled(hertz, (5.0, None)), FULL);
    }
}
