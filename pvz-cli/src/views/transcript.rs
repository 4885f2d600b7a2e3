//! The course's format, which other programs are checked against byte for byte.

use std::fmt::Display;

use pvz_commands::{CommandError, ErrorKind, Notice, Reply, Spec};
use pvz_core::{Event, GameStatus, Kind};
use pvz_view::{
    Ending, Scene,
    prose::{decision, outlook, rank},
};

use super::{Paint, Source, View, joined, transcript_board};
use crate::output::complain;

const BANNER: &str = "PlantsVsZombies 1.0\n\n";

pub struct Transcript {
    pub paint: Paint,
    pub is_interactive: bool,
}

impl Transcript {
    /// The notices that go before the board. Through a pipe, warnings go to standard error, and
    /// nothing is said of records, which such a game does not set.
    fn remarks(&self, notices: &[Notice]) -> String {
        let is_shown = |notice: &&Notice| match notice {
            Notice::Info(_) => true,
            Notice::NewRecord(_) | Notice::RecordStands(_) | Notice::Failed(_) => false,
            Notice::Warning(warning) if !self.is_interactive => {
                complain(warning);
                false
            }
            _ => self.is_interactive,
        };
        joined(notices.iter().filter(is_shown).map(Notice::to_string))
    }

    /// What comes before the first board of a game.
    fn heading(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        let (level, seed) = (source.game.level(), source.game.seed());
        let remarks = self.remarks(notices);
        let scenario = source.game.rules().scenario().map_or(String::new(), |it| {
            joined(format!("Scenario: {}\n{}", it.title, it.about).lines())
        });
        format!(
            "{remarks}{scenario}Level: {level}\nRandom generator initialized with seed: {seed}\n"
        )
    }

    /// The last lines of a game, which ended in the way that `how` says.
    fn ending(&self, source: &Source<'_>, how: impl Display, notices: &[Notice]) -> String {
        let failure = |notice: &Notice| match notice {
            Notice::Failed(error) => Some(self.refusal(source, error)),
            _ => None,
        };
        let failures: String = notices.iter().filter_map(failure).collect();
        let records = notices
            .iter()
            .filter(|it| matches!(it, Notice::NewRecord(_) | Notice::RecordStands(_)));
        format!("{failures}Game over\n{how}\n{}", joined(records.map(Notice::to_string)))
    }
}

impl View for Transcript {
    fn opening(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        format!("{BANNER}{}{}", self.heading(source, notices), self.turn(source, &[], &[]))
    }

    fn failed_opening(&self, source: &Source<'_>, error: &CommandError) -> String {
        format!("{BANNER}{}{}", self.heading(source, &[]), self.refusal(source, error))
    }

    fn new_game(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        if source.rule_set.layout().heads_reset {
            self.heading(source, notices) + &self.turn(source, &[], &[])
        } else {
            self.turn(source, &[], notices)
        }
    }

    fn turn(&self, source: &Source<'_>, events: &[Event], notices: &[Notice]) -> String {
        let (game, layout) = (source.game, source.rule_set.layout());
        let narrated = events
            .iter()
            .filter(|event| matches!(event, Event::Narrated { .. } | Event::Announced { .. }));
        let mut text = joined(narrated.map(Event::to_string)) + &self.remarks(notices);
        text += &format!(
            "Number of cycles: {}\nSun coins: {}\nRemaining zombies: {}\n",
            game.cycle(),
            game.coins(),
            game.remaining_zombies(),
        );
        if layout.counts_suns {
            let (generated, caught) = (game.generated_suns(), game.caught_suns());
            text += &format!("Generated suns: {generated}\nCaught suns: {caught}\n");
        }
        if source.rule_set.dialect().shows_score {
            text += &format!("Score: {}\n", game.score());
        }
        transcript_board::draw(game, layout.grid, self.paint, &mut text);
        text += &joined(told_by_rules(source));
        if let Some(outcome) = game.outcome() {
            text += &self.ending(source, outcome, notices);
            // Through a pipe, the program ends here.
            let ending = self.is_interactive.then(|| source.scene().ending).flatten();
            text +=
                &joined(ending.filter(|it| it.next_rank.is_some()).map(|it| source.way_on(&it)));
        }
        text
    }

