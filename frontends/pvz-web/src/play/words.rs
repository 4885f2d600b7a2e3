//! What the page says about a battle, on the screen and to a screen reader.

use pvz_commands::{
    RuleSet, count,
    explain::{self, Tone},
};
use pvz_core::{GameStatus, Move, Position};
use pvz_view::{Device, Fate, Group, Packet, Piece, Scene, Tile, prose};

use super::Play;
use crate::text::capitalised;

/// How much of a move's story a screen reader is given.
const MAX_TOLD_SENTENCES: usize = 6;
/// For the rule set that has no introduction of its own.
const STANDARD_INTRODUCTION: &str = "Stop every zombie before it reaches the house. \
    Planting takes a cycle, and so does passing. Catch suns to pay for plants.";

pub fn introduction(rule_set: &RuleSet) -> String {
    let own = rule_set.introduction();
    if own.is_empty() { STANDARD_INTRODUCTION.to_owned() } else { own.join(" ") }
}

impl Play {
    /// What to notice in this game: a scenario's own line, or else what the game is.
    pub fn introduction(&self) -> String {
        let usual = || self.session().rule_set().introduction().first().cloned();
        let is_scenario = self.seat.game().rules().scenario().is_some();
        if is_scenario { self.scene().about.clone() } else { usual() }.unwrap_or_default()
    }

    /// The hint that waits to be followed, as a sentence.
    pub fn hint(&self) -> Option<String> {
        Some(format!("Hint: {}.", explain::deed(self.seat.game(), self.seat.hint()?)))
    }

    /// How things stand, or would with the move that is aimed.
    pub fn outlook(&self) -> (String, Tone) {
        if let Some(hint) = self.hint() {
            return (hint, Tone::Good);
        }
        let scene = self.seat.scene();
        let tone = |scene: &Scene| {
            let is_lost = |turns: u32| !scene.has_turns || turns == 1;
            let mut alarms = scene.lanes.iter().filter_map(|lane| lane.alarm());
            if scene.preview_tone == Tone::Bad || alarms.any(|danger| is_lost(danger.turns)) {
                Tone::Bad
            } else {
                Tone::Plain
            }
        };
        match self.seat.aim() {
            Some(aim) => (aim.sentence.clone(), aim.scene.as_deref().map_or(Tone::Plain, tone)),
            None => {
                (scene.preview.clone().or(scene.warning.clone()).unwrap_or_default(), tone(scene))
            }
        }
    }

    /// What is worth doing or knowing next, in the words that suit the device in use.
    pub fn advice(&self) -> (String, Tone) {
        let usual = || match self.seat.device() {
            Device::Keyboard if self.described_tile().is_some() && !self.can_catch() => {
                self.tile_report()
            }
            Device::Keyboard => self.seat.coach(),
            Device::Touch => self.pointer_advice("Tap"),
            _ => self.pointer_advice("Click"),
        };
        self.feedback.latest().unwrap_or_else(|| (usual(), Tone::Plain))
    }

    /// The tile that is pointed at, if the advice is about what stands on it.
    pub fn described_tile(&self) -> Option<&Tile> {
        let is_free = self.feedback.latest().is_none() && self.seat.hint().is_none();
        let at = self.seat.pointed_tile().filter(|_| is_free && self.seat.question().is_none())?;
        Some(self.scene().tile(at)).filter(|tile| tile.pieces().next().is_some())
    }

    fn can_catch(&self) -> bool {
        self.seat.game().check(Move::Catch(self.seat.cursor())).is_ok()
    }

