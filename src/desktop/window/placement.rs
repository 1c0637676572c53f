//! Where a remembered window may come back, given the monitors that there are now.

use game::profile::Placement;

/// In physical pixels.
#[derive(Clone, Copy)]
pub struct Monitor {
    pub position: (i32, i32),
    pub size: (u32, u32),
    pub scale: f64,
}

/// Wholly on the monitor that held most of it, or else on the first. `None` with no monitors.
pub fn fit(placement: Placement, monitors: &[Monitor]) -> Option<Placement> {
    let holder = monitors.iter().max_by_key(|monitor| overlap(placement, monitor));
    let holder = holder.filter(|monitor| overlap(placement, monitor) > 0);
    let monitor = holder.or(monitors.first())?;
    let logical = |physical: u32| (f64::from(physical) / monitor.scale) as u32;
    let size = (
        placement.size.0.min(logical(monitor.size.0)),
        placement.size.1.min(logical(monitor.size.1)),
    );
    let inside = |wanted: i32, start: i32, room: u32, length: u32| {
        let spare = room.saturating_sub((f64::from(length) * monitor.scale) as u32);
        wanted.clamp(start, start.saturating_add_unsigned(spare))
    };
    // With no position, the system chooses one on a monitor that exists.
    let position = placement.position.filter(|_| holder.is_some()).map(|(x, y)| {
        (
            inside(x, monitor.position.0, monitor.size.0, size.0),
            inside(y, monitor.position.1, monitor.size.1, size.1),
        )
    });
    Some(Placement {
        position,
        size,
        is_maximised: placement.is_maximised || size != placement.size,
    })
}

/// In physical pixels.
fn overlap(placement: Placement, monitor: &Monitor) -> i64 {
    let Some((x, y)) = placement.position else { return 0 };
    let shared = |start: i32, length: u32, monitor_start: i32, monitor_length: u32| {
        let end = i64::from(start) + (f64::from(length) * monitor.scale) as i64;
        let monitor_end = i64::from(monitor_start) + i64::from(monitor_length);
        (end.min(monitor_end) - i64::from(start.max(monitor_start))).max(0)
    };
    shared(x, placement.size.0, monitor.position.0, monitor.size.0)
        * shared(y, placement.size.1, monitor.position.1, monitor.size.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAPTOP: Monitor = Monitor { position: (0, 0), size: (2_880, 1_800), scale: 2.0 };
    const ON_THE_LEFT: Monitor =
        Monitor { position: (-1_920, 0), size: (1_920, 1_080), scale: 1.0 };

    fn at(position: (i32, i32), size: (u32, u32)) -> Placement {
        Placement { position: Some(position), size, is_maximised: false }
    }

    #[test]
    fn a_window_comes_back_where_it_was_but_never_off_screen() {
        let beside = at((-1_500, 100), (1_000, 700));
        assert_eq!(fit(beside, &[LAPTOP, ON_THE_LEFT]), Some(beside));
        assert_eq!(fit(beside, &[LAPTOP]).unwrap().position, Some((0, 100)));
        assert_eq!(fit(at((9_000, 0), (800, 600)), &[LAPTOP]).unwrap().position, None);
        assert_eq!(fit(at((2_800, -50), (800, 600)), &[LAPTOP]), Some(at((1_280, 0), (800, 600))));

        let huge = fit(at((i32::MIN, 10), (u32::MAX, u32::MAX)), &[LAPTOP]).unwrap();
        assert_eq!(huge, Placement { is_maximised: true, ..at((0, 0), (1_440, 900)) });
        assert_eq!(fit(beside, &[]), None);
    }
}
