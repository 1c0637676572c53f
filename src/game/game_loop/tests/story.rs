//! The story as the player meets it: the choice, the scenes, the paper and the case file.

use rules::content::Recording;
use rules::sim::bots::Bot;

use super::*;

impl Player {
    /// The captions of the lines that have begun since this was last asked.
    fn hears(&mut self) -> Vec<&'static str> {
        let line = |cue: Cue| Recording::all().iter().find(|it| it.clip == cue.clip);
        self.game.take_output().cues.into_iter().filter_map(line).map(|line| &*line.text).collect()
    }
}

#[test]
fn a_choice_stops_the_clock_until_both_stakes_have_been_shown_and_both_callers_heard() {
    let mut player = staged("choice");
    let night = player.game.stack.tape().unwrap();
    let mut heard = player.hears();
    for _ in 0..30 {
        player.wait(seconds(1));
        heard.extend(player.hears());
    }
    let sides = Content::built_in().story.nights[3].sides().unwrap();
    for beat in sides {
        assert!(player.sees(beat.stake.as_ref().unwrap()));
        assert!(beat.texts.iter().any(|it| heard.contains(&&*it.text)), "{heard:?}");
    }
    assert_eq!(player.game.stack.tape().unwrap().to_text(), night.to_text());
    player.click("BACK TO THE DESK");
    player.wait(seconds(1));
    assert!(player.sees("On the Table") && player.sees("Live Load"));
}

#[test]
fn the_day_before_tells_of_the_choice_and_gear_makes_the_second_expert() {
    let mut player = Player::tall(staged("store").game);
    assert!(player.sees("TWO CALLS NEED STH 3") && player.sees("Pruitt can take one"));
    player.click("Walt Dunphy");
    player.click("Gear: +1 STH");
    assert!(player.sees("Pruitt and Dunphy can save both."));
}

#[test]
fn a_scene_waits_for_the_player_and_speaks_each_line_as_it_is_shown() {
    let mut player = staged("confession");
    player.wait(seconds(60));
    player.hears();
    assert!(player.sees("There is no Mr. Mercer."));
    player.press(KeyAction::Confirm);
    player.wait(1);
    let spoken = player.hears();
    assert!(spoken.len() == 1 && player.sees(spoken[0]) && spoken[0].contains("hat box"));
    player.click("BACK");
    assert!(player.sees("There is no Mr. Mercer."));
}

#[test]
fn the_paper_tells_how_three_ordinary_cases_came_out_and_stamps_a_met_target() {
    let mut player = staged("sunrise");
    let labels = player.labels();
    let briefs = Content::built_in().sequels.iter().flat_map(|it| [&it.closed, &it.lost]);
    assert_eq!(briefs.filter(|brief| labels.iter().any(|it| it.0 == brief.text)).count(), 3);
    let is_stamped = |player: &mut Player| {
        let cutouts = &player.game.frame(player.viewport).0.hud.cutouts;
        cutouts.iter().flatten().any(|cutout| matches!(&cutout.artwork, frame::Artwork::Drawing(svg) if svg.contains("TARGET and MET")))
    };
    assert!(is_stamped(&mut player) && !is_stamped(&mut staged("missed")));
}

#[test]
fn the_case_file_holds_what_has_been_heard_and_nothing_that_is_still_to_come() {
    let mut player = Player::tall(Player::at_the_title(2).game);
    player.click("NEW CAMPAIGN");
    player.click("CASE FILE");
    assert!(player.sees("Kindly be out by Sunday") && !player.sees("Mercer's men"));
    player.click("EVIDENCE");
    assert!(player.sees("An empty sleeve.") && !player.sees("The tape"));
    player.click("CLOSE");

    let setup = player.take_the_desk();
    player.work_the_night(setup, Bot::Planner, &["cellar"]);
    player.accept_the_night("CONTINUE");
    player.pick_any_gains();
    player.click("CASE FILE");
    player.click("Loomis");
    assert!(player.sees("Old Mr. Pask") && player.sees("Not closed."));
    player.click("Dombek");
    assert!(player.sees("carrying out my stove") && player.sees("NIGHT 1 · 20:30"));
    let stove = player.save().agency.handling.get("stove").map(|it| it.surname.clone());
    assert!(player.sees(&stove.map_or("Not closed.".into(), |name| format!("{name} closed it"))));
    assert!(!player.sees("Gorlick"));
    player.click("EVIDENCE");
    player.click("1 · NICE TYPING");
    player.click("SKIP");
    assert!(player.sees("The proofs"));
}

#[test]
fn each_night_and_each_ending_has_a_view_of_its_own() {
    let story = &Content::built_in().story;
    let nights = story.nights.iter().map(|night| night.view);
    let views = nights.chain(story.endings.iter().map(|ending| ending.view));
    let distinct: std::collections::BTreeSet<_> =
        views.map(|it| format!("{:?}", it.unwrap())).collect();
    assert_eq!(distinct.len(), story.nights.len() + story.endings.len());
}