    fn pointer_advice(&self, press: &str) -> String {
        let (seat, scene, pointed) = (&self.seat, self.seat.scene(), self.seat.pointed_tile());
        let pass = if scene.has_turns { "End the turn." } else { "Pass a cycle." };
        match (seat.question(), scene.packets.get(seat.selected())) {
            _ if scene.ending.is_some() || scene.decision.is_some() => String::new(),
            _ if seat.device() == Device::Touch && pointed.is_some() => match seat.aim() {
                Some(_) if !seat.is_asking() => "Tap it again to go ahead.".to_owned(),
                _ => self.tile_report(),
            },
            (Some(question), _) => capitalised(&question.text),
            _ if seat.is_steering() => format!("{press} a tile to walk or fight that way."),
            _ if self.described_tile().is_some() => self.tile_report(),
            _ if seat.legal_tiles().any(|at| matches!(self.seat.move_on(at), Move::Catch(_))) => {
                format!("{press} a sun to catch it.")
            }
            (None, Some(packet)) if packet.is_ready() => match packet.kind.about() {
                "" => format!("{press} a tile to plant {}.", packet.kind.indefinite()),
                about => {
                    format!("{press} a tile to plant {}: it {about}.", packet.kind.indefinite())
                }
            },
            (None, packet) => {
                let next = if scene.packets.iter().any(Packet::is_ready) { "" } else { pass };
                format!("{} {next}", packet.and_then(Packet::excuse_with_about).unwrap_or_default())
            }
        }
    }

    /// What is on the tile that is pointed at, or why it cannot be used.
    fn tile_report(&self) -> String {
        let (game, at) = (self.seat.game(), self.seat.cursor());
        let is_bare = self.seat.scene().tile(at).pieces().next().is_none();
        match game.check(self.seat.move_on(at)) {
            Err(refusal) if is_bare => format!("{}.", capitalised(&refusal.to_string())),
            _ => self.seat.scene().tile(at).summary(),
        }
    }

    /// What a screen reader is told: the step, the hint, or the last move and how things stand.
    pub fn told(&self) -> String {
        if let Some(step) = self.seat.step() {
            let story = Vec::from_iter(step.story.iter().map(|it| &*it.text));
            return format!("{}. {}", step.title, story.join(" "));
        }
        if let Some(hint) = self.hint() {
            return format!("{hint} Enter follows it.");
        }
        let mut story = self.feedback.story.clone();
        explain::abridge(&mut story, MAX_TOLD_SENTENCES);
        story.into_iter().map(|it| it.text).chain([self.summary()]).collect::<Vec<_>>().join(" ")
    }

    fn summary(&self) -> String {
        let scene = self.seat.scene();
        if let Some(ending) = &scene.ending {
            let cause = ending.cause.iter().cloned();
            let sentences: Vec<String> = cause.chain(ending.sentences()).collect();
            return format!("{} {}", ending.outcome, sentences.join(" "));
        }
        if let Some(decision) = &scene.decision {
            let rank = prose::rank::paragraph(scene).map_or(String::new(), |it| it + " ");
            return rank + &decision.question;
        }
        let arrivals = scene.lanes.iter().flat_map(|lane| &lane.arrivals);
        let mut parts = vec![format!("{}, {}.", scene.clock, count(scene.purse, "suncoin"))];
        parts.extend(arrivals.map(|group| format!("Coming: {group}.")));
        parts.extend(scene.preview.iter().chain(&scene.warning).cloned());
        parts.join(" ")
    }
}

/// A tile's name for a screen reader.
pub fn tile_name(scene: &Scene, at: Position) -> String {
    let tile = scene.tile(at);
    let mut parts: Vec<String> = tile.pieces().map(piece_name).collect();
    if parts.is_empty() {
        parts.push("empty".to_owned());
    }
    parts.extend(tile.is_in_blast.then(|| "in a blast".to_owned()));
    parts.extend(scene.rising_at(at).map(Group::to_string));
    parts.extend(tile.expected.iter().map(|kind| format!("{} will be here", kind.indefinite())));
    format!("Column {}, row {}: {}", at.col, at.row, parts.join("; "))
}

fn piece_name(piece: &Piece) -> String {
    let name = match piece.count {
        1 => piece.look.label.to_owned(),
        many => count(many, piece.look.label),
    };
    let parts = [name, piece.state(), future(piece)].into_iter().filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(", ")
}

/// What is about to become of a piece, or what it is about to do.
pub fn future(piece: &Piece) -> String {
    match piece.fate {
        Some(Fate::Dies) => "dies this turn".to_owned(),
        Some(Fate::Spent) => "goes off this turn".to_owned(),
        Some(Fate::Hurt(left)) => format!("is left with {left} this turn"),
        _ if piece.attacks => "attacks next".to_owned(),
        _ if piece.steps => "steps next".to_owned(),
        _ => String::new(),
    }
}
