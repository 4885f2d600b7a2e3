//! All that there is to show of a game at one moment.

pub(crate) mod aim;
pub(crate) mod arrivals;
pub(crate) mod ending;
pub(crate) mod lane;
pub(crate) mod legend;
mod outcome;
pub(crate) mod packet;
pub(crate) mod preview;
mod reach;
pub(crate) mod tile;

use preview::Preview;
use pvz_commands::{
    Session,
    explain::{Forecast, Tone},
};
use pvz_core::{Cycle, Decision, Game, GameStatus, Note, Perk, Position, Ranks, Reading};

use crate::{Ending, Lane, Packet, Piece, Tile, Wave};

const LAST_WARNING: &str = "Unless you act, you lose this turn!";

/// All that there is to show of a game at one moment, and nothing that the player cannot know.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene {
    /// What names the game: "EASY" and "seed 25", or a scenario's title.
    pub title: Vec<String>,
    /// What a scenario asks the player to notice.
    pub about: Option<String>,
    /// The time: "Cycle 3", or "Turn 2".
    pub clock: String,
    /// Whether the game is played in turns, and not a cycle a move.
    pub has_turns: bool,
    /// The number of the turn, if the rules publish one.
    pub turn: Option<u32>,
    /// The suncoins in the purse.
    pub purse: u32,
    /// Figures such as "Score 20", the most important first.
    pub figures: Vec<String>,
    /// The settings that are on, such as "catch auto".
    pub settings: Vec<String>,
    /// The plants in hand.
    pub packets: Vec<Packet>,
    /// The perks that the player holds.
    pub perks: Vec<&'static Perk>,
    /// The handicaps of the rank, in the order in which the ranks add them.
    pub handicaps: Vec<&'static Perk>,
    /// The ranks, while one can be chosen beside the decision.
    pub ranks: Option<Ranks>,
    /// What to bear in mind, such as a goal, the most important first.
    pub notes: Vec<Note>,
    /// The rows, from the top.
    pub lanes: Vec<Lane>,
    /// The arrivals that have been announced, soonest first.
    pub waves: Vec<Wave>,
    /// The object that stands for the player, under rules that have one.
    pub player: Option<Piece>,
    /// A sentence on how the game is about to be lost.
    pub warning: Option<String>,
    /// Whether ending the turn would lose the game, in a row or in any other way.
    pub is_turn_fatal: bool,
    /// A sentence on what ending the turn would bring, in a game that counts turns.
    pub preview: Option<String>,
    /// It is bad if that is the loss of the game or a guard, harm to a guarded plant, or a wasted bomb.
    pub preview_tone: Tone,
    /// A choice that must be made first.
    pub decision: Option<Decision>,
    /// How the game ended, once it has.
    pub ending: Option<Ending>,
    /// What `preview` says would happen, as a clause.
    turn_outcome: Option<String>,
    tiles: Vec<Tile>,
}

impl Scene {
    /// The game in play, with its record and settings.
    pub fn of(session: &Session) -> Self {
        let mut scene = Self::of_game(session.game());
        let standing = match session.unranked_by() {
            _ if session.came_by_link() => " (by a link)",
            Some(_) => " (assisted)",
            None => "",
        };
        let record = session.record().ok().flatten();
        scene.figures.extend(record.map(|record| format!("Record {record}{standing}")));
        scene.settings =
            session.settings().map(|(name, value)| format!("{name} {value}")).collect();
        // The text of a puzzle is frozen, and has no word of its perk.
        if let Some(about) = scene.about.as_mut().filter(|_| session.rule_set().puzzle().is_some())
        {
            about.extend(scene.perks.iter().map(|perk| format!(" Perk: {perk}. {}", perk.about())));
        }
        scene.ranks.take_if(|_| !session.can_choose_rank());
        scene.ending = scene.ending.map(|ending| ending.in_session(session));
        scene
    }

    /// A game by itself, as in a replay.
    pub fn of_game(game: &Game) -> Self {
        let preview = game.rules().has_turns().then(|| Preview::of(game)).flatten();
        Self::new(game, &Forecast::of(game), preview)
    }

    /// The board as a cycle begins, with marks for what that cycle brings, and no word of later ones.
    pub(crate) fn of_cycle(cycle: &Cycle) -> Self {
        let scene = Self::new(&cycle.before, &Forecast::default(), Some(Preview::of_cycle(cycle)));
        Self { warning: None, preview: None, ..scene }
    }

