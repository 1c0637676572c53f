//! The run, through its screens.

use rules::content::RUN_NIGHTS;
use rules::sim::bots::Bot;
use rules::sim::dispatch::{Call, Mark};
use rules::sim::run::{Fate, Run, RunCode, Stage};

use super::*;
use crate::hud::map::card_id;
use crate::output::ServiceRequest;

impl Player {
    fn run(&self) -> &Run {
        &self.game.profile.run().unwrap().run
    }

    /// From the draft to the desk.
    fn take_the_first_of_each(&mut self) {
        self.assert_tidy();
        self.use_widget(("take", 0));
        while self.sees("Trying it with your crew") {
            self.wait(10);
        }
        self.assert_tidy();
        self.use_widget(("sign", 0));
    }

    /// The rest of the night goes as `bot` would play it, and its sunrise is accepted.
    fn hand_the_night_to(&mut self, bot: Bot) {
        let tape = bot.play(self.night().unwrap().setup.clone()).tape;
        self.game.carry_out(Transition::Open(Route::TakeOver(tape, NightMode::Run)));
        self.wait(seconds(4));
        assert!(!self.sees("RETRY"));
        self.assert_tidy();
        self.click("CONTINUE");
    }
}

fn at_the_first_draft() -> Player {
    let mut player = Player::at_the_title(1);
    player.click("THE RUN");
    assert!(player.sees("New to the desk?") && player.sees("Vice Squad"));
    player.click("BEGIN");
    player
}

fn with_tricks() -> Player {
    let rules = ["Please Hold", "The Competition", "The Marker", "Night Cab"];
    let is_busy = |night: &Night| {
        night.heat > 0
            && night.waiting().filter(|it| !it.is_an_envelope() && !night.is_taken_on(it)).count()
                >= 2
    };
    Player::tall(staging::runs::desk(Content::built_in(), rules, is_busy).0)
}

#[test]
fn a_run_is_won_from_the_title_to_its_front_page_and_opens_more() {
    let mut player = at_the_first_draft();
    for night in 1..=RUN_NIGHTS {
        assert!(player.sees(&format!("NIGHT {night} OF 6")));
        assert_eq!(player.sees("LAST NIGHT, WITH THE SAME ORDERS"), night > 1);
        player.take_the_first_of_each();
        player.hand_the_night_to(Bot::Planner);
    }
    assert_eq!(player.run().fate(), Some(Fate::Won));
    assert!(player.sees("BEATS VICE SQUAD") && player.sees("A new crew: Outskirts."));
    player.game.take_output();
    player.click("COPY A LINE");
    let requests = player.game.take_output().requests;
    let [Request::Service(ServiceRequest::CopyLine { words, code })] = &requests[..] else {
        panic!("{requests:?}")
    };
    assert!(words.contains(&player.run().rules[5].name) && code.parse() == Ok(player.run().code));
    player.click("ANOTHER RUN");
    assert!(
        player.sees("RANK 2") && player.sees("The Scanlons") && !player.sees("New to the desk?")
    );
    player.click_each(&["LEDGER", "Beat Vice Squad."]);
    assert!(player.sees("BEATS VICE SQUAD"));
}

#[test]
fn three_misses_end_it_and_open_nothing() {
    let mut player = at_the_first_draft();
    for _ in 0..3 {
        player.take_the_first_of_each();
        player.hand_the_night_to(Bot::Idle);
    }
    assert!(player.sees("Struck out on night 3.") && !player.sees("NOW OPEN"));
    player.click_each(&["ANOTHER RUN", "Outskirts", "BEGIN"]);
    assert!(player.sees("Beat Vice Squad.") && player.run().fate().is_some());
}

#[test]
fn a_night_that_is_left_is_taken_up_where_it_was_and_no_new_run_replaces_it_unasked() {
    let mut player = at_the_first_draft();
    player.take_the_first_of_each();
    player.wait(seconds(20));
    let hash = player.night().unwrap().hash();
    player.click_each(&[
        "PAUSE",
        "RULES AND CREW",
        "BACK",
        "SAVE AND LEAVE",
        "THE RUN",
        "BEGIN",
        "KEEP IT",
    ]);
    player.click_each(&["GO ON · NIGHT 1 OF 6", "RESUME"]);
    assert_eq!(player.night().unwrap().hash(), hash);
}

