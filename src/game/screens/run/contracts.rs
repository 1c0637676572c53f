//! One of three nights is signed for, once it has been proved.

use rules::content::Content;
use rules::sim::Tick;
use rules::sim::bots::Proof;
use rules::sim::run::{Contract, Deal, Reward, Run, Spending};
use ui::input::KeyAction;
use ui::{Actions, Emphasis, Node, Theme, Ui};

use super::table::{Offer, Table};
use super::{parts, shop};
use crate::hud::format::money;
use crate::hud::{SIZES, page, person};
use crate::modes::Pacing;
use crate::profile::RunSave;
use crate::scene::SceneBuilder;
use crate::screens::screen::MORNING_RAIN;
use crate::screens::{Context, Kind, Route, Screen, Signal, Transition, View};
use crate::soundtrack::{REFUSE, STAMP, TILL};

/// Of the proofs' play, in each tick of the screen.
const SLICE: Tick = 900;

pub struct Contracts {
    /// Each with its reward in words.
    offers: Vec<(Contract, Option<String>)>,
    /// For the first so many of the offers. All but the last are done.
    proofs: Vec<Proof>,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// The offer at this position.
    Sign(usize),
    Spend(Spending),
    Build,
    Leave,
}

impl Contracts {
    pub fn new(save: &RunSave, content: &Content) -> Self {
        let contracts = save.run.contracts(&save.book(content)).into_iter();
        let described = contracts.map(|contract| {
            let words = contract.reward.describe(&save.run);
            (contract, words)
        });
        Self { offers: described.collect(), proofs: Vec::new() }
    }

    fn prove(&mut self, save: &RunSave, content: &Content) {
        let next = self.proofs.len();
        match (self.proofs.last_mut(), self.offers.get(next)) {
            (Some(proof), _) if proof.deal.is_none() => proof.run(SLICE),
            (_, Some((contract, _))) => {
                self.proofs.push(Proof::new(&save.run, &save.book(content), next, contract))
            }
            (_, None) => {}
        }
    }

    fn deal(&self, index: usize) -> Option<Deal> {
        self.proofs.get(index)?.deal
    }

    fn terms(&self, index: usize, run: &Run, ui: &mut Ui) {
        let Theme { color, text, .. } = ui.theme;
        let (contract, reward) = &self.offers[index];
        let deal = self.deal(index);
        let take = deal.map_or(contract.take, |deal| deal.take);
        if !run.is_on_its_last_night() {
            ui.group(Node::column().gap(2.0), |ui| {
                parts::caption("REWARD", ui);
                match reward {
                    Some(words) => ui.paragraph(text.strong, color.green, words),
                    None => ui.text(text.body, color.ink_dim, "None"),
                }
                match &contract.reward {
                    Reward::Deepening(_, habit) => {
                        ui.paragraph(text.body, color.ink_dim, &habit.text)
                    }
                    Reward::Hire(operative) => person::skills(operative.skills, &[], false, ui),
                    Reward::Radio(_) => {
                        ui.paragraph(text.body, color.ink_dim, "They take calls from the road.")
                    }
                    Reward::Nothing => {}
                }
            });
        }
        ui.group(Node::row().gap(36.0), |ui| {
            page::captioned(ui, "TAKE AT LEAST", |ui| ui.text(text.total, color.ink, money(take)));
            if let Some(proof) = self.proofs.get(index) {
                page::captioned(ui, "HEAT UNDER", |ui| {
                    ui.text(text.total, color.ink, proof.heat_limit())
                });
            }
        });
        let (asked, short) = (money(contract.take), money(contract.take - take));
        // Two lines high whatever it says, so that the buttons stay put.
        ui.group(Node::column().height(2.0 * text.body.line), |ui| match deal {
            None => ui.text(text.body, color.ink_dim, "Trying it with your crew…"),
            Some(Deal { is_proved: false, .. }) => {
                ui.paragraph(text.body, color.red, "No way was found to end under the heat.")
            }
            Some(_) if take == contract.take => {
                ui.paragraph(text.body, color.green, "Proved: your crew and rules can make it.")
            }
            Some(_) if run.is_on_its_last_night() => ui.paragraph(
                text.body,
                color.red,
                format_args!("Marked down. To win, take the full {asked}."),
            ),
            Some(_) => ui.paragraph(
                text.body,
                color.red,
                format_args!("Marked down. The last night asks {short} more."),
            ),
        });
    }
}

impl Screen for Contracts {
    type Action = Action;
    const KIND: Kind = Kind::Page;

    fn draw(&self, ui: &mut Ui, scene: &mut SceneBuilder, actions: &Actions<Action>, view: &View) {
        let Some(save) = view.profile.run() else { return };
        let table = Table {
            save,
            view,
            title: if save.run.is_on_its_last_night() {
                "Choose your ground"
            } else {
                "Sign for tonight"
            },
            build: actions.on_click("build", Action::Build),
            leave: actions.on_click("leave", Action::Leave),
        };
        let (portraits, tint) = (&view.content.portraits, ui.theme.color.amber);
        let cards = |ui: &mut Ui| {
            for (index, (contract, _)) in self.offers.iter().enumerate() {
                let offer = Offer {
                    card: &contract.condition,
                    portraits,
                    tint,
                    side: SIZES.portrait_small,
                };
                offer.draw("CONTRACT", ui, |ui| {
                    self.terms(index, &save.run, ui);
                    let emphasis = if self.deal(index).is_some() {
                        Emphasis::Primary
                    } else {
                        Emphasis::Disabled
                    };
                    ui.button(
                        actions.on_click(("sign", index), Action::Sign(index)),
                        emphasis,
                        "SIGN",
                    );
                    if let Some(deal) = self.deal(index) {
                        let (take, reward) = (money(deal.take), &self.offers[index].1);
                        ui.describe_the_last_widget(format_args!(
                            "Take at least {take}. {}",
                            reward.as_deref().unwrap_or("")
                        ));
                    }
                });
            }
        };
        let button = |position, spending| {
            actions.on_each_click(("spend", position), Action::Spend(spending))
        };
        table.draw(ui, scene, cards, |ui| {
            shop::draw(&save.run, &save.book(view.content), button, ui)
        });
    }

    fn action_for(&self, signal: Signal) -> Option<Action> {
        match signal {
            Signal::Key(KeyAction::Back) => Some(Action::Leave),
            Signal::Key(KeyAction::Help) => Some(Action::Build),
            _ => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let Context { content, profile, sound, .. } = context;
        match action {
            Action::Sign(index) => {
                let Some(deal) = self.deal(index) else { return Transition::Stay };
                profile.change_run(|save| save.run.sign(self.offers[index].0.clone(), deal));
                sound.play(STAMP);
                Transition::Open(Route::Run)
            }
            Action::Spend(spending) => {
                let mut is_bought = false;
                profile
                    .change_run(|save| is_bought = save.run.spend(&save.book(content), spending));
                sound.play(if is_bought { TILL } else { REFUSE });
                if let Some(save) = profile.run().filter(|_| is_bought) {
                    *self = Self::new(save, content);
                }
                Transition::Stay
            }
            Action::Build => Transition::Open(Route::Build),
            Action::Leave => Transition::Open(Route::Title),
        }
    }

    fn tick(&mut self, _: &Ui, pacing: Pacing, context: &mut Context) -> Transition {
        if let Some(save) = context.profile.run() {
            pacing.search(|| self.prove(save, context.content));
        }
        Transition::Stay
    }

    fn rain(&self) -> f32 {
        MORNING_RAIN
    }
}
