//! Shader packs from the command line.

use super::Sandbox;

const PICTURE: &str = "screenshot --screen shift --size 640x360 --out";

fn picture(sandbox: &Sandbox, flags: &str) -> Vec<u8> {
    sandbox.run(&format!("{PICTURE} picture.png {flags}"));
    std::fs::read(sandbox.path("picture.png")).unwrap()
}

#[test]
fn an_export_is_the_stock_picture_and_never_overwrites_an_edit() {
    let sandbox = Sandbox::new();
    sandbox.run("shaders export mine");
    assert!(sandbox.run("shaders check mine").contains("changes nothing yet"));
    let stock = picture(&sandbox, "");
    assert!(picture(&sandbox, "--shaders mine") == stock);

    let edited = sandbox.read("mine/common.wgsl").replace("HAZE = 1.5", "HAZE = 9.0");
    sandbox.write("mine/common.wgsl", &edited);
    assert!(picture(&sandbox, "--shaders mine") != stock);
    assert!(picture(&sandbox, "--shaders mine --safe-mode") == picture(&sandbox, "--quality low"));
    sandbox.assert_fails("shaders export mine", 1, &["common.wgsl", "overwritten"]);
    assert_eq!(sandbox.read("mine/common.wgsl"), edited);
}

#[test]
fn marks_encodings_and_line_endings_change_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run("shaders export mine");
    let good = format!("// @param größe 0 0 1\n{}", sandbox.read("mine/post.wgsl"))
        .replace("größe 0 0 1", "size 0 0 1 Größe");
    for (text, is_good) in [(good.clone(), true), (good + "\nconst A = ;", false)] {
        let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        let results = [
            text.into_bytes(),
            marked.clone().into_bytes(),
            wide(u16::to_le_bytes),
            wide(u16::to_be_bytes),
        ]
        .map(|bytes| {
            sandbox.write("mine/post.wgsl", bytes);
            sandbox.command("shaders check mine").output().unwrap()
        });
        assert!(
            results.iter().all(|it| *it == results[0] && it.status.success() == is_good),
            "{results:?}"
        );
    }
}

#[test]
fn faults_fail_the_command_and_name_the_place() {
    let sandbox = Sandbox::new();
    sandbox.assert_fails("shaders check mine", 1, &["mine", "no such folder"]);
    sandbox.write("mine/notes.txt", "");
    sandbox.assert_fails("shaders check mine", 1, &["no .wgsl file"]);
    sandbox.write("mine/post.wgsl", "\nconst A = ;");
    for line in
        ["shaders check mine", &format!("{PICTURE} a.png --shaders mine"), "bench --shaders mine"]
    {
        sandbox.assert_fails(line, 1, &["post.wgsl:2:11", "const A = ;"]);
    }
    sandbox.write("mine/post.wgsl", " ".repeat(300_000));
    sandbox.assert_fails("shaders check mine", 1, &["post.wgsl", "limit of 256 KiB"]);
    (0..4_100).for_each(|number| sandbox.write(&format!("mine/{number}.txt"), ""));
    sandbox.assert_fails("shaders check mine", 1, &["at most 4096 files"]);
}