#[test]
fn a_contract_cannot_be_signed_unproved_and_spending_proves_them_again() {
    let mut player = staged("run-draft");
    player.game.profile.change_run(|save| (save.run.heat, save.run.cash) = (20, 1_000));
    player.use_widget(("take", 0));
    player.click("SIGN");
    assert_eq!(player.run().stage, Stage::Contracts);
    player.wait(seconds(8));
    assert!(!player.sees("Trying it"));
    player.click("LIE LOW: HEAT −5 · $250");
    assert!(player.sees("Trying it") && (player.run().heat, player.run().cash) == (15, 750));
}

#[test]
fn a_code_deals_its_run_whatever_has_been_opened() {
    let code = RunCode::with_every_card(Content::built_in(), u64::MAX, Some(4), 9);
    let mut player = Player::at_the_title(1);
    player.click("TONIGHT'S WIRE");
    player.game.handle(Event::Pasted(format!("Night Shift, rank 9: try {code}")));
    player.click_each(&["WORK THAT NIGHT", "BEGIN"]);
    assert_eq!(player.run().code, code);
}

#[test]
fn tricks_are_played_by_pointer_in_either_order_and_by_keys_and_can_be_undone() {
    let mut player = with_tricks();
    player.wait(20);
    player.set(|settings| settings.paused_orders = true);
    player.click("HOLD");
    let night = player.night().unwrap().clone();
    let mut calls = night.waiting().filter(|it| !it.is_an_envelope() && !night.is_taken_on(it));
    let [one, other] = [(); 2].map(|()| calls.next().unwrap().id);
    player.use_widget(("house", 0));
    assert!(player.sees("Stall which call?"));
    player.use_widget(card_id(one));
    player.use_widget(card_id(other));
    player.use_widget(("house", 1));
    assert!(player.sees("SOLD"));
    player.click("UNDO");
    assert!(player.night().unwrap().call(other).is_some());
    for _ in 0..3 {
        player.press(KeyAction::Trick);
    }
    player.press(KeyAction::Confirm);
    let orders = player.orders_on_quitting();
    let played =
        [(0, Mark::Call(one)), (2, Mark::Nothing)].map(|(card, on)| Order::Trick { card, on });
    assert!(orders.ends_with(&played), "{orders:?}");
}

#[test]
fn a_trick_in_hand_shows_on_each_card_what_it_then_does() {
    fn is_open(night: &Night, call: &Call) -> bool {
        !call.is_an_envelope() && !night.is_taken_on(call)
    }
    let rules = ["The Competition", "Hard Bargain", "Good Name", "Night Cab"];
    let is_ready = |night: &Night| {
        night.clean_streak() >= 2 && night.waiting().any(|call| is_open(night, call))
    };
    let mut player = Player::tall(staging::runs::desk(Content::built_in(), rules, is_ready).0);
    player.wait(20);
    let night = player.night().unwrap().clone();
    let call = *night.waiting().find(|call| is_open(&night, call)).unwrap();
    assert!(player.sees(&format!("{} CLEAN", night.clean_streak())));

    player.use_widget(("house", 1));
    let offers = player.labels();
    player.use_widget(card_id(call.id));
    let pay = dollars(player.night().unwrap().base_pay(&call));
    assert!(offers.iter().any(|it| it.0 == format!("Would pay {pay}")), "{pay} {offers:?}");

    player.use_widget(("house", 0));
    let offers = player.labels();
    let take = player.night().unwrap().tally().take;
    player.use_widget(card_id(call.id));
    let price = dollars(player.night().unwrap().tally().take - take);
    assert!(offers.iter().any(|it| it.0 == format!("Sells for {price}")), "{price} {offers:?}");
}

#[test]
fn an_order_names_its_rules_and_a_close_shows_each_taking_its_turn() {
    assert!(staged("run-desk").sees("Tip-Off: pay ×1.15, drive ×0.7"));
    let mut player = staged("run-close");
    assert!(player.sees("×1.35") && player.sees("Plain Cars"));
}

#[test]
fn a_run_is_never_hard() {
    let mut player = at_the_first_draft();
    player.set(|settings| settings.difficulty = Difficulty::Hard);
    player.take_the_first_of_each();
    player.wait(2);
    assert_eq!(player.night().unwrap().leeway, rules::content::Leeway::NORMAL);
}
