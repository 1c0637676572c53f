//! Previews, standing orders, the coach, the debrief and the wire, through their screens.

use rules::content::{Assist, Difficulty};
use rules::sim::bots::Bot;
use rules::sim::night_code::Code;

use super::controls::tail_job;
use super::*;

#[test]
fn a_row_says_what_would_happen() {
    let mut setup = first_night(1);
    setup.templates.truncate(1);
    setup.roster.truncate(3);
    let mut player = Player::at_the_desk(setup);
    player.wait(seconds(4));
    player.click("Tail Subject");
    assert!(["CLEAN $180", "heat −3", "There in "].iter().all(|words| player.sees(words)));
    assert!(!player.sees("free again"));
    player.hover("Ida Pruitt");
    assert!(player.sees("Pruitt is free again in "));
}

#[test]
fn clicking_someone_busy_books_them_and_that_can_be_cancelled() {
    let mut setup = first_night(1);
    setup.templates.truncate(1);
    setup.templates[0].timer_s = 300;
    let mut player = Player::at_the_desk(setup);
    player.wait(seconds(22));
    for call in ["1", "2"] {
        player.strike(call);
        player.click("Ida Pruitt");
    }
    assert!(
        player.sees("Next: Tail Subject")
            && player.sees("Pruitt is booked")
            && !player.sees("WHO TAKES")
    );
    player.click("CANCEL");
    assert!(!player.sees("is booked"));
    let (call, operative) = (2, 0);
    assert_eq!(
        player.orders_on_quitting()[1..],
        [Order::Book { call, operative }, Order::Unbook { operative }]
    );
}

#[test]
fn the_first_call_of_a_campaign_waits_to_be_taught() {
    let mut player = Player::at_the_title(1);
    player.click("NEW CAMPAIGN");
    player.click("TAKE THE DESK");
    player.wait(seconds(300));
    assert!(player.sees("STEP 1 OF 2") && player.sees("19:03"));
    player.strike("1");
    let advice =
        player.labels().into_iter().map(|it| it.0).find(|it| it.starts_with("Lit rows")).unwrap();
    player.strike(
        ["Z", "X", "C", "V", "B", "N"]
            .into_iter()
            .find(|key| advice.ends_with(&format!("press {key}.")))
            .unwrap(),
    );
    player.wait(seconds(15));
    assert!(player.sees("19:21") && !player.sees("THAT IS THE JOB"));
}

#[test]
fn a_hopeless_night_says_so_in_the_briefing() {
    let mut player = staged("store");
    player.game.profile.change_campaign(|save| save.agency.staff.truncate(4));
    player.click("TO THE BRIEFING");
    assert!(player.sees("Trying tonight's calls"));
    player.wait(seconds(10));
    assert!(player.sees("Bad: careful play missed") && player.sees("would help most"));
}

#[test]
fn the_debrief_scrubs_and_taking_over_changes_nothing_in_the_campaign() {
    let mut player = staged("debrief");
    let save = player.save().clone();
    assert!(player.sees("By sunrise:"));
    let middle = player.game.ui.pointer.center_of("scrub".into()).unwrap();
    player.click_at(middle);
    let time = player
        .labels()
        .into_iter()
        .map(|it| it.0)
        .find(|it| it.len() == 5 && it.contains(':'))
        .unwrap();
    assert!(time.starts_with("23:"), "{time}");
    player.click("TAKE OVER HERE");
    player.wait(seconds(5));
    assert!(player.sees(&time) && player.sees("PRACTICE") && player.sees("ON HOLD"));
    player.press(KeyAction::Pause);
    player.wait(seconds(400));
    player.click("BACK TO THE REAL NIGHT");
    assert!(player.sees("CARRY ON AND REPEAT") && *player.save() == save);
}

#[test]
fn the_wire_ignores_difficulty_and_keeps_its_own_scores_with_their_assists() {
    let mut player = Player::tall(Player::at_the_title(1).game);
    player.set(|it| (it.difficulty, it.speed_pct) = (Difficulty::Easy, 50));
    player.click("TONIGHT'S WIRE");
    player.click("TAKE THE DESK");
    let code = Code::wire(19_741_103);
    let take = dollars(code.setup().chapter.target.unwrap().take);
    assert!(player.sees(&format!("Take {take}, and end")) && player.sees("WOUNDS"));
    player.click("START THE NIGHT");
    player.wait(1);
    player.strike("H");
    assert!(player.sees("Heat rises by 8, or by 14"));
    player.click("BACK");
    player.set(|it| it.speed_pct = 100);
    player.work_the_night(code.setup(), Bot::Steady, &[]);
    assert!(player.sees("points: your best") && player.sees(&code.to_string()));
    assert_eq!(player.game.profile.records().night(code)[0].assists, [Assist::Slowed].into());
    player.click("BACK");
    assert!(player.sees("BEST SCORES") && player.sees("slowed"));
}

#[test]
fn a_typed_code_opens_its_night_and_a_mistyped_one_is_explained() {
    let mut player = Player::at_the_title(1);
    player.click("TONIGHT'S WIRE");
    let code = Code::new(4, 77).to_string();
    for letter in code.chars().chain(['W']) {
        player.game.handle(Event::Input(Input::Bindable {
            name: KeyName("W"),
            letter: Some(letter),
            down: true,
        }));
    }
    player.press(KeyAction::Confirm);
    assert!(player.sees("does not check out"));
    player.press(KeyAction::Erase);
    player.press(KeyAction::Confirm);
    assert!(player.sees("High Water") && player.sees(&code));
}