    fn new(game: &Game, forecast: &Forecast, preview: Option<Preview>) -> Self {
        let (outlook, has_turns) = (game.outlook(), game.rules().has_turns());
        let tiles = tile::all(game, &outlook, forecast, preview.as_ref());
        let waves = arrivals::waves(&outlook, preview.as_ref());
        let me = game.controlled().map(|me| me.id());
        let player = tiles.iter().flat_map(Tile::pieces).find(|it| Some(it.id) == me).cloned();
        let mut figures: Vec<String> = outlook.readings.iter().map(figure).collect();
        figures.extend(
            preview
                .as_ref()
                .and_then(|it| it.income(game))
                .map(|income| format!("Income +{income}")),
        );
        if outlook.decision.is_none() || game.remaining_zombies() > 0 {
            figures.push(format!("To come {}", game.remaining_zombies()));
        }
        let title = match game.rules().scenario() {
            Some(scenario) => vec![scenario.title.clone()],
            None => {
                figures.push(format!("Score {}", game.score()));
                vec![game.level().to_string(), format!("seed {}", game.seed())]
            }
        };
        // The forecast watches the rows, and a goal can be lost in other ways.
        let is_lost = preview.as_ref().is_some_and(Preview::is_lost);
        let warning = forecast.warning().or_else(|| is_lost.then(|| LAST_WARNING.to_owned()));
        Self {
            title,
            about: game
                .rules()
                .scenario()
                .map(|it| it.about.clone())
                .filter(|about| !about.is_empty()),
            clock: clock(game),
            has_turns,
            turn: outlook.turn,
            purse: game.coins(),
            figures,
            settings: Vec::new(),
            packets: outlook.packets.iter().map(|it| Packet::of(it, game.coins())).collect(),
            lanes: (0..Position::ROWS)
                .map(|row| Lane::of(row, &outlook, forecast, &waves, preview.as_ref()))
                .collect(),
            waves,
            player,
            warning,
            is_turn_fatal: is_lost,
            preview: preview.as_ref().map(|it| format!("If you end the turn: {}.", it.outcome)),
            preview_tone: preview.as_ref().map_or(Tone::Plain, |it| it.tone),
            turn_outcome: preview.map(|preview| preview.outcome),
            ending: Ending::of(game, &outlook),
            decision: outlook.decision,
            perks: outlook.perks,
            handicaps: outlook.handicaps,
            ranks: game.rules().ranks().filter(|it| game.check(it.choosing(0)).is_ok()).cloned(),
            notes: game.commentary().notes,
            tiles,
        }
    }

    /// Whether there is an ending or a decision, which takes the input that would go to the lawn.
    pub fn has_panel(&self) -> bool {
        self.ending.is_some() || self.decision.is_some()
    }

    /// The notes, less those about a kind that is not on the board, such as a later battle's boss.
    pub fn pressing_notes(&self) -> impl Iterator<Item = &Note> {
        let is_here = |kind| self.pieces().any(|piece| piece.kind == kind);
        self.notes.iter().filter(move |note| note.kind.is_none_or(is_here))
    }

    /// The rank at which the game is played. It is 0 in a game that has none.
    pub fn rank(&self) -> u8 {
        self.handicaps.len() as u8
    }

    /// The rank so many above this one, or below it, if it can be chosen now.
    pub fn rank_beside(&self, by: i8) -> Option<u8> {
        let highest = self.ranks.as_ref()?.highest();
        self.rank().checked_add_signed(by).filter(|rank| *rank <= highest)
    }

    /// The one perk that is held, or else how many are: "Perk: Thorns", or "3 perks".
    pub fn perks_in_brief(&self) -> Option<String> {
        match self.perks[..] {
            [] => None,
            [only] => Some(format!("Perk: {only}")),
            _ => Some(format!("{} perks", self.perks.len())),
        }
    }

    /// Every tile of the board, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// A tile of the board, or the nearest to `at`.
    pub fn tile(&self, at: Position) -> &Tile {
        let (col, row) =
            (at.col.clamp(0, Position::BOARD_COLS - 1), at.row.clamp(0, Position::ROWS - 1));
        &self.tiles[(row * Position::BOARD_COLS + col) as usize]
    }

    /// Every piece on the board, tile by tile.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.tiles.iter().flat_map(Tile::pieces)
    }
}

pub(crate) fn clock(game: &Game) -> String {
    game.outlook().turn.map_or(format!("Cycle {}", game.cycle()), |turn| format!("Turn {turn}"))
}

fn figure(reading: &Reading) -> String {
    let mut letters = reading.name.chars();
    let initial: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    format!("{initial}{} {}", letters.as_str(), reading.value)
}
