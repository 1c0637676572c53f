use super::*;
use crate::gpu::uniforms::{Extras, FrameUniform, Globals, SightUniform};

#[test]
fn the_uniforms_lie_where_the_shaders_expect() {
    macro_rules! offsets {
        ($type:ty: $($field:ident),*) => {
            [$((stringify!($field).to_owned(), std::mem::offset_of!($type, $field))),*]
        };
    }
    let module =
        naga::front::wgsl::parse_str(&[slots::INTERFACE, slots::PACK_INTERFACE].concat()).unwrap();
    let members = |name| -> Vec<_> {
        let (_, found) = module.types.iter().find(|it| it.1.name.as_deref() == Some(name)).unwrap();
        let naga::TypeInner::Struct { members, .. } = &found.inner else { panic!("not a struct") };
        members.iter().map(|it| (it.name.clone().unwrap(), it.offset as usize)).collect()
    };
    let in_rust = offsets! {
        Globals: clip_from_world, to_camera, zoom, viewport, slide, backdrop_offset, glide, fog, pixel_ratio,
        time, night, dawn, ink, span, reduced_motion, scanlines
    };
    assert_eq!(members("Globals"), in_rust);
    assert_eq!(
        members("Frame"),
        offsets!(FrameUniform: size, pointer, count, delta, pressed, graded_later)
    );
    assert_eq!(members("Sight"), offsets!(SightUniform: origin, facing, half_angle, range, reach));

    // Each field of the others is given a value, which must turn up under the same name.
    let mut frame = Frame::default();
    frame.scene.mood = Mood { tension: 1.0, hour: 2.0, rain: 3.0, alarm: 4.0, success: 5.0 };
    let [night, panel, card, line, ink, ink_dim, amber, cyan, red, green, magenta, sodium] =
        std::array::from_fn(|index| Color::hex(index as u32));
    frame.scene.palette = Palette {
        night,
        panel,
        card,
        line,
        ink,
        ink_dim,
        amber,
        cyan,
        red,
        green,
        magenta,
        sodium,
    };
    let extras = Extras::of(&frame);
    let written = format!("{:?} {:?}", frame.scene.mood, frame.scene.palette);
    let written = written.replace("tension", "heat");
    for (name, offset) in members("Mood") {
        assert!(written.contains(&format!(" {name}: {:?}", extras.mood[offset / 4])), "{name}");
    }
    for (name, offset) in members("Palette") {
        let color = Color::from_rgb(extras.palette[offset / 16].truncate(), 1.0);
        assert!(written.contains(&format!(" {name}: {color:?}")), "{name}");
    }
}
