//! What goes wrong on real laptops, made to go wrong in the real window.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::desktop::{AMBER, CYAN, Desktop, Process, wait_for};
use super::{Sandbox, project_file};

#[test]
fn a_lost_surface_a_lost_device_and_a_sleep_each_save_pause_and_go_on() {
    for backend in ["vulkan", "gl"] {
        let desktop = Desktop::new();
        let mut game = desktop.continue_a_night(&format!("--backend {backend}"));
        for fault in ["lose-surface", "lose-device", "sleep"] {
            desktop.let_frames_pass();
            let save = desktop.sandbox.read("night-shift/saves/slot-1.ron");
            desktop.cause(fault);
            desktop.resume();
            assert_ne!(desktop.sandbox.read("night-shift/saves/slot-1.ron"), save, "{fault}");
        }
        desktop.xdotool("search --name Night.Shift windowsize 1 1 sleep 1 windowsize 160 28 sleep 1 windowsize 1440 900 sleep 1 key space");
        desktop.resume();
        assert!(game.0.try_wait().unwrap().is_none());
    }
}

#[test]
fn a_swap_chain_with_no_picture_to_give_is_waited_for_and_not_spun_on() {
    let desktop = Desktop::new();
    let _game = desktop.continue_a_night("");
    desktop.cause("suboptimal");
    for fault in ["outdated", "timeout", "occluded"] {
        let (began, mut tries) = (Instant::now(), 0);
        // With the next one ready at once, a loop that spun would take thousands.
        while began.elapsed() < Duration::from_secs(1) {
            tries += u128::from(std::fs::File::create_new(desktop.sandbox.path(fault)).is_ok());
            std::thread::sleep(Duration::from_micros(100));
        }
        assert!(tries <= 3 + began.elapsed().as_millis() / 50, "{fault}: {tries}");
        desktop.cause(fault);
    }
    desktop.xdotool("key F1");
    wait_for("the rules", || (600..850).any(|y| desktop.pixel(300, y) == AMBER));
}

#[test]
fn closing_the_window_saves_the_night_and_remembers_a_pack_that_had_hung() {
    for has_hung in [false, true] {
        let desktop = Desktop::new();
        let _manager = desktop.manage();
        desktop.sandbox.write("pack/post.wgsl", project_file("shaders/post.wgsl"));
        let mut game = desktop.continue_a_night("--shaders pack");
        desktop.let_frames_pass();
        let save = desktop.sandbox.read("night-shift/saves/slot-1.ron");
        let marker = desktop.sandbox.path("night-shift/pack-on-trial.txt");
        if has_hung {
            std::fs::create_dir(desktop.sandbox.path("timeout")).unwrap();
            wait_for("a trial", || {
                desktop.sandbox.write("pack/post.wgsl", project_file("shaders/present.wgsl"));
                desktop.xdotool("sleep 0.5");
                marker.exists()
            });
        }
        desktop.xdotool("key alt+F4");
        wait_for("the game to close", || game.0.try_wait().unwrap().is_some());
        assert_ne!(desktop.sandbox.read("night-shift/saves/slot-1.ron"), save);
        assert_eq!(marker.exists(), has_hung);
    }
}

#[test]
fn a_covered_window_draws_nothing_until_it_is_seen_again() {
    let desktop = Desktop::new();
    let _game = desktop.continue_a_night("");
    let mut cover = desktop.launch("play --museum --mute --quality low --data-dir other");
    let cover = Process(cover.env_remove("NIGHT_SHIFT_FAULTS").spawn().unwrap());
    wait_for("the cover", || desktop.shows_the_museums_card());
    // A fault's file is taken by a frame.
    wait_for("the frames to stop", || {
        desktop.sandbox.write("suboptimal", "");
        desktop.xdotool("sleep 2");
        desktop.sandbox.path("suboptimal").exists()
    });
    drop(cover);
    desktop.cause("suboptimal");
}

#[test]
fn the_scale_factor_can_change_while_it_runs() {
    let desktop = Desktop::new();
    let set_dpi = |window: &[&str], dpi: u32| {
        let mut xprop = Command::new("xprop");
        xprop.args(["-display", &desktop.display]).args(window).args([
            "-f",
            "RESOURCE_MANAGER",
            "8s",
        ]);
        assert!(
            xprop
                .args(["-set", "RESOURCE_MANAGER", &format!("Xft.dpi:\t{dpi}\n")])
                .status()
                .unwrap()
                .success()
        );
    };
    set_dpi(&["-root"], 96);
    let mut command = desktop.launch("--mute --quality low");
    let _game = Process(command.env_remove("WINIT_X11_SCALE_FACTOR").spawn().unwrap());
    let button_width = || {
        let y =
            (400..900).find(|&y| desktop.pixel(220, y) == AMBER && desktop.pixel(400, y) == AMBER);
        y.map_or(0, |y| (0..1_000).filter(|&x| desktop.pixel(x, y + 2) == AMBER).count())
    };
    wait_for("the title", || button_width() > 0);
    for (dpi, width) in [(120, 375), (144, 450), (96, 300)] {
        set_dpi(&["-root"], dpi);
        // With no settings daemon here, this is what makes winit read the root's again.
        set_dpi(&["-name", "Night Shift"], dpi);
        wait_for(&format!("{dpi} dpi"), || button_width().abs_diff(width) <= 4);
    }
}

