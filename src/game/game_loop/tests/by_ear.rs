//! The game as a screen reader has it. These find widgets by their names, and see no layout.

use ui::{Item, Role};

use super::*;
use crate::reader::{ItemKey, ReaderAct};

impl Player {
    fn listening(mut self, stop_for_orders: bool) -> Self {
        self.set(|it| (it.stop_for_orders, it.stops_offered) = (stop_for_orders, true));
        self.game.handle(Event::Reader(true));
        self
    }

    fn items(&mut self) -> Vec<(ItemKey, Item)> {
        self.game.frame(self.viewport);
        self.game.reading().unwrap().items.clone()
    }

    fn item(&mut self, words: &str) -> (ItemKey, Item) {
        let items = self.items();
        let found = items.iter().find(|it| it.1.name.contains(words)).cloned();
        found.unwrap_or_else(|| panic!("no {words:?} among {items:#?}"))
    }

    fn use_item(&mut self, words: &str) {
        let (key, _) = self.item(words);
        self.game.handle(Event::ReaderAct(key, ReaderAct::Click));
    }

    fn under_the_cursor(&mut self) -> String {
        let items = self.items();
        let cursor = self.game.reading().unwrap().cursor;
        items.into_iter().find(|it| Some(it.0) == cursor).unwrap().1.name
    }

    /// Every announcement that is made in these ticks.
    fn listen(&mut self, ticks: u32) -> Vec<String> {
        let (mut heard, mut number) =
            (Vec::new(), self.game.reading().unwrap().announcement.number);
        for tick in 0..=ticks / 4 {
            self.wait(if tick == 0 { 0 } else { 4 });
            self.game.frame(self.viewport);
            let announcement = &self.game.reading().unwrap().announcement;
            if std::mem::replace(&mut number, announcement.number) != announcement.number {
                heard.push(announcement.words.clone());
            }
        }
        heard
    }
}

#[test]
fn on_every_screen_each_widget_has_a_name_of_its_own_with_no_shorthand() {
    let mut faults = Vec::new();
    for (screen, _) in staging::SCREENS {
        let mut player = staged(screen).listening(false);
        let items: Vec<_> = player.items().into_iter().map(|it| it.1).collect();
        // `--nocapture` shows the whole game as it is heard.
        println!("\n# {screen}");
        for item in &items {
            println!("{:?} {} | {}", item.role, item.name, item.detail);
        }
        for item in &items {
            let namesakes =
                items.iter().filter(|it| it.id.is_some() && it.name == item.name).count();
            let has_shorthand =
                item.name.split([' ', ',', '.']).any(|it| ["STH", "TCH", "·"].contains(&it));
            if item.id.is_some() && (!item.name.contains(char::is_alphabetic) || namesakes > 1)
                || has_shorthand
            {
                faults.push(format!("{screen}: {:?} {:?}", item.id, item.name));
            }
        }
        // The map's pins and the strips only repeat a card or a row, or do nothing.
        let is_read = |id: &WidgetId| items.iter().any(|item| item.id == Some(*id));
        for id in player.game.ui.focusable_widgets().filter(|id| !is_read(id)) {
            faults.push(format!("{screen}: {id:?} is not read"));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn stopping_for_orders_is_offered_once_and_with_no_reader_nothing_is_read() {
    let mut player = Player::at_the_title(1);
    player.game.frame(player.viewport);
    assert!(player.game.reading().is_none());
    player.game.handle(Event::Reader(true));
    player.use_item("STOP FOR ORDERS");
    assert!(player.stored_settings().stop_for_orders);
    player.game.handle(Event::Reader(false));
    assert!(player.game.reading().is_none());
    player.game.handle(Event::Reader(true));
    assert_eq!(player.under_the_cursor(), "Night Shift");
}

#[test]
fn even_on_hard_the_clock_stops_for_a_call_and_two_presses_of_enter_answer_it() {
    let mut player = Player::at_the_desk(first_night(7)).listening(true);
    player.set(|it| it.difficulty = Difficulty::Hard);
    let heard = player.listen(seconds(10));
    let card = player.under_the_cursor();
    assert!(card.ends_with(" seconds."), "{card}");
    assert_eq!(heard, ["New call. Clock stopped."]);

    player.press(KeyAction::Confirm);
    let row = player.under_the_cursor();
    assert!(row.contains(" dollars, there in "), "{row}");
    player.press(KeyAction::Confirm);
    assert!(player.listen(seconds(1))[0].ends_with("is on the way."));
    player.game.quit();
    let tape = player.tapes().remove(0);
    assert!(tape.orders.iter().any(|it| matches!(it.1, Order::Send { .. })));
    assert!(tape.assists.contains(&rules::content::Assist::PausedOrders));
}

#[test]
fn a_timer_under_the_cursor_does_not_chatter_and_keys_read_the_state_and_repeat() {
    let mut player = Player::at_the_desk(first_night(7)).listening(false);
    player.listen(seconds(4));
    let (key, card) = player.item(" seconds.");
    player.game.handle(Event::ReaderAct(key, ReaderAct::Focus));
    player.listen(seconds(5));
    assert_eq!(player.under_the_cursor(), card.name);

    for key in [KeyAction::Status, KeyAction::Repeat] {
        player.press(key);
        let heard = player.listen(4);
        assert!(heard[0].contains("1 call unanswered, 6 free. Heat 0"), "{heard:?}");
    }
    player.press(KeyAction::Down);
    player.press(KeyAction::Up);
    assert_ne!(player.under_the_cursor(), card.name);
    player.press(KeyAction::Repeat);
    player.wait(1);
    assert!(player.game.take_output().mix.buses[frame::Bus::Radio as usize] < 0.5);
}

#[test]
fn a_setting_says_what_it_is_of_and_a_slider_takes_the_arrows() {
    let mut player = staged("settings").listening(false);
    assert_eq!(player.item("DIFFICULTY, NORMAL").1.role, Role::Choice { is_chosen: true });
    player.use_item(", SOUND");
    let (key, _) = player.item("MUSIC, 100%");
    player.game.handle(Event::ReaderAct(key, ReaderAct::Focus));
    player.press(KeyAction::Left);
    assert_eq!(player.item("MUSIC, 95%").1.role, Role::Slider { percent: 95 });
}
