//! A pack edited under the running game.

use super::desktop::{AMBER, Desktop, Process, RED, wait_for};

/// A point on the left edge of a fault's plate.
const PLATE: (u32, u32) = (364, 110);

/// Paints the whole scene with `TINT`, which `tint.wgsl` defines.
const POST: &str = "// @include tint.wgsl
// @param dim 1 0 1
@vertex fn vs_main(@builtin(vertex_index) vertex: u32, @location(0) area: vec4f) -> @builtin(position) vec4f {
    return clip_from_pixel(mix(area.xy, area.zw, quad_corner(vertex)));
}
@fragment fn fs_main() -> @location(0) vec4f { return vec4f(TINT * params.dim, 1.0); }";

fn tint([red, green, blue]: [u8; 3]) -> String {
    format!("const TINT = vec3f({red}.0, {green}.0, {blue}.0) / 255.0;")
}

fn write_pack(desktop: &Desktop, folder: &str, color: [u8; 3]) {
    desktop.sandbox.write(&format!("{folder}/tint.wgsl"), tint(color));
    desktop.sandbox.write(&format!("{folder}/post.wgsl"), POST);
}

fn start(desktop: &Desktop, flags: &str) -> Process {
    let game = Process(desktop.launch(&format!("--mute --quality low {flags}")).spawn().unwrap());
    wait_for("the title", || (400..700).any(|y| desktop.pixel(130, y) == AMBER));
    desktop.xdotool("search --name Night.Shift windowfocus --sync");
    game
}

/// By the title's last button: a kill during a pack's trial would count as a hang.
fn stop(desktop: &Desktop, mut game: Process) {
    desktop.xdotool("key Up Return");
    wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
    wait_for("the window to go", || (400..700).all(|y| desktop.pixel(130, y) != AMBER));
}

/// Right of the title's shade.
fn scene(desktop: &Desktop) -> [u8; 3] {
    desktop.pixel(1_300, 600)
}

#[test]
fn edits_show_faults_hold_the_picture_and_mending_recovers() {
    let desktop = Desktop::new();
    let (sandbox, path) = (&desktop.sandbox, |name| desktop.sandbox.path(name));
    let expect = |what, color, has_fault| {
        wait_for(what, || {
            scene(&desktop) == color && (desktop.pixel(PLATE.0, PLATE.1) == RED) == has_fault
        });
    };
    write_pack(&desktop, "pack", [0, 0, 200]);
    let mut game = start(&desktop, "--shaders pack");
    expect("the pack", [0, 0, 200], false);
    sandbox.write("pack/tint.wgsl", tint([0, 200, 0]));
    expect("an edited include", [0, 200, 0], false);

    for broken in ["const A = ;", "", &POST[..200]] {
        sandbox.write("pack/post.wgsl", broken);
        expect("the fault over the last good picture", [0, 200, 0], true);
        sandbox.write("pack/post.wgsl", POST);
        expect("the fault to go", [0, 200, 0], false);
    }
    sandbox.write("pack/.swap", tint([200, 0, 0]));
    std::fs::rename(path("pack/.swap"), path("pack/tint.wgsl")).unwrap();
    expect("a save by rename", [200, 0, 0], false);

    desktop.xdotool("key F6");
    wait_for("the stock shaders", || scene(&desktop) != [200, 0, 0]);
    desktop.xdotool("key F6");
    expect("the pack again", [200, 0, 0], false);

    std::fs::rename(path("pack"), path("elsewhere")).unwrap();
    expect("a missing folder", [200, 0, 0], true);
    write_pack(&desktop, "pack", [90, 0, 90]);
    expect("a new folder", [90, 0, 90], false);
    std::fs::remove_file(path("pack/post.wgsl")).unwrap();
    wait_for("a deleted file's stock shader", || scene(&desktop) != [90, 0, 90]);
    assert!(game.0.try_wait().unwrap().is_none());
}

#[test]
fn a_chosen_pack_and_its_sliders_are_remembered_unless_it_hung_or_safe_mode_is_on() {
    let desktop = Desktop::new();
    let (sandbox, marker) =
        (&desktop.sandbox, desktop.sandbox.path("night-shift/pack-on-trial.txt"));
    sandbox.write(
        "night-shift/packs/.examples-installed",
        "neon-bloom\noffice-window\npulp-cover\nsilver-screen\ntwo-strip\nworn-crt",
    );
    write_pack(&desktop, "night-shift/packs/blue", [0, 0, 200]);
    let game = start(&desktop, "");
    desktop.xdotool("key F5");
    wait_for("the panel", || (100..850).any(|y| desktop.pixel(1_130, y) == AMBER));
    desktop.xdotool("key Down Down Return");
    wait_for("a trial", || marker.exists());
    wait_for("its end", || !marker.exists());
    desktop.xdotool("key Down Left Left Left Left Left Escape");
    wait_for("the slider to dim it", || scene(&desktop) == [0, 0, 150]);
    wait_for("that to be kept", || sandbox.read("night-shift/packs.ron").contains("0.75"));
    stop(&desktop, game);

    let game = start(&desktop, "");
    wait_for("the same again", || scene(&desktop) == [0, 0, 150] && !marker.exists());
    stop(&desktop, game);

    let game = start(&desktop, "--safe-mode");
    assert_ne!(scene(&desktop), [0, 0, 150]);
    stop(&desktop, game);

    // As a hang leaves it.
    std::fs::write(&marker, "blue").unwrap();
    let _game = start(&desktop, "");
    assert!(scene(&desktop) != [0, 0, 150] && desktop.pixel(720, 12) == AMBER && marker.exists());
    desktop.xdotool("key F6");
    wait_for("another try", || scene(&desktop) == [0, 0, 150] && !marker.exists());
}
