use super::*;

fn post(body: &str) -> PackFiles {
    let vertex = slots::PRESENT.stock_source().split("@fragment").next().unwrap();
    let fragment = "@fragment fn fs_main(@builtin(position) at: vec4f) -> @location(0) vec4f";
    pack(&[("post.wgsl", &format!("{vertex}{fragment} {{\n{body}\n}}"))])
}

#[test]
fn a_pack_reads_every_input_stays_under_the_hud_and_flips_to_stock() {
    let mut bench = Bench::new(None, tower());
    let rect = Rect::new(Vec2::ZERO, Vec2::splat(20.0));
    bench.frame.hud.shapes[0] = vec![Shape {
        rect,
        clip: rect,
        fill: Color::hex(0x123456),
        edge: Color::CLEAR,
        outline: 0,
    }];
    let (stock, stock_cost) = (bench.picture(), bench.draw());
    let roof = bench.frame.scene.camera.project(Vec3::Y * 7.0);
    bench.frame.scene.mood = Mood { tension: 0.2, hour: 0.4, rain: 0.6, alarm: 0.8, success: 1.0 };
    bench.frame.scene.palette.sodium = Color::hex(0x336699);
    bench.frame.shading.values = vec![[[0.4; 4]; Parameter::MOST]];
    let depth = 7.0 * Angle::Corner.backward().y;
    for (color, expected) in [
        ("mood.heat, mood.hour, mood.rain", [51, 102, 153]),
        ("mood.alarm, mood.success, params.dial", [204, 255, 102]),
        ("palette.sodium", [0x33, 0x66, 0x99]),
        ("abs(scene_position(at.xy / 256.0)) / 35.0", [0, 51, 0]),
        (&format!("vec3f(scene_depth(at.xy / 256.0) / {depth} * -0.2)"), [51; 3]),
    ] {
        let files = post(&format!("// @param dial 0 0 1\nreturn vec4f({color}, 1.0);"));
        bench.load(&[files]);
        let picture = bench.picture();
        let seen = pixel(&picture, roof);
        assert!(
            seen.iter().zip(expected).all(|(seen, it)| seen.abs_diff(it) <= 2),
            "{color}: {seen:?}"
        );
        assert_eq!(pixel(&picture, rect.center()), [0x12, 0x34, 0x56]);
    }
    bench.frame.scene.palette.sodium = Color::CLEAR;
    bench.frame.shading.shows_stock = true;
    assert!(bench.picture() == stock);
    assert_eq!(bench.draw().upload_bytes, stock_cost.upload_bytes);
}

#[test]
fn post_can_build_on_its_last_frame_on_each_backend() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        let files = post("return textureLoad(previous, vec2i(at.xy), 0) + 0.2;");
        bench.load(&[files]);
        assert_eq!([(); 3].map(|()| bench.picture()[0]), [51, 102, 153]);
    }
}

#[test]
fn what_only_the_driver_refuses_keeps_the_last_good_pipeline() {
    let mut bench = Bench::new(None, tower());
    bench.load(&[post("return vec4f(1.0);")]);
    // Valid WGSL, but with more between the stages than the device allows.
    let all: String = (0..15).map(|it| format!("@location({it}) at_{it}: vec4f,")).collect();
    let wide = &format!(
        "struct Wide {{ @builtin(position) at: vec4f, {all} }}
        @vertex fn vs_main() -> Wide {{ return Wide(); }}
        @fragment fn fs_main(in: Wide, @builtin(front_facing) one_more: bool) -> @location(0) vec4f {{ return in.at_14; }}"
    );
    let faults = bench.renderer.load_packs(&[&pack(&[("post.wgsl", wide)])]).remove(0).faults;
    assert!(
        faults[0].to_string().starts_with("post.wgsl: the graphics driver refused it"),
        "{faults:?}"
    );
    assert_eq!(bench.picture()[0], 255);
}

#[test]
fn the_backdrop_is_drawn_again_only_for_a_change_that_it_shows() {
    let mut bench = Bench::new(None, tower());
    let (with_scenery, without) = (bench.draw().draw_calls, bench.draw().draw_calls);
    let mut files = post("// @param tint 0 0 1\nreturn vec4f(params.tint);");
    bench.load(std::slice::from_ref(&files));
    bench.frame.shading.values[0][0][0] = 0.5;
    assert_eq!(bench.draw().draw_calls, without);

    files.texts.insert(
        "buildings.wgsl".into(),
        Ok(format!("// @param tint 0 0 1\n{}", slots::BUILDINGS.stock_source())),
    );
    bench.load(std::slice::from_ref(&files));
    assert_eq!([bench.draw().draw_calls, bench.draw().draw_calls], [with_scenery, without]);
    bench.frame.shading.values[0][0][0] = 0.7;
    assert_eq!(bench.draw().draw_calls, with_scenery);
}