    fn message(&self, source: &Source<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let list = |heading: &str, kinds: &[&Kind], line: fn(&Kind) -> String| {
            let heading = if source.rule_set.layout().heads_lists { heading } else { "" };
            format!("{heading}{}\n", joined(kinds.iter().copied().map(line)))
        };
        let text = match reply {
            Reply::Exit => self.ending(source, "Player leaves the game", notices),
            // The course's figures say too little of kinds that it does not have.
            Reply::Plants(_) | Reply::Zombies(_) if source.game.rules().has_turns() => {
                joined(reply.lines()) + "\n"
            }
            Reply::Plants(kinds) => list("Available plants:\n", kinds, plant),
            Reply::Zombies(kinds) => list("Available zombies:\n", kinds, zombie),
            Reply::Help { with_extras, .. } => {
                // The format has them in the course's order.
                let listed = source
                    .rule_set
                    .registry()
                    .specs()
                    .filter(|spec| *with_extras || !spec.is_extra);
                format!("Available commands:\n{}", joined(listed.map(command)))
            }
            other => joined(other.lines()),
        };
        text + &self.remarks(notices)
    }

    fn refusal(&self, source: &Source<'_>, error: &CommandError) -> String {
        let is_terse = source.rule_set.dialect().is_course_edition;
        let (words, gap) = match error.kind() {
            // The course has no wording for these, and a headline would not name the cause.
            ErrorKind::File | ErrorKind::LineTooLong | ErrorKind::InvalidText => {
                (error.to_string(), "")
            }
            ErrorKind::InvalidObject
                if is_terse && source.rule_set.layout().pads_invalid_object =>
            {
                (error.headline().to_owned(), "\n")
            }
            _ if is_terse => (error.headline().to_owned(), ""),
            _ => (error.to_string(), ""),
        };
        format!("{} {words}\n\n{gap}", self.paint.alarm("[ERROR] Error:"))
    }

    fn prompt(&self) -> &'static str {
        "Command > "
    }

    fn echo(&self, typed: &str) -> String {
        format!("\n[DEBUG] Executing: {typed}\n\n")
    }

    fn paint(&self) -> Paint {
        self.paint
    }
}

/// What the format has no place for. Under rules that tell nothing, that is nothing.
fn told_by_rules(source: &Source<'_>) -> Vec<String> {
    let told = source.game.outlook();
    let mut lines = Vec::from_iter(told.turn.map(|turn| format!("Turn: {turn}")));
    lines.extend(told.readings.iter().map(|it| format!("{}: {}", it.name, it.value)));
    let is_recharging = told.packets.iter().any(|packet| packet.recharge > 0);
    if source.game.outcome().is_some() {
        if !source.game.commentary().summary.is_empty() {
            // The format has always left out what only the session knows of an ending.
            let ending = Scene::of_game(source.game).ending;
            lines.extend(ending.iter().flat_map(Ending::sentences));
            lines.extend(source.scene().ending.and_then(|it| it.epilogue).map(str::to_owned));
        }
    } else if let Some(decision) = &told.decision {
        let scene = source.scene();
        lines.extend(outlook::standing(&scene));
        lines.extend(decision::in_words(decision).into_iter().chain(rank::in_words(&scene)));
    } else if told.turn.is_some()
        || is_recharging
        || !told.arrivals.is_empty()
        || !told.guards.is_empty()
    {
        let scene = Scene::of_game(source.game);
        let packet = |it: &pvz_core::Packet| match it.recharge {
            0 => it.kind.word().to_owned(),
            turns => format!("{} (in {turns})", it.kind.word()),
        };
        lines.push(format!(
            "Packets: {}.",
            told.packets.iter().map(packet).collect::<Vec<_>>().join(", ")
        ));
        lines.extend(outlook::standing(&scene));
        lines.extend(
            scene.guarded_rows().into_iter().chain(outlook::waves(&scene)).chain(scene.preview),
        );
    }
    lines
}

fn command(spec: &Spec) -> String {
    let usage = format!("{} {}", spec.label, spec.parameters);
    format!("{}: {}", usage.trim_end(), spec.summary)
}

fn plant(kind: &Kind) -> String {
    let (cost, damage, endurance) = (kind.cost(), kind.damage(), kind.endurance());
    format!(
        "{}: cost='{cost}' suncoins, damage='{damage}', endurance='{endurance}'",
        bracketed(kind)
    )
}

fn zombie(kind: &Kind) -> String {
    let (speed, damage, endurance) = (kind.pace(), kind.damage(), kind.endurance());
    format!("{kind}: speed='{speed}', damage='{damage}', endurance='{endurance}'")
}

/// The name with brackets around the capitals that spell its shortcut: `[W]all-[N]ut`.
fn bracketed(kind: &Kind) -> String {
    let mut shortcut = kind.shortcut().chars().peekable();
    let mark = |letter: char| match shortcut.next_if(|next| next.to_ascii_uppercase() == letter) {
        Some(_) => format!("[{letter}]"),
        None => letter.to_string(),
    };
    kind.name().chars().map(mark).collect()
}
