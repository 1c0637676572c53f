//! Spending between nights. The store's buttons and the bots both ask [`Agency::quote`].

use super::Agency;
use crate::content::{Content, DESKS, MAX_RATING, Resume, Skill};
use crate::sim::{Dice, Stream};

const RESUMES_SHOWN: usize = 3;

/// People are named by their place in the staff; résumés and gains by their place in the offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purchase {
    Hire(usize),
    LetGo(usize),
    Radio(usize),
    Gear(usize, Skill),
    Train(usize, Skill),
    Level(usize, usize),
    Favor,
    LieLow(u32),
}

impl Purchase {
    /// Whether or not it can be had. A hire's price is on their résumé.
    pub fn list_price(self, content: &Content) -> u32 {
        let rules = &content.campaign;
        match self {
            Self::Hire(_) | Self::LetGo(_) | Self::Level(..) => 0,
            Self::Radio(_) => rules.radio,
            Self::Gear(..) => rules.gear,
            Self::Train(..) => rules.training,
            Self::Favor => rules.favor,
            Self::LieLow(points) => points * rules.lie_low_a_point,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unavailable {
    #[error("Not on offer")]
    NotOffered,
    #[error("Not enough cash")]
    Cash,
    #[error("Every desk is taken")]
    DesksFull,
    #[error("One hire a day")]
    AlreadyHired,
    #[error("Too few would be left")]
    TooFewStaff,
    #[error("Has one")]
    Owned,
    #[error("No license left")]
    Unlicensed,
    #[error("Already an expert")]
    Expert,
    #[error("No more tonight")]
    Limit,
    #[error("Not open yet")]
    NotOpenYet,
    #[error("No heat to lose")]
    TooCool,
}

impl Agency {
    /// Drawn afresh after each night.
    pub fn resumes<'a>(&self, content: &'a Content) -> impl Iterator<Item = &'a Resume> {
        let mut pile: Vec<_> = content.resumes.iter().collect();
        Dice::new(self.seed, Stream::Resumes, &[self.nights_worked]).shuffle(&mut pile);
        pile.retain(|resume| {
            self.staff.iter().all(|it| it.operative.id() != resume.operative.id())
        });
        pile.into_iter().take(RESUMES_SHOWN)
    }

    pub fn gear_bought(&self) -> usize {
        self.staff.iter().map(|member| member.gear.len()).sum()
    }

    pub fn may_have_another_radio(&self, content: &Content) -> bool {
        let radios = self.staff.iter().filter(|member| member.radio).count();
        content.campaign.most_radios.is_none_or(|most| radios < most)
    }

    pub fn quote(&self, content: &Content, purchase: Purchase) -> Result<u32, Unavailable> {
        use Unavailable::*;

        let rules = &content.campaign;
        let require = |holds: bool, otherwise| holds.then_some(()).ok_or(otherwise);
        let member = |who: usize| self.staff.get(who).ok_or(NotOffered);
        let mut price = 0;
        match purchase {
            Purchase::Hire(choice) => {
                require(!self.has_hired, AlreadyHired)?;
                require(self.staff.len() < DESKS, DesksFull)?;
                price = self.resumes(content).nth(choice).ok_or(NotOffered)?.price;
            }
            Purchase::LetGo(who) => {
                member(who)?;
                require(self.staff.len() > rules.fewest_staff, TooFewStaff)?;
            }
            Purchase::Radio(who) => {
                require(!member(who)?.radio, Owned)?;
                require(self.may_have_another_radio(content), Unlicensed)?;
            }
            Purchase::Gear(who, skill) => {
                require(self.gear_bought() < rules.gear_a_night, Limit)?;
                require(member(who)?.skills()[skill] < MAX_RATING, Expert)?;
            }
            Purchase::Train(who, skill) => {
                require(self.tonight(content).training, NotOpenYet)?;
                require(self.staff.iter().all(|member| !member.is_training), Limit)?;
                require(member(who)?.operative.skills[skill] < MAX_RATING, Expert)?;
            }
            Purchase::Level(who, choice) => {
                require(choice < self.level_offer(content, who).len(), NotOffered)?;
            }
            Purchase::Favor => require(self.favors < rules.favors_held, Limit)?,
            Purchase::LieLow(points) => require((1..=self.heat).contains(&points), TooCool)?,
        }
        price += purchase.list_price(content);
        require(price <= self.cash, Cash).map(|()| price)
    }

    pub fn buy(&mut self, content: &Content, purchase: Purchase) -> Result<(), Unavailable> {
        self.cash -= self.quote(content, purchase)?;
        match purchase {
            Purchase::Hire(choice) => {
                let resume = self.resumes(content).nth(choice);
                self.staff.extend(resume.map(|it| self.recruit(content, &it.operative)));
                self.has_hired = true;
            }
            Purchase::LetGo(who) => drop(self.staff.remove(who)),
            Purchase::Radio(who) => self.staff[who].radio = true,
            Purchase::Gear(who, skill) => self.staff[who].gear.push(skill),
            Purchase::Train(who, skill) => {
                self.staff[who].operative.skills[skill] += 1;
                self.staff[who].is_training = true;
            }
            Purchase::Level(who, choice) => {
                let gain = self.level_offer(content, who)[choice];
                self.staff[who].take(gain);
            }
            Purchase::Favor => self.favors += 1,
            Purchase::LieLow(points) => self.heat -= points,
        }
        Ok(())
    }
}
