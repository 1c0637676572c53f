//! Textures, buffers, final passes, Shadertoy files and stacks, by the pixels that they give.

use super::*;

const MIDDLE: Vec2 = Vec2::splat(SIDE as f32 / 2.0);

fn returning(lines: &str, color: &str) -> String {
    let inputs = "@builtin(position) at: vec4f, @location(0) uv: vec2f";
    format!("{lines}\n@fragment fn fs_main({inputs}) -> @location(0) vec4f {{ return {color}; }}")
}

fn image(lines: &str, color: &str) -> String {
    format!(
        "{lines}\nvoid mainImage(out vec4 o, vec2 p) {{ vec2 uv = p / iResolution.xy; o = {color}; }}"
    )
}

/// Red over green.
fn with_a_picture(mut files: PackFiles) -> PackFiles {
    let bitmap = Bitmap { pixels: [1, 2], rgba: vec![255, 0, 0, 255, 0, 255, 0, 255] };
    files.pictures.insert("t.png".into(), Ok(Arc::new(bitmap)));
    files
}

fn down(picture: &[u8], share: f32) -> &[u8] {
    pixel(picture, vec2(MIDDLE.x, share * SIDE as f32))
}

#[test]
fn a_texture_is_wrapped_and_filtered_as_asked() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        for (options, v, expected) in [
            ("", 0.5, [128, 128, 0]),
            ("nearest", 0.45, [255, 0, 0]),
            ("nearest", 1.25, [0, 255, 0]),
            ("nearest repeat", 1.25, [255, 0, 0]),
            ("nearest mirror", 1.75, [255, 0, 0]),
        ] {
            let color = format!("textureSample(noise, noise_sampler, vec2f({v}))");
            let post = returning(&format!("// @texture noise t.png {options}"), &color);
            bench.load(&[with_a_picture(pack(&[("post.wgsl", &post)]))]);
            let picture = bench.picture();
            assert!(
                picture.iter().zip(expected).all(|(seen, it)| seen.abs_diff(it) <= 1),
                "{options}"
            );
        }
    }
}

#[test]
fn buffers_have_their_size_their_depth_and_their_last_frame() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        let counting = returning("", "textureLoad(previous, vec2i(at.xy), 0) + 2.0");
        let sized = returning(
            "",
            "vec4f(textureLoad(count, vec2i(), 0).r / 10.0, frame.size.x / 255.0, 0.0, 1.0)",
        );
        let lines = "// @buffer count count.wgsl 1 float\n// @buffer sized sized.wgsl 0.25";
        let post = returning(lines, "textureSample(sized, bilinear, uv)");
        bench.load(&[pack(&[
            ("post.wgsl", &post),
            ("count.wgsl", &counting),
            ("sized.wgsl", &sized),
        ])]);
        assert_eq!([(); 2].map(|()| bench.picture()[..2].to_vec()), [[51, 64], [102, 64]]);
    }
}

#[test]
fn final_passes_see_the_hud_and_chain() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        let (rect, fill) = (Rect::new(Vec2::ZERO, Vec2::splat(20.0)), Color::hex(0x102030));
        bench.frame.hud.shapes[0] = vec![Shape { rect, clip: rect, fill, edge: fill, outline: 0 }];
        let turning = pack(&[("final.wgsl", &returning("", "vec4f(scene_color(uv).gbr, 1.0)"))]);
        let adding =
            returning("", "vec4f(scene_color(uv), 1.0) + textureLoad(previous, vec2i(at.xy), 0)");
        bench.load(&[turning, pack(&[("final.wgsl", &adding)])]);
        assert_eq!(pixel(&bench.picture(), rect.center()), [0x20, 0x30, 0x10]);
        assert_eq!(pixel(&bench.picture(), rect.center()), [0x40, 0x60, 0x20]);
    }
}

