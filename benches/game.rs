//! `cargo bench --features internal`

use criterion::{Criterion, criterion_group, criterion_main};
use night_shift::internal;

fn reducer(criterion: &mut Criterion) {
    let mut night = internal::reducer();
    criterion.bench_function("reducer/night", |bencher| bencher.iter(&mut night));
}

fn desk(criterion: &mut Criterion) {
    for (load, is_stress) in [("shift", false), ("stress", true)] {
        let (mut frame, mut layout) =
            (internal::steady_frame(is_stress), internal::hud_layout(is_stress));
        criterion.bench_function(&format!("frame/{load}"), |bencher| bencher.iter(&mut frame));
        criterion.bench_function(&format!("hud/{load}"), |bencher| bencher.iter(&mut layout));
    }
}

/// Its time against one second is the share of real time that sound takes.
fn sound(criterion: &mut Criterion) {
    let mut second = internal::mix_a_second();
    criterion.bench_function("sound/second", |bencher| bencher.iter(&mut second));
}

criterion_group!(benches, reducer, desk, sound);
criterion_main!(benches);
