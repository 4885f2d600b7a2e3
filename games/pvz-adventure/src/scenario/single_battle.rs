//! A scenario as it is played: one battle, for stars.

use pvz_commands::count;
use pvz_core::{
    Commentary, DefinitionError, GameStatus, GameWorld, Kind, Outcome, Outlook, Reading, Rules,
};

use crate::battle::{
    Battle, MOST_TURNS,
    rule::{BattleRule, Contest},
    setup::Setup,
};

/// What every move reads comes first, since that is the part which is fetched ahead.
#[repr(C)]
pub struct SingleBattle {
    pub turns: u32,
    pub par: Option<u32>,
    pub setup: Setup,
}

impl Contest for SingleBattle {
    type State = Battle;

    fn set_up(&self, battle: &mut Battle, world: &mut dyn GameWorld) {
        *battle = self.setup.begin(world);
        // The packets were registered first. Any plant after them is a mod's, and is sold too.
        for index in self.setup.packets.len()..world.rules().plants().kinds().len() {
            let usual = world.rules().plants().kinds()[index];
            world.sell_plant(battle.perks.change(usual).unwrap_or(usual));
            battle.hand.add(usual);
        }
    }

    fn judge(
        &self,
        battle: &mut Battle,
        world: &mut dyn GameWorld,
        so_far: Option<Outcome>,
    ) -> Option<Outcome> {
        battle.judge(self.turns, world, so_far)
    }

    fn publish(&self, battle: &Battle, game: &dyn GameStatus, outlook: &mut Outlook) {
        outlook
            .readings
            .extend((self.turns != MOST_TURNS).then(|| Reading::new("last turn", self.turns)));
        outlook.readings.extend(self.par.map(|par| Reading::new("par", par)));
        let has_mown = battle.mowers != self.setup.mowers;
        let terms = [("last turn", self.turns), ("a mower has run", has_mown.into())];
        outlook.terms.extend(terms.map(|(name, value)| Reading::new(name, value)));
        let is_won = game.outcome() == Some(Outcome::PlayerWins);
        outlook.stars = Some(if is_won { self.stars(battle) } else { 0 });
    }

    fn edition(&self, _: &Battle) -> Option<u32> {
        Some(0)
    }

    fn comment(&self, battle: &Battle, game: &dyn GameStatus, commentary: &mut Commentary) {
        let turns = battle.turns_taken();
        commentary.summary.extend(match game.outcome() {
            None => Vec::new(),
            Some(Outcome::ZombiesWin) => vec![format!("Lost in turn {turns}.")],
            Some(Outcome::PlayerWins) => {
                vec![format!("Won in {}.", count(turns, "turn")), self.next_star(battle)]
            }
        });
    }
}

impl SingleBattle {
    /// The rules of this battle, with no shovel. It fails on a packet that the perks cannot change.
    pub fn into_rules(
        self,
        zombies: &[&'static Kind],
    ) -> Result<Rules, (&'static Kind, DefinitionError)> {
        let (setup, empty) = (&self.setup, Rules::empty("adventure", 1).in_turns());
        let mut rules = zombies.iter().copied().fold(empty, Rules::with_zombie);
        for &usual in &setup.packets {
            rules = rules.with_plant(setup.perks.change(usual).map_err(|error| (usual, error))?);
        }
        Ok(setup
            .list_in(rules, zombies)
            .with_starting_coins(setup.coins)
            .with_rule(BattleRule(self)))
    }

    fn stars(&self, won: &Battle) -> u8 {
        match self.par {
            _ if won.mowers != self.setup.mowers => 1,
            Some(par) if won.turns_taken() > par => 2,
            _ => 3,
        }
    }

    fn next_star(&self, won: &Battle) -> String {
        match (self.stars(won), self.par) {
            (1, _) => "The second star is for a win with no mower.".to_owned(),
            (2, Some(par)) => format!("The third star is for a win in {}.", count(par, "turn")),
            _ => "That is every star.".to_owned(),
        }
    }
}