#[test]
fn in_a_stack_posts_chain_with_their_own_parameters_and_the_later_slot_wins() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        let dots = |color: &str| {
            let vertex = slots::DOTS.stock_source().split("@fragment").next().unwrap();
            format!(
                "{vertex}@fragment fn fs_main() -> @location(0) vec4f {{ return vec4f({color}); }}"
            )
        };
        let first = returning("// @param a 0 0 1", "vec4f(params.a, scene_color(uv).g, 0.0, 1.0)");
        let second = returning(
            "// @param a 0 0 1",
            "vec4f(scene_color(uv).rg + params.a, scene_position(uv).y / 35.0, 1.0)",
        );
        bench.load(&[
            pack(&[("post.wgsl", &first), ("dots.wgsl", &dots("0.0, 1.0, 0.0, 1.0"))]),
            pack(&[("post.wgsl", &second), ("dots.wgsl", &dots("0.0, 0.4, 0.0, 1.0"))]),
        ]);
        bench.frame.shading.values[0][0][0] = 0.6;
        bench.frame.shading.values[1][0][0] = 0.2;
        let roof = bench.frame.scene.camera.project(Vec3::Y * 7.0);
        bench.frame.scene.dots =
            vec![Dot { at: roof, fill: Color::CLEAR, edge: Color::CLEAR, radius: 8.0 }];
        let picture = bench.picture();
        assert!(
            pixel(&picture, roof)
                .iter()
                .zip([204, 153, 51])
                .all(|(seen, it)| seen.abs_diff(it) <= 1)
        );
    }
}

#[test]
fn a_shadertoy_file_has_its_origin_at_the_bottom_left() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        bench.load(&[pack(&[("post.wgsl", &returning("", "vec4f(scene_color(uv), 1.0)"))])]);
        let plain = bench.picture();
        for color in ["texture(iChannel0, uv)", "texelFetch(iChannel0, ivec2(gl_FragCoord.xy), 0)"]
        {
            bench.load(&[pack(&[("post.glsl", &image("", color))])]);
            assert!(
                bench.picture().iter().zip(&plain).all(|(seen, it)| seen.abs_diff(*it) <= 1),
                "{color}"
            );
        }
        let buffer = image(
            "// @buffer iChannel0 a.glsl 0.5",
            "texture(iChannel0, uv) + vec4(0, 0, step(0.5, uv.y) * 0.2, 0)",
        );
        let lines = "// @buffer iChannel1 a.glsl 0.5\n// @texture iChannel2 t.png nearest";
        let post = image(lines, "texture(iChannel1, uv) + texture(iChannel2, uv)");
        bench.load(&[with_a_picture(pack(&[("post.glsl", &post), ("a.glsl", &buffer)]))]);
        bench.draw();
        let picture = bench.picture();
        assert_eq!([down(&picture, 0.1), down(&picture, 0.9)], [[255, 0, 102], [0, 255, 0]]);
    }
}

#[test]
fn city_is_the_scene_without_its_markers() {
    let mut bench = Bench::new(None, tower());
    bench.load(&[pack(&[(
        "post.wgsl",
        &returning("", "vec4f(scene_color(uv) - city_color(uv), 1.0) * marker_share(uv)"),
    )])]);
    assert!(bench.picture().iter().all(|&channel| channel == 0));
    let fill = Color::hex(0x00ff00);
    bench.frame.scene.dots = vec![Dot { at: Vec2::splat(20.0), fill, edge: fill, radius: 8.0 }];
    assert!(pixel(&bench.picture(), Vec2::splat(20.0))[1] > 200);
}

#[test]
fn the_stock_grade_is_the_stock_post_pass() {
    let mut bench = Bench::new(None, tower());
    bench.frame.scene.dawn = 0.7;
    bench.frame.scene.has_scanlines = true;
    let stock = bench.picture();
    bench.load(&[pack(&[(
        "post.wgsl",
        &returning("", "vec4f(stock_grade(scene_color(uv), uv), 1.0)"),
    )])]);
    assert!(bench.picture().iter().zip(stock).all(|(seen, it)| seen.abs_diff(it) <= 1));
}

#[test]
fn scenery_is_drawn_again_only_when_what_it_reads_has_changed() {
    let mut bench = Bench::new(None, tower());
    let (with_scenery, without) = (bench.draw().draw_calls, bench.draw().draw_calls);
    let vertex = slots::BUILDINGS.stock_source().split("@fragment").next().unwrap();
    for (value, expected) in
        [("mood.heat", [without, with_scenery]), ("lively_time()", [with_scenery, without])]
    {
        let buildings = format!(
            "{vertex}@fragment fn fs_main() -> @location(0) vec4f {{ return vec4f({value}); }}"
        );
        bench.load(&[pack(&[("buildings.wgsl", &buildings)])]);
        bench.draw();
        bench.frame.scene.time += 0.1;
        bench.frame.scene.mood.hour += 0.1;
        let after_time = bench.draw().draw_calls;
        bench.frame.scene.mood.tension += 0.1;
        assert_eq!([after_time, bench.draw().draw_calls], expected, "{value}");
    }
}

