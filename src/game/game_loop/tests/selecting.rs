//! The desk shows what matters at any size, and takes an order from either end.

use rules::sim::bots::{Bot, first_lesson};
use rules::sim::dispatch::Grade;

use super::controls::tail_job;
use super::*;
use crate::hud::map::{beacon_id, dot_id};
use crate::scene::markers::{DOT_RADIUS, HEAD_RADIUS, Map};

const SEND_PRUITT: Order = Order::Send { call: 1, operative: 0, long_shot: false };

fn on_a_small_laptop(mut player: Player, interface_pct: u32) -> Player {
    player.viewport = Viewport::new([1366, 768], 1.0);
    player.set(|it| it.interface_pct = interface_pct);
    player.labels();
    player
}

#[test]
fn an_order_can_start_from_the_operative_by_row_dot_or_key() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.click("Ida Pruitt"),
        |player| {
            player.labels();
            player.click_at(player.game.ui.pointer.center_of(dot_id(0)).unwrap());
        },
        |player| player.strike("Z"),
    ];
    for choose in ways {
        let (mut player, ..) = tail_job();
        choose(&mut player);
        assert!(player.sees("WHICH FOR PRUITT?") && player.sees("CLEAN") && player.sees("heat −3"));
        player.click("Tail Subject");
        assert!(!player.sees("WHICH FOR"));
        assert_eq!(player.orders_on_quitting(), [SEND_PRUITT]);
    }
}

#[test]
fn a_right_click_drops_either_selection() {
    let (mut player, ..) = tail_job();
    for (label, question) in [("Tail Subject", "WHO TAKES"), ("Ida Pruitt", "WHICH FOR")] {
        player.click(label);
        assert!(player.sees(question));
        player.game.handle(Event::Input(Input::OtherButton));
        assert!(!player.sees(question) && !player.sees("RESUME"));
    }
}

#[test]
fn nobody_is_offered_or_sent_who_cannot_arrive() {
    let (mut player, night, call) = tail_job();
    player.click("Tail Subject");
    player.wait(call.deadline - night.now - seconds(2));
    assert!(player.sees("Can't arrive in time") && !player.sees("anyway"));
    player.click("Ida Pruitt");
    player
        .game
        .handle(Event::Input(Input::Modifiers(Modifiers { shift: true, ..Modifiers::default() })));
    player.click("Gus Hruska");
    assert_eq!(player.orders_on_quitting(), []);
}

#[test]
fn the_callout_stays_with_the_selection_whatever_is_hovered() {
    let (mut player, night, first) = tail_job();
    player.wait(seconds(20));
    player.strike("1");
    player.labels();
    player
        .game
        .handle(Event::Input(Input::Pointer(player.game.ui.pointer.center_of(beacon_id(2)))));
    player.wait(seconds(1));
    let (blocks, district) = (night.blocks_to(&first), night.district(&first).name());
    assert!(player.sees(&format!("{blocks} blocks off, in {district}")));
}

#[test]
fn a_beacon_bears_its_cards_key() {
    let (mut player, ..) = tail_job();
    player.labels();
    let head = player.game.ui.pointer.center_of(beacon_id(1)).unwrap();
    let near = player.labels().into_iter().filter(|it| it.1.center().distance(head) < 40.0);
    assert_eq!(near.map(|it| it.0).collect::<Vec<_>>(), ["1"]);
}

#[test]
fn no_beacon_hides_an_operative_who_is_at_hq() {
    let mut player = on_a_small_laptop(tail_job().0, 100);
    let scene = &player.game.frame(player.viewport).0.scene;
    let (camera, palette) = (scene.camera, scene.palette);
    for seed in 1..=10 {
        Bot::Careless.play_until(first_night(seed).into(), |night, _| {
            let map = Map { night, camera, palette, selected: None };
            for who in
                night.everyone().filter(|&who| night.now % 60 == 0 && !night.duties[who].is_out())
            {
                let gaps = night.open.iter().map(|call| map.head(call).distance(map.dot(who)));
                assert!(gaps.fold(f32::MAX, f32::min) > HEAD_RADIUS + DOT_RADIUS, "seed {seed}");
            }
            false
        });
    }
}

#[test]
fn the_whole_roster_is_in_view_at_every_interface_size() {
    for (stage, interface_pct) in [("long-night", 125), ("long-night", 150), ("dispatch", 200)] {
        let mut player = on_a_small_laptop(staged(stage), interface_pct);
        let labels = player.labels();
        let roster: Vec<_> = labels.iter().skip_while(|it| it.0 != "ROSTER").collect();
        for operative in &player.night().unwrap().setup.roster {
            let surname = operative.surname();
            assert!(roster.iter().any(|it| it.0.ends_with(surname)), "{interface_pct} {surname}");
        }
    }
}

