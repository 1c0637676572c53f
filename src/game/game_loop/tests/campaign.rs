use rules::content::CHAPTERS;
use rules::sim::bots::{Bot, Shopper};
use rules::sim::campaign::Purchase;
use rules::sim::samples::story_paths;

use super::*;

impl Player {
    fn tonight(&self) -> Setup {
        self.save().agency.setup(Content::built_in(), self.save().agency.night_seed())
    }

    fn click_widget(&mut self, id: impl Into<WidgetId>) {
        self.labels();
        let id = id.into();
        self.click_at(self.game.ui.pointer.center_of(id).unwrap_or_else(|| panic!("no {id:?}")));
    }

    /// Presses this button at sunrise, and skips the scenes that follow.
    pub(super) fn accept_the_night(&mut self, label: &str) {
        self.click(label);
        while self.sees("GO ON") {
            self.assert_tidy();
            self.click("SKIP");
        }
    }

    /// The first of each level's offers.
    pub(super) fn pick_any_gains(&mut self) {
        self.wait(1);
        while self.sees("has picked something up") {
            self.click_widget(("level", 0));
            self.wait(1);
        }
    }

    /// Buys what a bot would.
    pub(super) fn shop(&mut self) {
        let content = Content::built_in();
        let mut wanted = self.save().agency.clone();
        for purchase in Shopper::new(&mut wanted, content).shop() {
            self.wait(1);
            let agency = self.save().agency.clone();
            if let Purchase::Radio(who) | Purchase::Gear(who, _) | Purchase::Train(who, _) =
                purchase
            {
                self.click(&agency.staff[who].operative.name);
            }
            match purchase {
                Purchase::Hire(_) => self.click("READ THE RÉSUMÉS"),
                Purchase::Gear(_, skill) | Purchase::Train(_, skill) => {
                    self.click_widget(("skill", skill as usize))
                }
                _ => {}
            }
            self.click_widget(crate::screens::button_for(purchase));
            self.assert_tidy();
        }
        assert_eq!(self.save().agency, wanted);
        self.click("TO THE BRIEFING");
    }

    /// From the briefing to the ending, never sending anyone to the story calls in `snubbed`.
    fn finish_campaign(&mut self, snubbed: &[&str]) {
        while self.save().phase != Phase::Ended {
            assert!(self.save().agency.nights_worked < 20, "the campaign drags on");
            if self.sees("TO THE BRIEFING") {
                self.shop();
            }
            self.assert_tidy();
            let setup = self.take_the_desk();
            let night = self.work_the_night(setup, Bot::Planner, snubbed);
            self.assert_tidy();
            self.accept_the_night(if night.tally().met {
                "CONTINUE"
            } else {
                "CARRY ON AND REPEAT"
            });
        }
    }

    pub(super) fn on_the_morning_before(chapter: usize) -> Self {
        let content = Content::built_in();
        let mut player =
            Self::tall(staging::title(content, staging::before_chapter(content, chapter)));
        player.click(&format!("CONTINUE · NIGHT {}", chapter.min(CHAPTERS)));
        player
    }
}

#[test]
fn a_campaign_is_played_from_the_title_to_an_ending() {
    let mut player = Player::tall(Player::at_the_title(3).game);
    player.click("NEW CAMPAIGN");
    player.finish_campaign(&[]);
    player.find(&player.save().agency.ending(Content::built_in()).title);
    player.click("AFTERWARDS");
    player.find("The back room");

    player.click("SCORES");
    assert!(player.sees(" got out"));
    player.click("WATCH");
    assert!(player.sees("NIGHT 7 · REPLAY"));
}

#[test]
fn each_ending_is_reached_by_how_the_last_story_calls_go() {
    for (snubbed, ending) in [
        (&[][..], "Nobody Came In"),
        (&["press"], "The Typist Did It"),
        (&["siren"], "The Inquest"),
        (&["press", "address"], "Act of God"),
    ] {
        let mut player = Player::on_the_morning_before(7);
        player.game.profile.change_campaign(|save| {
            save.agency.deeds.extend(["bills", "tape", "convoy"].map(String::from));
            // Any of them will do for either side of the last choice.
            for member in &mut save.agency.staff {
                member.operative.skills[rules::content::Skill::Negotiation] = 3;
            }
        });
        player.finish_campaign(snubbed);
        assert!(player.sees(ending), "{ending}: {:?}", player.save().agency.deeds);
    }
}

#[test]
fn a_miss_can_be_retried_for_nothing_or_carried_on_from() {
    let mut player = Player::on_the_morning_before(2);
    player.shop();
    let (dusk, setup) = (player.save().agency.clone(), player.take_the_desk());
    player.work_the_night(setup.clone(), Bot::Idle, &[]);
    player.click("RETRY");
    player.work_the_night(setup.clone(), Bot::Idle, &[]);
    assert!(player.tapes().iter().all(|tape| *tape.setup == setup));
    assert_eq!(player.save().agency, dusk);

    player.click("CARRY ON AND REPEAT");
    assert!(player.sees("BEFORE NIGHT 2") && player.sees("ON NOTICE"));
    assert!(player.tonight().heat == 70 && player.tonight().seed != setup.seed);
}