#[test]
fn heat_brings_out_the_police_and_reduced_motion_stills_the_searchlight() {
    let lights = |heat, reduced_motion| {
        let mut player = Player::at_the_desk(Setup { heat, ..first_night(1) });
        player.set(|settings| settings.reduced_motion = reduced_motion);
        [0, 1].map(|_| {
            player.wait(seconds(1));
            let spotlights = &player.game.frame(player.viewport).0.scene.spotlights;
            let searchlight = spotlights.iter().find(|light| light.source.y > 0.0);
            (spotlights.len(), searchlight.map(|light| light.at))
        })
    };
    assert_eq!([lights(0, false)[0], lights(40, false)[0]], [(0, None), (3, None)]);
    let ([hot, later], [still, still_later]) = (lights(70, false), lights(70, true));
    assert!(hot.1.is_some() && hot != later && still == still_later);
}

#[test]
fn the_wall_goes_at_eight_minutes_to_four_in_sight_and_in_sound() {
    let content = Content::built_in();
    let setup = Agency { chapter: 7, ..Agency::new(content, 1) }.setup(content, 1);
    let (mut setup, goes) = (setup.clone(), setup.wall_goes().unwrap());
    assert_eq!(setup.time_at(goes + 1).to_string(), "03:52");
    (setup.rules.heat.lost, setup.rules.heat.lost_priority) = (0, 0);
    let tape = Bot::Idle.play(setup.into()).tape;
    let mut player = Player::of(staging::replay(content, tape, goes - 1));
    let water = |player: &mut Player| player.game.frame(player.viewport).0.scene.surge;
    assert!(
        water(&mut player).is_none()
            && player.game.take_output().cues.into_iter().all(|it| !it.clip.contains("breach"))
    );
    player.wait(2);
    assert!(player.game.take_output().cues.into_iter().any(|cue| cue.clip == "effects/breach"));
    player.wait(seconds(8));
    assert!(player.sees("THE SEA WALL HAS GONE"));
    let height = water(&mut player).unwrap().height;
    let scenery = player.game.frame(player.viewport).0.scene.scenery.clone();
    let chalk = scenery.buildings.iter().map(|house| house.chalk).fold(0.0, f32::max);
    assert!((chalk - 0.2..chalk).contains(&height));
}

#[test]
fn a_scene_that_was_heard_stays_in_the_case_file_when_its_speakers_are_let_go() {
    let mut player = Player::on_the_morning_before(5);
    player.pick_any_gains();
    let scenes = |player: &mut Player| {
        player.click_each(&["CASE FILE", "EVIDENCE"]);
        let labels = player.labels().into_iter().map(|(label, _)| label);
        labels.filter(|label| label.get(1..5) == Some(" · ")).collect::<Vec<_>>()
    };
    let heard = scenes(&mut player);
    player.click("CLOSE");
    player.game.profile.change_campaign(|save| drop(save.agency.staff.drain(..3)));
    player.wait(1);
    assert!(heard.len() > 3 && scenes(&mut player) == heard);
    for scene in heard {
        player.click_each(&[&scene, "SKIP"]);
    }
}

#[test]
fn a_night_that_was_missed_stays_in_the_case_file_after_carry_on() {
    let mut player = Player::tall(Player::at_the_title(2).game);
    player.click("NEW CAMPAIGN");
    let setup = player.take_the_desk();
    player.work_the_night(setup, Bot::Idle, &[]);
    player.click_each(&["CARRY ON AND REPEAT", "CASE FILE"]);
    assert!(player.sees("Kindly be out by Sunday") && !player.sees("NIGHT 1 · SUNRISE"));
    player.click("Dombek");
    assert!(player.sees("carrying out my stove") && player.sees("Not closed."));
}

#[test]
fn a_choice_that_was_open_is_put_again_after_a_reload_and_one_that_was_heard_is_not() {
    for (screen, is_put_again) in [("choice", true), ("two-callers", false)] {
        let mut player = staged(screen);
        player.game.carry_out(Transition::Open(Route::Title));
        player.game.carry_out(Transition::Open(Route::Continue));
        player.click("RESUME");
        player.wait(1);
        assert_eq!(player.sees("BACK TO THE DESK"), is_put_again);
    }
}

#[test]
fn the_side_of_a_choice_that_was_given_up_is_not_called_unanswered() {
    let content = Content::built_in();
    let setup = rules::sim::bots::reference(content, 6, 1).unwrap().setup(content, 1);
    let tape = Bot::Planner.play(setup.into()).tape;
    let length = tape.end.0;
    let mut player = Player::of(staging::replay(content, tape, length + seconds(5)));
    assert!(player.sees("1 let go by choice"));
    player.assert_tidy();
}

#[test]
fn a_caption_bears_the_name_that_a_mod_has_given() {
    let mut setup = first_night(1);
    for operative in &mut setup.roster {
        operative.name = "Zoë Ng".into();
    }
    let tape = Bot::Steady.play(setup.into()).tape;
    let mut player = Player::of(staging::replay(Content::built_in(), tape, 0));
    let is_captioned = (0..60).any(|_| {
        player.wait(seconds(1));
        player.sees("ZOË NG")
    });
    assert!(is_captioned);
}
