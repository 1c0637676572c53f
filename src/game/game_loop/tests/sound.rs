//! What the game cues, and when.

use frame::Bus;
use rules::content::{Recording, Text};
use rules::sim::Tick;
use rules::sim::bots::Bot;

use super::*;

/// The radio lines of a bot's night, with the tick that each began on.
fn broadcast(
    bot: Bot,
    setup: Setup,
    mut each_tick: impl FnMut(&mut Player, Option<&Recording>),
) -> Vec<(Tick, &'static Recording)> {
    let tape = bot.play(setup.into()).tape;
    let (end, mut lines) = (tape.end.0, Vec::new());
    let mut player = Player::of(staging::replay(Content::built_in(), tape, 0));
    for tick in 0..end {
        player.wait(1);
        let line = |cue: Cue| Recording::all().iter().find(|it| it.clip == cue.clip);
        let begun = player.game.take_output().cues.into_iter().filter_map(line).next_back();
        lines.extend(begun.map(|line| (tick, line)));
        each_tick(&mut player, begun);
    }
    lines
}

#[test]
fn everything_that_the_data_can_say_is_recorded() {
    let content = Content::built_in();
    let is_recorded = |speaker: &str, text: &Text| {
        assert_eq!(Recording::of(speaker, text).map(|it| &*it.text), Some(text.words()));
        let bare = Text::Bare(text.words().into());
        assert!(Recording::of(speaker, &bare).is_some(), "{speaker}: {text}");
    };
    for operative in content.operatives.iter().chain(content.resumes.iter().map(|it| &it.operative))
    {
        let it = &operative.radio;
        for text in [&it.sent, &it.arrived, &it.clean, &it.rough, &it.failed, &it.recalled]
            .into_iter()
            .flatten()
        {
            is_recorded(&operative.name, text);
        }
    }
    let with_id = |id: &Option<String>, text: &String| Text::WithId {
        id: id.clone().unwrap(),
        until: None,
        at: None,
        text: text.clone(),
    };
    for beat in content.story.nights.iter().flat_map(|night| &night.calls) {
        let openings = beat.texts.iter().map(|it| with_id(&it.id, &it.text));
        for text in openings.chain([beat.closed.clone(), beat.lost.clone()]) {
            is_recorded(&beat.caller, &text);
        }
    }
    for scene in content.story.nights.iter().flat_map(|night| &night.scenes) {
        for line in &scene.lines {
            if let Some(who) = &line.who {
                is_recorded(who, &with_id(&line.id, &line.text));
            }
        }
    }
    for envelope in &content.envelopes {
        let takes = Recording::about(&envelope.job.code);
        assert!(takes.len() >= 2 && takes.iter().all(|it| it.text.contains(&envelope.client)));
    }
    for code in content.templates.iter().map(|template| &template.code) {
        for topic in [code.clone(), format!("{code} priority")] {
            let takes = Recording::about(&topic);
            assert!(takes.len() >= 2 && takes.iter().all(|it| it.text.contains(code)), "{topic}");
        }
    }
}

#[test]
fn lines_take_turns_never_repeat_are_captioned_and_duck_the_rest() {
    let content = Content::built_in();
    let mut setup = Agency::new(content, 0).setup(content, 3);
    setup.chapter.gap_s = (5, 5);
    setup.rules.heat.lost = 0;
    setup.rules.heat.lost_priority = 0;
    let mut was_clear = false;
    let lines = broadcast(Bot::Steady, setup, |player, begun| {
        let [bed, radio, music, _] = player.game.take_output().mix.buses;
        was_clear |= bed == 1.0;
        if let Some(line) = begun {
            assert!(player.sees(&line.text), "{line:?}");
            assert!(bed < 0.7 && music < 0.7 && radio == 1.0);
        }
    });
    assert!(was_clear && lines.len() > 60);
    for [(began, first), (next, second)] in lines.array_windows() {
        assert!(first != second && (next - began) * 1_000 >= first.ms * 60, "{first:?} {second:?}");
    }
    assert!(lines.iter().any(|(_, line)| line.speaker == "Agata Dombek"));
}

#[test]
fn a_call_is_announced_promptly_or_not_at_all() {
    let mut setup = first_night(3);
    (setup.chapter.gap_s, setup.rules.calls.gap_jitter_s) = ((1, 1), 0);
    (setup.rules.heat.lost, setup.rules.heat.lost_priority) = (0, 0);
    let night = Bot::Idle.play(setup.clone().into()).night;
    let lines = broadcast(Bot::Idle, setup, |_, _| {});
    assert!((60..night.settled.len() / 2).contains(&lines.len()));
    for (began, line) in lines {
        let mut fresh = night
            .settled
            .iter()
            .map(|it| &it.call)
            .filter(|call| (call.landed..call.landed + seconds(7)).contains(&began));
        assert!(fresh.any(|call| line.topic.starts_with(&night.template(call).code)), "{line:?}");
    }
}

#[test]
fn the_police_talk_only_when_it_is_hot() {
    let police = |bot| {
        broadcast(bot, first_night(3), |_, _| {}).iter().filter(|it| it.1.topic == "police").count()
    };
    assert!(police(Bot::Idle) >= 2 && police(Bot::Planner) == 0);
}

#[test]
fn the_bed_follows_the_weather() {
    let rain = |name| staged(name).game.take_output().mix.loops.map(|(_, gain)| gain);
    assert_eq!(
        [rain("shift"), rain("storm"), rain("sunrise")],
        [[1.0, 1.0, 0.0], [1.0; 3], [1.0, 0.4, 0.0]]
    );
}

#[test]
fn a_resumed_night_does_not_sound_its_past() {
    let mut player = staged("shift");
    player.wait(2);
    assert_eq!(player.game.take_output().cues.len(), 0);
}

#[test]
fn sliders_follow_a_drag_or_the_arrows_and_are_kept_once_let_go() {
    let mut player = Player::at_the_title(1);
    player.click("SETTINGS");
    player.click("SOUND");
    player.labels();
    let middle = player.game.ui.pointer.center_of(("percent", 3).into()).unwrap();
    player.game.take_a_look();
    player.game.handle(Event::Input(Input::Pointer(Some(middle + Vec2::X * 50.0))));
    player.game.handle(Event::Input(Input::Button { down: true }));
    player.game.handle(Event::Input(Input::Pointer(Some(middle + Vec2::Y * 200.0))));
    assert_eq!(player.game.take_output().mix.buses[Bus::Music as usize], 0.25);
    assert_eq!(player.stored_settings().music_pct, 100);
    player.game.handle(Event::Input(Input::Button { down: false }));
    assert_eq!(player.stored_settings().music_pct, 50);

    player.focus(("percent", 0));
    player.press(KeyAction::Left);
    assert_eq!(player.game.settings().master_pct, 95);
}

#[test]
fn losing_focus_mutes_only_if_that_is_set() {
    let mut player = Player::at_the_title(1);
    let mut master_after = |mute_unfocused, input| {
        player.game.handle(Event::OverrideSettings(Box::new(Settings {
            mute_unfocused,
            ..Settings::default()
        })));
        player.game.handle(Event::Input(input));
        player.game.take_output().mix.master
    };
    let heard = [(true, Input::Blur), (true, Input::Focus), (false, Input::Blur)];
    assert_eq!(heard.map(|(setting, input)| master_after(setting, input)), [0.0, 1.0, 1.0]);
}