#[test]
fn replaying_a_chapter_leaves_the_campaign_alone() {
    let mut player = Player::on_the_morning_before(4);
    player.shop();
    let before = player.save().clone();
    player.click("BACK");
    player.click("CHAPTERS");
    player.click("Lights Out");
    assert!(player.sees("LOCKED"));
    player.click("Long Hours");
    player.wait(1);
    let setup = Setup::clone(&player.save().replay.as_ref().unwrap().setup);
    assert_eq!(setup, before.checkpoint(2).unwrap().setup(Content::built_in(), setup.seed));
    player.wait(seconds(400));
    player.click("BACK");
    assert_eq!(*player.save(), before);
}

#[test]
fn an_unfinished_replay_is_ended_only_if_the_player_says_so() {
    let mut player = Player::on_the_morning_before(4);
    player.pick_any_gains();
    player.click_each(&["CHAPTERS", "Long Hours"]);
    player.wait(seconds(5));
    player.game.carry_out(Transition::Open(Route::Chapters));
    for (answer, chapter) in [("KEEP IT", 2), ("END IT", 1)] {
        player.click_each(&["The Night Desk", answer]);
        player.wait(1);
        assert_eq!(player.save().replay.as_ref().unwrap().setup.number, chapter);
    }
}

#[test]
fn overhead_that_a_miss_leaves_unpaid_is_named_until_it_is_due() {
    let mut player = Player::at_the_title(1);
    player.viewport = Viewport::new([1440, 2400], 1.0);
    player.click("NEW CAMPAIGN");
    let setup = player.take_the_desk();
    player.work_the_night(setup, Bot::Idle, &[]);
    assert!(player.sees("$3,500 of overhead still owed"));
    player.click("CARRY ON AND REPEAT");
    assert!(
        player.sees("Unpaid, due at sunrise") && player.sees("Unpaid rent and wages take $3,500")
    );
}

#[test]
fn training_is_advised_only_once_it_is_open() {
    for (chapter, is_open) in [(4, false), (5, true)] {
        let mut player = Player::on_the_morning_before(chapter);
        player.pick_any_gains();
        assert!(player.sees("expert with gear"));
        assert_eq!(player.sees("or training"), is_open);
    }
}

#[test]
fn undo_never_reopens_a_level() {
    let mut player = Player::on_the_morning_before(4);
    player.wait(1);
    assert!(player.sees("has picked something up"));
    player.pick_any_gains();
    let levelled = player.save().agency.clone();
    player.click_each(&["A car radio", "UNDO", "UNDO"]);
    player.wait(1);
    assert!(player.save().agency == levelled && !player.sees("has picked something up"));
}

#[test]
fn a_purchase_can_be_undone() {
    let mut player = Player::on_the_morning_before(2);
    player.game.profile.change_campaign(|save| {
        Shopper::new(&mut save.agency, Content::built_in()).choose_levels();
    });
    let before = player.save().agency.clone();
    player.click("A car radio");
    player.click("LET GO");
    player.click("YES, CLEAR THEIR DESK");
    assert_eq!(player.save().agency.staff.len(), 5);
    (0..3).for_each(|_| player.click("UNDO"));
    assert_eq!(player.save().agency, before);
}

#[test]
fn each_wrinkle_is_explained_in_the_briefing_and_again_when_it_appears() {
    for chapter in 2..=6 {
        let mut player = Player::on_the_morning_before(chapter);
        player.shop();
        let mut unseen: Vec<_> = player
            .labels()
            .into_iter()
            .map(|it| it.0)
            .filter(|it| it.starts_with("NEW · "))
            .collect();
        let new = player.tonight().chapter.new;
        assert_eq!(unseen.len(), new.len().min(2));
        unseen.extend(new.into_iter().map(|it| format!("NEW · {}", crate::hud::terms::name(it))));
        let tape = Bot::Careless.play(player.tonight().into()).tape;
        let mut watcher = Player::of(staging::replay(Content::built_in(), tape, 0));
        for _ in 0..100 {
            watcher.wait(seconds(4));
            unseen.retain(|heading| !watcher.sees(heading));
        }
        assert_eq!(unseen, [""; 0]);
    }
}

#[test]
fn every_path_through_the_story_fits_the_smallest_window() {
    let content = Content::built_in();
    let mut nights: Vec<_> = (1..=CHAPTERS)
        .map(|chapter| staging::before_chapter(content, chapter).campaign().clone())
        .collect();
    let mut player =
        Player { viewport: Viewport::new([1280, 720], 1.0), ..Player::at_the_title(1) };
    let mut show = |save: Save| {
        player.game.profile.change_campaign(|kept| *kept = save);
        player.game.carry_out(Transition::Open(Route::Campaign));
        player.assert_tidy();
    };
    for memory in story_paths(content).take(40) {
        for save in &mut nights {
            (save.agency.deeds, save.phase) = (memory.deeds.clone(), Phase::Day(None));
            save.agency.handling = memory.handling.clone();
            show(save.clone());
        }
        show({
            let mut ended = nights[0].clone();
            ended.phase = Phase::Ended;
            ended
        });
    }
}