#[test]
fn the_rules_are_a_key_away_and_hold_the_night() {
    let (mut player, ..) = tail_job();
    player.strike("H");
    player.wait(seconds(60));
    assert!(player.sees("POLICE HEAT"));
    player.strike("H");
    assert!(player.sees("19:04") && !player.sees("POLICE HEAT"));
}

#[test]
fn a_wire_night_that_is_left_can_be_taken_up_again() {
    let mut player = Player::at_the_title(1);
    ["TONIGHT'S WIRE", "TAKE THE DESK", "START THE NIGHT"]
        .into_iter()
        .for_each(|label| player.click(label));
    player.wait(seconds(50));
    [
        "PAUSE",
        "SAVE AND LEAVE",
        "TONIGHT'S WIRE",
        "START OVER",
        "KEEP MY UNFINISHED NIGHT",
        "RESUME",
    ]
    .into_iter()
    .for_each(|label| player.click(label));
    player.wait(1);
    assert!(player.sees("PAUSED AT 20:00"));
}

#[test]
fn practice_can_be_left_early_for_the_real_sunrise() {
    let mut player = staged("debrief");
    ["TAKE OVER HERE", "PAUSE", "BACK TO THE REAL NIGHT"]
        .into_iter()
        .for_each(|it| player.click(it));
    assert!(player.sees("CARRY ON AND REPEAT"));
}

#[test]
fn a_slow_frame_runs_no_more_of_a_search_than_an_ordinary_one() {
    let frames_to_a_verdict = |frame: Duration| {
        let mut player = staged("store");
        player.click("TO THE BRIEFING");
        let mut is_searching = || {
            player.game.advance(frame);
            player.sees("Trying tonight's calls")
        };
        (1..).find(|_| !is_searching()).unwrap()
    };
    let [ordinary, slow] = [34, 250].map(|ms| frames_to_a_verdict(Duration::from_millis(ms)));
    assert!(slow == ordinary && slow >= 5, "{ordinary} {slow}");
}

#[test]
fn azertys_digits_type_a_code() {
    let mut player = Player::at_the_title(1);
    player.click("TONIGHT'S WIRE");
    for (name, letter) in [("6", '-'), ("Q", 'a'), ("6", '-')] {
        player.game.handle(Event::Input(Input::Bindable {
            name: KeyName(name),
            letter: Some(letter),
            down: true,
        }));
    }
    assert!(player.sees("6A6"));
}

#[test]
fn practice_from_a_code_ignores_the_difficulty_and_keeps_nothing() {
    let (content, code) = (Content::built_in(), Code::new(2, 7));
    let route = Route::NewNight(code.setup().into(), NightMode::Practice(Some(code)));
    let mut player =
        Player::tall(Game::new(content.clone(), Profile::in_memory(content, 1), route));
    player.set(|it| it.difficulty = Difficulty::Easy);
    let night = player.work_the_night(code.setup(), Bot::Steady, &[]);
    assert!(player.sees(&code.to_string()) && player.sees("points") && !player.sees("your best"));
    assert_eq!(player.tapes()[0].end.1, night.hash());
    assert_eq!(player.game.profile.records().night(code), []);
}

#[test]
fn a_night_from_a_code_leaves_tonights_unfinished_night_alone() {
    let mut player = Player::at_the_title(1);
    ["TONIGHT'S WIRE", "TAKE THE DESK", "START THE NIGHT"]
        .into_iter()
        .for_each(|label| player.click(label));
    player.wait(seconds(50));
    ["PAUSE", "SAVE AND LEAVE", "TONIGHT'S WIRE"].into_iter().for_each(|label| player.click(label));
    player.game.handle(Event::Pasted(Code::new(4, 77).to_string()));
    player.click("WORK THAT NIGHT");
    player.click("START THE NIGHT");
    player.wait(seconds(100));
    for (way_back, time) in [("RESUME", "PAUSED AT 20:00"), ("GO ON", "PAUSED AT 21:00")] {
        player.game.interrupt();
        ["SAVE AND LEAVE", "TONIGHT'S WIRE", way_back].into_iter().for_each(|it| player.click(it));
        player.wait(1);
        assert!(player.sees(time), "{time}");
        // It is then the later of the two, and the other has the lowest GO ON.
        player.click("RESUME");
        player.wait(1);
    }
}

#[test]
fn an_unfinished_night_is_listed_and_takes_two_clicks_to_delete() {
    let mut player = Player::at_the_title(1);
    player.click_each(&["TONIGHT'S WIRE", "TAKE THE DESK", "TITLE", "TONIGHT'S WIRE"]);
    assert!(!player.sees("LEFT UNFINISHED"));
    player.click_each(&["TAKE THE DESK", "START THE NIGHT"]);
    player.wait(seconds(5));
    player.click_each(&["PAUSE", "SAVE AND LEAVE", "TONIGHT'S WIRE", "DELETE", "KEEP", "DELETE"]);
    player.assert_tidy();
    assert_eq!(player.game.profile.unfinished_nights().len(), 1);
    player.click("YES, DELETE");
    assert!(player.game.profile.unfinished_nights().is_empty() && player.sees("TAKE THE DESK"));
}