#[test]
fn splitting_a_frame_changes_no_pixel_and_leaving_a_slot_out_removes_it() {
    let mut bench = Bench::new(None, tower());
    let (empty, fill) = (bench.picture(), Color::hex(0x00ff00));
    bench.frame.scene.dots = vec![Dot { at: MIDDLE, fill, edge: fill, radius: 8.0 }];
    let whole = bench.picture();
    bench.renderer.probe_next_frame(Probe { splits: true, redraws_scenery: true, left_out: None });
    assert!(bench.picture() == whole);
    let names: Vec<_> =
        bench.renderer.take_slot_costs(&bench.gpu).iter().map(|it| it.name).collect();
    assert!(names.starts_with(&["buildings"]) && names.contains(&"dots"), "{names:?}");
    bench.renderer.probe_next_frame(Probe { left_out: Some("dots"), ..Probe::default() });
    assert!(bench.picture() == empty);
}

#[test]
fn the_overdraw_view_counts_each_layer() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        bench.frame.shows_overdraw = true;
        for (dots, color) in OVERDRAW_COLORS[1..].iter().enumerate() {
            let dot = Dot { at: MIDDLE, fill: Color::CLEAR, edge: Color::CLEAR, radius: 8.0 };
            bench.frame.scene.dots = vec![dot; dots];
            assert_eq!(pixel(&bench.picture(), MIDDLE), &color.0[..3]);
        }
    }
}

#[test]
fn a_shadertoy_variable_is_zeroed_each_time_that_it_is_declared() {
    let mut bench = Bench::new(None, tower());
    let counting = "float f() { float sum, step = 0.2; for (int j; j < 4; j++) for (float i; i < 1.; i++) sum += step; return sum; }";
    bench.load(&[pack(&[("post.glsl", &image(counting, "vec4(f())"))])]);
    assert_eq!(bench.picture()[0], 204);
}

#[test]
fn a_buffer_that_is_drawn_later_is_read_as_it_was_last_frame() {
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        let adding = |file: &str, step: f32| {
            image(
                &format!("// @buffer iChannel1 {file} 1 float"),
                &format!("texture(iChannel1, uv) + {step:?} / 255.0"),
            )
        };
        let (post, a, b) = (adding("a.glsl", 0.0), adding("b.glsl", 1.0), adding("a.glsl", 10.0));
        bench.load(&[pack(&[("post.glsl", &post), ("a.glsl", &a), ("b.glsl", &b)])]);
        assert_eq!([(); 3].map(|()| bench.picture()[0]), [11, 22, 33]);
    }
}

#[test]
fn a_stack_applies_the_stock_grade_once() {
    let mut bench = Bench::new(None, tower());
    bench.frame.scene.has_scanlines = true;
    bench.frame.scene.dawn = 0.5;
    let named = |name: &str, color| PackFiles {
        name: name.into(),
        ..pack(&[("post.wgsl", &returning("", color))])
    };
    let grading = |name| named(name, "vec4f(stock_grade(scene_color(uv), uv), 1.0)");
    let plain = named("plain", "vec4f(scene_color(uv), 1.0)");
    bench.load(&[grading("a")]);
    let once = bench.picture();
    for stack in [vec![grading("a"), grading("b"), grading("c")], vec![grading("a"), plain]] {
        bench.load(&stack);
        assert!(bench.picture().iter().zip(&once).all(|(seen, it)| seen.abs_diff(*it) <= 1));
    }
}

#[test]
fn a_table_gives_a_function_in_either_language() {
    // Two steps, with red and blue exchanged.
    let mut rgba = Vec::new();
    for cell in 0..8 {
        let [red, blue, green] = [0, 1, 2].map(|bit| 255 * (cell >> bit & 1));
        rgba.extend([blue, green, red, 255]);
    }
    let strip = Arc::new(Bitmap { pixels: [4, 2], rgba });
    let line = "// @table swapped t.png";
    let wgsl = returning(line, "vec4f(swapped(vec3f(0.2, 0.4, 1.0)), 1.0)");
    let glsl = image(line, "vec4(swapped(vec3(0.2, 0.4, 1.0)), 1.0)");
    for backend in backends() {
        let mut bench = Bench::new(backend, tower());
        for file in [("post.wgsl", &*wgsl), ("post.glsl", &glsl)] {
            let mut files = pack(&[file]);
            files.pictures.insert("t.png".into(), Ok(Arc::clone(&strip)));
            bench.load(&[files]);
            let picture = bench.picture();
            assert!(
                picture.iter().zip([255, 102, 51]).all(|(seen, it)| seen.abs_diff(it) <= 1),
                "{}",
                file.0
            );
        }
    }
}