#[test]
fn every_waiting_call_is_in_view_or_counted_on_a_sign() {
    for (interface_pct, needs_a_sign) in [(100, false), (125, true), (200, true)] {
        let mut player = on_a_small_laptop(super::layout::crowded(), interface_pct);
        let labels: Vec<_> = player.labels().into_iter().map(|it| it.0).collect();
        let queue = labels.iter().skip_while(|it| *it != "CALLS").take_while(|it| *it != "NEXT »");
        let timers = queue.filter(|it| it.len() == 4 && it.as_bytes()[1] == b':').count();
        let sign = labels.iter().find(|it| it.contains(" more "));
        let hidden = sign.map_or(0, |it| it.split(' ').next().unwrap().parse().unwrap());
        assert!((12..=13).contains(&(timers + hidden)), "{interface_pct}: {timers} {hidden}");
        assert_eq!(sign.is_some(), needs_a_sign, "{interface_pct}");
        if let Some(sign) = sign {
            let at = player.find(sign) * player.game.magnification;
            player.click_at(at);
            assert!(player.sees("WHO TAKES"));
        }
    }
}

#[test]
fn the_speed_has_buttons_and_the_quiet_end_of_a_night_can_be_skipped() {
    let mut player = Player::at_the_desk(first_night(1));
    player.click("+");
    assert!(player.sees("1.5×") && player.stored_settings().speed_pct == 100);
    player.click("−");

    let is_quiet = |night: &Night, _: &[_]| night.has_nothing_left_to_decide();
    let played = Bot::Steady.play_until(first_night(1).into(), is_quiet);
    assert!(played.night.finish.is_none() && !player.sees("TO SUNRISE"));
    player.game.carry_out(crate::screens::Transition::Open(Route::TakeOver(
        played.tape,
        NightMode::Practice(None),
    )));
    player.game.take_output();
    player.click("TO SUNRISE");
    player.wait(seconds(4));
    assert!(player.sees("TARGET MET"));
    assert_eq!(player.tapes()[0].end.1, Bot::Steady.play(first_night(1).into()).night.hash());
}

#[test]
fn the_tutorial_names_someone_clean_and_spares_whom_the_next_call_needs() {
    let mut spared = 0;
    for seed in 1..=400 {
        let mut night = Night::new(first_night(seed).into());
        while night.open.is_empty() {
            night.step(&mut Vec::new());
        }
        let (call, named) = (night.open[0], first_lesson(&night).unwrap());
        let job = |who| night.assess(&call, who).job;
        assert_eq!(job(named).grade, Grade::Clean);
        let mut later = night.clone();
        while later.open.len() < 2 {
            later.step(&mut Vec::new());
        }
        let able = later.everyone().filter(|&who| later.assess(&later.open[1], who).qualifies());
        let has_a_choice =
            night.everyone().any(|who| who != named && job(who).grade == Grade::Clean);
        if let [only] = able.collect::<Vec<_>>()[..]
            && has_a_choice
            && job(only).grade == Grade::Clean
        {
            assert_ne!(named, only, "seed {seed}");
            spared += 1;
        }
    }
    assert!(spared > 0);
}

#[test]
fn the_tutorial_goes_on_to_recall_speed_and_booking() {
    let mut player = Player::at_the_title(1);
    player.click("NEW CAMPAIGN");
    assert!(player.sees("Rent and wages take $3,500 at sunrise."));
    player.click("TAKE THE DESK");
    player.wait(seconds(30));
    ["PAUSE", "SAVE AND LEAVE", "CONTINUE · NIGHT 1", "RESUME"]
        .into_iter()
        .for_each(|it| player.click(it));
    assert!(player.sees("STEP 1 OF 2"));

    let mut told = std::collections::BTreeSet::new();
    for row in ["Z", "X", "C", "V", "B", "N"].into_iter().cycle().take(80) {
        let newest = player.night().and_then(|night| night.waiting().last().copied());
        if let Some(call) = newest {
            player.use_widget(crate::hud::map::card_id(call.id));
        }
        player.wait(seconds(3));
        player.strike(row);
        player.game.handle(Event::Input(Input::OtherButton));
        told.extend(
            ["RECALL turns them", "own pace", "edged in blue"]
                .into_iter()
                .filter(|it| player.sees(it)),
        );
    }
    assert_eq!(told.len(), 3, "{told:?}");
}

#[test]
fn a_lesson_points_out_the_changed_order_and_goes_back_to_the_debrief() {
    let mut player = staged("lesson");
    assert!(player.sees("THE CHANGED ORDER") && player.sees("On the night, "));
    player.click("BACK TO THE DEBRIEF");
    player.click("WATCH IT PLAY OUT");
    let mut has_said_so = false;
    while !player.sees("With hindsight") {
        has_said_so |= player.sees("This time it closed");
        player.wait(seconds(2));
    }
    assert!(has_said_so);
}