#[test]
fn the_examples_and_the_frozen_pack_are_valid_and_each_has_its_own_look() {
    let (sandbox, root) = (Sandbox::new(), std::path::Path::new(env!("CARGO_MANIFEST_DIR")));
    let examples =
        root.join("shaders/packs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut pictures = vec![picture(&sandbox, "")];
    for folder in
        examples.chain(["pack-v1", "pack-v2"].map(|it| root.join("tests/frozen").join(it)))
    {
        let _ = std::fs::remove_dir_all(sandbox.path("pack"));
        for file in folder.read_dir().unwrap().map(Result::unwrap) {
            sandbox.write(
                &format!("pack/{}", file.file_name().display()),
                std::fs::read(file.path()).unwrap(),
            );
        }
        sandbox.run("shaders check pack");
        let picture = picture(&sandbox, "--shaders pack");
        assert!(!pictures.contains(&picture), "{folder:?}");
        pictures.push(picture);
    }
    assert_eq!(pictures.len(), 9);
    let report = sandbox.json("bench --frames 6 --size 320x200 --json --shaders pack");
    assert_eq!(report["shaders"], "pack");
    if super::GPU_GIVES_FIGURES {
        assert!(report["gpu_ms"]["screen"]["p50"].is_number(), "{report}");
    }
}

#[test]
fn packs_stack_and_parameters_are_set_from_the_command_line() {
    let sandbox = Sandbox::new();
    let returning = |color| {
        format!(
            "@fragment fn fs_main(@location(0) uv: vec2f) -> @location(0) vec4f {{ return vec4f({color}, 1.0); }}"
        )
    };
    let parameters =
        "// @param tint #ff0000\n// @param shown on\n// @param gain 1 0 1\n// @parm x\n";
    sandbox.write(
        "tint/final.wgsl",
        format!("{parameters}{}", returning("params.tint * params.shown * params.gain")),
    );
    sandbox.write(
        "turn/final.glsl",
        "void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, vec2(0.5)).gbra; }",
    );
    let first_pixel = |flags: &str| {
        let bytes = std::io::Cursor::new(picture(&sandbox, flags));
        let mut reader = png::Decoder::new(bytes).read_info().unwrap();
        reader.next_row().unwrap().unwrap().data()[..3].to_vec()
    };
    assert_eq!(
        first_pixel("--shaders tint --param tint=#204060 --param gain=0.5"),
        [0x10, 0x20, 0x30]
    );
    assert_eq!(first_pixel("--shaders tint --param shown=off"), [0; 3]);
    assert_eq!(first_pixel("--shaders tint --shaders turn/final.glsl"), [0, 0, 255]);
    assert_eq!(first_pixel("--shaders turn --shaders tint"), [255, 0, 0]);
    for (setting, words) in
        [("gain=2", "from 0 to 1"), ("shown=2", "on or off"), ("gian=1", "tint, shown, gain")]
    {
        sandbox.assert_fails(
            &format!("{PICTURE} a.png --shaders tint --param {setting}"),
            2,
            &[words],
        );
    }
    let checked = sandbox.command("shaders check tint").output().unwrap();
    assert!(
        checked.status.success()
            && String::from_utf8_lossy(&checked.stderr).contains("final.wgsl:4:1: `@parm`")
    );
}

#[test]
fn a_theme_alone_is_a_pack_and_recolours_the_interface() {
    let sandbox = Sandbox::new();
    sandbox.write("light/theme.ron", "\u{feff}(color: (panel: \"#ffffff\"))\r\n");
    assert!(sandbox.run("shaders check light").contains("changes the theme"));
    assert!(picture(&sandbox, "--shaders light") != picture(&sandbox, ""));
    sandbox.write("light/theme.ron", "(color: (\npanel: \"white\"))");
    sandbox.assert_fails("shaders check light", 1, &["theme.ron:2", "not a colour"]);
}

#[test]
fn content_check_reports_letters_that_no_font_covers() {
    let sandbox = Sandbox::new();
    sandbox.run("content export mine");
    assert!(sandbox.run("content check mine").contains("changes no rule and no text"));
    let operatives = sandbox.read("mine/operatives.ron");
    sandbox.write(
        "mine/operatives.ron",
        format!("// 東京\n{}", operatives.replace("wedding", "à Пётр")),
    );
    assert!(sandbox.run("content check mine").contains("changes operatives.ron"));
    sandbox.write("mine/operatives.ron", operatives.replace("wedding", "東"));
    sandbox.assert_fails("content check mine", 1, &["operatives.ron", "U+6771", "font"]);
    sandbox.write("mine/fonts/broken.ttf", "not a font");
    sandbox.assert_fails("content check mine", 1, &["broken.ttf", "not a font"]);
}

#[test]
fn check_prints_json_whatever_is_wrong() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "good.glsl",
        "// @parm x\nvoid mainImage(out vec4 c, in vec2 at) { c = vec4(1.0); }",
    );
    sandbox.write("bad/post.wgsl", "\nconst A = ;");
    let good = sandbox.json("shaders check good.glsl --json");
    assert!(
        good["valid"] == true && good["changes"][0] == "post" && good["warnings"][0]["line"] == 1
    );
    for (pack, file, line) in [("bad", "post.wgsl", Some(2)), ("absent", "absent", None)] {
        let output = sandbox.command(&format!("shaders check {pack} --json")).output().unwrap();
        let verdict: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(output.status.code() == Some(1) && verdict["valid"] == false);
        assert!(verdict["faults"][0]["file"].as_str().unwrap().ends_with(file));
        assert_eq!(verdict["faults"][0]["line"].as_u64(), line);
    }
}

#[test]
fn a_screenshot_can_run_frames_first() {
    let sandbox = Sandbox::new();
    let color = "vec4(float(iFrame) / 255.0, iTime * 60.0 / 255.0, 0.0, 1.0)";
    sandbox
        .write("final.glsl", format!("void mainImage(out vec4 c, in vec2 at) {{ c = {color}; }}"));
    sandbox
        .run("screenshot --screen title --size 32x20 --shaders final.glsl --frames 40 --out a.png");
    let file = std::io::Cursor::new(std::fs::read(sandbox.path("a.png")).unwrap());
    let mut pixels = [0; 32 * 20 * 3];
    png::Decoder::new(file).read_info().unwrap().next_frame(&mut pixels).unwrap();
    assert_eq!(pixels[..3], [40, 40, 0]);
}

#[test]
fn macros_that_double_are_a_packs_fault_and_nothing_worse() {
    let sandbox = Sandbox::new();
    for (doublings, words) in [(15, "limit of 1024 KiB"), (40, "mine.glsl")] {
        let mut file = String::from("#define A0 color += at.x;\n");
        for number in 0..doublings {
            file += &format!("#define A{} A{number} A{number}\n", number + 1);
        }
        file += &format!("void mainImage(out vec4 color, in vec2 at) {{ A{doublings} }}");
        sandbox.write("mine.glsl", file);
        sandbox.assert_fails("shaders check mine.glsl", 1, &[words]);
    }
}
