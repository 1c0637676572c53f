//! The game's side of shader packs: a status comes in, and commands go out.

use frame::packs::{ActivePack, Listing, PackCommand};

use super::*;

/// The example packs as the Mods screen is told of them, with these switched on.
pub fn status_with(names: &[&str]) -> Event {
    let mut status = PackStatus::default();
    for folder in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../shaders/packs")).unwrap()
    {
        let folder = folder.unwrap();
        let files = folder.path().read_dir().unwrap();
        let texts: Vec<_> =
            files.flat_map(|it| std::fs::read_to_string(it.unwrap().path())).collect();
        let name = folder.file_name().into_string().unwrap();
        status.installed.push(Listing::of(name, texts.iter().map(String::as_str)));
    }
    status.installed.sort_by(|one, other| one.name.cmp(&other.name));
    for &name in names {
        status.stack.push(ActivePack { name: name.into(), ..ActivePack::default() });
        status.shading.values.push(Default::default());
    }
    Event::PackStatus(Box::new(status))
}

#[test]
fn the_mods_screen_asks_for_a_listing_and_for_each_pack_that_is_clicked() {
    let mut player = Player::at_the_title(1);
    player.click("MODS");
    assert_eq!(player.game.take_output().requests, [Request::Packs(PackCommand::Browse)]);
    player.game.handle(status_with(&[]));
    let title = player.game.packs.installed[1].title.clone();
    player.click(&title);
    assert_eq!(player.game.take_output().requests, [Request::Packs(PackCommand::Toggle(1))]);
}

#[test]
fn time_freezes_only_for_a_pack_and_thaws_when_the_packs_change() {
    let mut player = staged("shift");
    let runs = |player: &mut Player| {
        let before = player.game.tape().unwrap().length();
        player.wait(2);
        player.game.tape().unwrap().length() > before
    };
    player.press(KeyAction::FreezeTime);
    assert!(runs(&mut player));

    player.game.handle(status_with(&["worn-crt"]));
    player.press(KeyAction::FreezeTime);
    player.game.handle(status_with(&["worn-crt"]));
    assert!(!runs(&mut player) && player.sees("TIME FROZEN"));
    player.game.handle(status_with(&[]));
    assert!(runs(&mut player));
}

#[test]
fn the_shaders_panel_lists_every_fault_and_shows_a_buffer() {
    let mut player = Player::at_the_title(1);
    let Event::PackStatus(mut status) = status_with(&["worn-crt"]) else { unreachable!() };
    status.stack[0].report.buffers = vec!["glow.wgsl".into()];
    let mended = status.clone();
    status.stack[0].report.faults =
        ["a.wgsl", "b.wgsl"].map(|file| frame::ShaderFault::new(file, "it is broken")).into();
    player.game.handle(Event::PackStatus(status));
    assert!(player.sees("And 1 more") && !player.sees("b.wgsl"));
    player.press(KeyAction::ShadersPanel);
    assert!(player.sees("a.wgsl") && player.sees("b.wgsl") && !player.sees("And 1 more"));

    player.game.handle(Event::PackStatus(mended));
    player.click("SHOW");
    assert!(player.sees("HIDE"));
    assert_eq!(&*player.game.frame.scene.shown_buffer.as_ref().unwrap().file, "glow.wgsl");
}
