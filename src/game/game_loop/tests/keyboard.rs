//! The game with no pointer at all.

use rules::sim::bots::Bot;
use rules::sim::campaign::Purchase;
use ui::input::Bindings;

use super::controls::tail_job;
use super::*;
use crate::screens::button_for;

impl Player {
    fn choose(&mut self, id: impl Into<WidgetId>) {
        self.focus(id);
        self.press(KeyAction::Confirm);
    }

    /// The key shown on the card of a waiting call.
    fn key_of(&mut self, night: &Night, id: u32) -> &'static str {
        let place = night.waiting().position(|call| call.id == id).unwrap();
        let labels = self.labels();
        let keys = (0..KeyAction::CALLS)
            .filter_map(|it| Some(Bindings::default().key_of(KeyAction::PickCall(it))?.0));
        let queue =
            labels.iter().skip_while(|it| it.0 != "CALLS").take_while(|it| it.0 != "ROSTER");
        queue.filter_map(|(label, _)| keys.clone().find(|key| key == label)).nth(place).unwrap()
    }
}

#[test]
fn a_whole_night_and_a_store_visit_are_played_by_keys() {
    let mut player = Player::tall(Player::at_the_title(2).game);
    player.choose("new campaign");
    player.wait(seconds(5));
    player.strike("Space");
    player.choose("dismiss coach");
    let mut night = player.night().unwrap().clone();
    while night.finish.is_none() {
        player.wait(1);
        night.clone_from(player.night().unwrap());
        let is_settled = |id| night.call(id).is_some_and(|call| night.now > call.landed + 20);
        if let Some(Order::Send { call, operative, .. }) = Bot::Steady.decide(&night)
            && is_settled(call)
        {
            let first = player.key_of(&night, call);
            player.strike(first);
            player.strike(["Z", "X", "C", "V", "B", "N"][operative]);
        }
    }
    player.wait(seconds(4));
    assert!(player.sees("TARGET MET") && player.tapes()[0].end.1 == night.hash());

    player.choose("accept");
    player.choose("skip");
    player.wait(1);
    while let Some(who) =
        (0..6).find(|&who| !player.save().agency.level_offer(Content::built_in(), who).is_empty())
    {
        player.choose(button_for(Purchase::Level(who, 0)));
        player.wait(1);
    }
    player.choose(("member", 2));
    player.choose(button_for(Purchase::Gear(2, rules::content::Skill::Force)));
    player.choose("briefing");
    assert!(player.sees("NIGHT 2 OF 7") && player.save().agency.staff[2].gear.len() == 1);
}

#[test]
fn tab_reaches_every_control_on_every_screen_and_shows_where_it_is() {
    for (name, _) in staging::SCREENS {
        let mut player = Player { viewport: Viewport::new([1280, 720], 1.0), ..staged(name) };
        player.set(|it| it.interface_pct = 200);
        let mut reached = Vec::new();
        for _ in 0..60 {
            player.press(KeyAction::Tab);
            player.labels();
            let control = player.game.ui.pointer.focused().expect(name);
            let shapes = player.game.frame.hud.shapes.iter().flatten();
            let ink = Theme::built_in().color.ink;
            assert!(
                shapes.into_iter().any(|it| it.edge == ink && !it.fill.is_visible()),
                "{name}: {control:?} is out of view"
            );
            reached.push(control);
        }
        let mut missed = player.game.ui.widgets().filter(|it| !reached.contains(it));
        // A beacon is its card over again, and the card of a call that is covered does nothing.
        assert_eq!(missed.find(|it| !["beacon", "card"].contains(&it.name)), None, "{name}");
    }
}

#[test]
fn shift_and_a_rows_key_recalls() {
    let (mut player, ..) = tail_job();
    ["1", "Z"].into_iter().for_each(|key| player.strike(key));
    player.wait(1);
    player
        .game
        .handle(Event::Input(Input::Modifiers(Modifiers { shift: true, ..Modifiers::default() })));
    player.strike("Z");
    assert_eq!(player.orders_on_quitting()[1], Order::Recall { operative: 0 });
}

#[test]
fn a_key_can_be_rebound_and_a_clash_is_explained_before_it_swaps() {
    let (mut player, ..) = tail_job();
    player.press(KeyAction::Back);
    ["settings", "KEYS", "call_1"].into_iter().for_each(|it| player.choose(it));
    player.strike("Z");
    assert!(
        player.sees("Z is already OPERATIVE 1")
            && player.game.settings().keys == Bindings::default()
    );
    player.strike("Z");
    assert_eq!(player.stored_settings().keys.key_of(KeyAction::PickCall(0)), Some(KeyName("Z")));
    (0..2).for_each(|_| player.press(KeyAction::Back));
    ["Z", "1"].into_iter().for_each(|key| player.strike(key));
    assert!(player.sees("EN ROUTE"));
}

#[test]
fn keys_typed_ahead_of_the_picture_reach_the_new_screen() {
    let mut player = staged("credits");
    player.labels();
    for action in [KeyAction::Back, KeyAction::Up, KeyAction::Confirm] {
        player.game.handle(Event::Input(Input::Key { action, down: true }));
    }
    assert!(player.game.is_over());
}
