//! No output replaces an input.

use super::Sandbox;

#[test]
fn an_output_never_overwrites_a_file_of_a_pack_a_mod_or_the_player() {
    let sandbox = Sandbox::new();
    let inputs = [
        ("pack/post.wgsl", "// @texture paper lib/paper.png\n// @include lib/tint.wgsl\n"),
        ("pack/lib/paper.png", "paper"),
        ("pack/lib/tint.wgsl", "// tint"),
        ("pack/theme.ron", "()"),
        ("lone.glsl", "// @texture iChannel1 noise.png\n"),
        ("noise.png", "noise"),
        ("pack.zip", "zip"),
        ("mod/portraits/ida-pruitt.svg", "drawing"),
        ("mod/fonts/extra.ttf", "font"),
        ("night-shift/saves/slot-1.ron", "save"),
        ("night-shift/settings.ron", "settings"),
    ];
    for (name, text) in inputs {
        sandbox.write(name, text);
    }
    let flags = "--shaders pack --shaders lone.glsl --shaders pack.zip --content mod --data-dir night-shift";
    for (name, text) in inputs {
        for command in ["bench --csv", "screenshot --screen title --out", "play --museum --record"]
        {
            sandbox.assert_fails(&format!("{command} {name} {flags}"), 2, &["would overwrite"]);
        }
        assert_eq!(sandbox.read(name), text);
    }
    sandbox.write("pack/night.ron", "an older tape");
    sandbox.run("simulate --chapter 1 --shaders pack --record pack/night.ron");
}

#[cfg(unix)]
#[test]
fn no_control_character_from_a_pack_or_a_mod_reaches_the_terminal() {
    let sandbox = Sandbox::new();
    let name = "\u{1b}]0;title\u{7}\u{9b}2J\r";
    sandbox.write(&format!("stray/{name}.wgsl"), "");
    sandbox.write("quoted/post.wgsl", format!("fn /* {name} */ (\n"));
    sandbox.write(&format!("mod/{name}.ron"), "");
    for line in ["shaders check stray", "shaders check quoted", "content check mod"] {
        let output = sandbox.command(line).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains("title"), "{printed}");
        assert!(printed.chars().all(|it| it == '\n' || !it.is_control()), "{printed:?}");
    }
}