#[test]
fn a_pack_survives_a_lost_surface_and_is_set_aside_after_a_lost_device() {
    let desktop = Desktop::new();
    let post = project_file("shaders/present.wgsl")
        .replace("textureLoad(previous, vec2i(position.xy), 0).rgb", "0.0, 0.0, 1.0");
    desktop.sandbox.write("pack/post.wgsl", post);
    let _game = desktop.continue_a_night("--shaders pack");
    let is_blue = || desktop.pixel(320, 200) == [0, 0, 255];
    desktop.cause("lose-surface");
    desktop.resume();
    wait_for("the pack", is_blue);
    desktop.cause("lose-device");
    desktop.resume();
    assert!(!is_blue() && desktop.sandbox.read("night-shift/pack-on-trial.txt") == "pack");
}

#[test]
fn a_panic_leaves_a_log_and_a_tape_says_where_and_keeps_the_save() {
    let desktop = Desktop::new();
    let mut game = desktop.continue_a_night("");
    desktop.xdotool("sleep 1");
    let save = desktop.sandbox.read("night-shift/saves/slot-1.ron");
    desktop.cause("panic");
    let said = std::io::read_to_string(game.0.stderr.take().unwrap()).unwrap();
    assert_eq!(
        (game.0.wait().unwrap().code(), desktop.sandbox.read("night-shift/saves/slot-1.ron")),
        (Some(1), save)
    );
    let [log, tape] = ["The log is in ", "The tape is in "]
        .map(|lead| said.lines().find_map(|it| it.strip_prefix(lead)).expect(&said));
    assert!(desktop.sandbox.read(log).contains("a panic was asked for"));
    desktop.sandbox.run(&format!("replay {tape} --headless"));
}

#[test]
fn on_azerty_the_key_where_w_would_be_walks_up() {
    let desktop = Desktop::new();
    assert!(
        Command::new("setxkbmap")
            .args(["-display", &desktop.display, "fr"])
            .status()
            .unwrap()
            .success()
    );
    let mut game = Process(
        desktop.launch("play --museum --quality low --mute --record round.ron").spawn().unwrap(),
    );
    let has_a_card = || desktop.shows_the_museums_card();
    wait_for("the card", has_a_card);
    desktop.xdotool("search --name Night.Shift windowfocus --sync key space");
    wait_for("the round", || !has_a_card());
    desktop.xdotool("keydown z");
    desktop.let_frames_pass();
    desktop.xdotool("keyup z key space");
    wait_for("a pause", || desktop.is_paused());
    desktop.xdotool("key Up Return");
    wait_for("the game to quit", || game.0.try_wait().unwrap().is_some());
    assert!(desktop.sandbox.read("round.ron").contains(", (0, -1, "));
}

#[test]
fn it_draws_on_wayland_at_a_retina_scale() {
    let sandbox = Sandbox::new();
    let mut weston = Command::new("weston");
    weston.args(["--backend=headless-backend.so", "--socket=test", "--scale=2", "--no-config"]);
    weston.env("XDG_RUNTIME_DIR", sandbox.path("")).stdout(Stdio::null()).stderr(Stdio::null());
    let _weston = Process(weston.spawn().expect("weston is installed; tools/test installs it"));
    wait_for("weston", || sandbox.path("test").exists());
    let launch = |line| {
        let mut command = sandbox.command(line);
        command.env("WAYLAND_DISPLAY", "test").env("NIGHT_SHIFT_FAULTS", sandbox.path(""));
        command
    };
    let output =
        launch("bench --window --frames 5 --size 640x400 --scale 2 --json").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    // A fault's file is taken by a frame, so the second shows that the game came back from the first.
    let mut game = Process(launch("play --chapter 1 --mute --quality low").spawn().unwrap());
    for fault in ["lose-device", "sleep"] {
        sandbox.write(fault, "");
        wait_for(fault, || !sandbox.path(fault).exists());
        std::thread::sleep(Duration::from_millis(200));
    }
    assert!(game.0.try_wait().unwrap().is_none());
}

#[test]
fn a_backend_that_refuses_a_stock_shader_gives_way_to_the_next() {
    let desktop = Desktop::new();
    std::fs::create_dir(desktop.sandbox.path("refuse-shaders-on-vulkan")).unwrap();
    let game = Process(desktop.launch("--mute --quality low").spawn().unwrap());
    wait_for("the title", || (400..700).any(|y| desktop.pixel(130, y) == AMBER));
    drop(game);
    let words = ["vulkan", "it refused"];
    super::assert_fails(&mut desktop.launch("--mute --backend vulkan"), 1, &words);
}

#[test]
fn slow_shaders_show_their_progress_and_then_the_title() {
    let desktop = Desktop::new();
    std::fs::create_dir(desktop.sandbox.path("slow-shaders")).unwrap();
    let _game = Process(desktop.launch("--mute --quality low").spawn().unwrap());
    wait_for("the progress bar", || (400..520).any(|y| desktop.pixel(575, y) == CYAN));
    wait_for("the title", || (400..700).any(|y| desktop.pixel(130, y) == AMBER));
}
