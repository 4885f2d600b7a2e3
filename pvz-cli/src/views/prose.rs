//! Short sentences for a screen reader: no grid, no symbols and no colour.

use pvz_commands::{
    CommandError, Notice, Reply, count,
    explain::{self, Role},
};
use pvz_core::{Event, GameStatus, Kind, Position};
use pvz_view::{Danger, Fate, Lane, Packet, Piece, Readiness, Scene};

use super::{Source, View, decision, farewell, joined, outlook, plain_echo};

const MAX_SENTENCES_OF_STORY: usize = 10;

pub struct Prose {
    pub is_interactive: bool,
}

impl View for Prose {
    fn opening(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        let introduction = [
            "Plants versus Zombies. The lawn has columns 0 to 7 and rows 0 to 3.",
            "Zombies enter at column 8. You lose if one gets past column 0.",
            match source.game.outlook().turn {
                Some(_) => {
                    "Plant all you like, then press Enter to end the turn. Type help for the commands."
                }
                None => "Press Enter to pass a cycle. Type help for the commands.",
            },
        ];
        joined(introduction)
            + &joined(source.rule_set.introduction())
            + &joined(source.orders())
            + &self.new_game(source, notices)
    }

    fn new_game(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        let scene = source.scene();
        let mut lines = vec![format!("Playing {}.", scene.title.join(", ").to_lowercase())];
        lines.extend(scene.about.clone());
        lines.extend(standing(&scene));
        spoken(lines) + &self.turn(source, &[], notices)
    }

    fn turn(&self, source: &Source<'_>, events: &[Event], notices: &[Notice]) -> String {
        let scene = source.scene();
        let mut story = explain::story(events);
        explain::abridge(&mut story, MAX_SENTENCES_OF_STORY);
        let mut lines = vec![format!("{}.", scene.clock)];
        lines.extend(story.into_iter().map(|sentence| sentence.text));
        if explain::sets_the_scene(events) {
            lines.extend(standing(&scene));
        }
        match (&scene.ending, &scene.decision) {
            (Some(ending), _) => lines.push(format!(
                "Game over. {} {}",
                ending.outcome,
                ending.sentences().join(" ")
            )),
            (None, Some(decision)) => {
                let hand = Vec::from_iter(scene.packets.iter().map(|it| it.kind.name())).join(", ");
                lines.extend((!hand.is_empty()).then(|| format!("Hand: {hand}.")));
                lines.extend(scene.guarded_rows());
                lines.extend(
                    outlook::standing(&scene).into_iter().chain(decision::in_words(decision)),
                );
            }
            (None, None) => {
                lines.extend(
                    scene
                        .player
                        .iter()
                        .map(|me| format!("You are at {}, with {}.", me.at, me.state())),
                );
                lines.extend(scene.pressing_notes().map(|note| note.text.clone()));
                lines.extend(lanes(&scene).into_iter().chain(markers(&scene)));
                lines
                    .push(format!("{} to come.", count(source.game.remaining_zombies(), "zombie")));
                lines.extend(outlook::waves(&scene).into_iter().chain(scene.guarded_rows()));
                lines.extend(suns(&scene));
                lines.extend(purse(&scene).into_iter().chain(scene.preview.clone()));
            }
        }
        lines
            .extend(source.coached_move().into_iter().chain(notices.iter().map(Notice::to_string)));
        if self.is_interactive && source.session.is_some() {
            lines.extend(scene.ending.iter().map(|ending| source.way_on(ending)));
        }
        spoken(lines)
    }

    fn message(&self, source: &Source<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let mut lines = if *reply == Reply::Exit { vec![farewell(source)] } else { reply.lines() };
        if let Some([_, setbacks, _]) =
            matches!(reply, Reply::Review(_)).then(|| source.review()).flatten()
        {
            lines.splice(1..1, setbacks.story.into_iter().map(|sentence| sentence.text));
        }
        spoken(lines.into_iter().chain(notices.iter().map(Notice::to_string)))
    }

    fn refusal(&self, _: &Source<'_>, error: &CommandError) -> String {
        spoken([error.to_string()])
    }

    fn prompt(&self) -> &'static str {
        "Command: "
    }

    fn echo(&self, typed: &str) -> String {
        plain_echo(typed, self.is_interactive)
    }
}

/// What is on the lawn as a game begins, less what every turn tells, and the perks.
fn standing(scene: &Scene) -> Vec<String> {
    let groups = [Role::Plant, Role::Bystander, Role::Scenery].map(|role| by_kind(scene, role));
    let lines = groups.into_iter().flatten().map(|(_, sentence)| sentence);
    lines.chain(outlook::perks(scene).filter(|_| !scene.has_panel())).collect()
}

fn markers(scene: &Scene) -> impl Iterator<Item = String> {
    let explained = |(kind, sentence): (&Kind, String)| format!("{sentence} It {}.", kind.about());
    by_kind(scene, Role::Marker).into_iter().map(explained)
}

/// Each kind in a role, with a sentence on where it is.
fn by_kind(scene: &Scene, role: Role) -> Vec<(&'static Kind, String)> {
    let mut pieces: Vec<&Piece> = scene.pieces().filter(|it| it.role == role).collect();
    pieces.sort_by_key(|it| it.look.label);
    let sentence = |alike: &[&Piece]| {
        let tiles: Vec<String> = alike.iter().map(|it| it.at.to_string()).collect();
        (alike[0].kind, format!("{} at {}.", alike[0].look.label, tiles.join("; ")))
    };
    pieces.chunk_by(|one, next| one.look == next.look).map(sentence).collect()
}

fn lanes(scene: &Scene) -> Vec<String> {
    let (mut lines, mut clear) = (Vec::new(), Vec::new());
    for lane in &scene.lanes {
        let threats = scene.pieces().filter(|it| it.at.row == lane.row && it.role == Role::Threat);
        let mut told = Vec::from_iter(threats.map(threat));
        let danger = if told.is_empty() { lane.alarm() } else { lane.danger.as_ref() };
        let trouble = trouble(scene, lane, danger);
        if told.is_empty() && trouble.is_none() {
            clear.push(lane.row.to_string());
        } else {
            told.push(trouble.unwrap_or("The row is safe for now.".to_owned()));
            lines.push(format!("Row {}: {}", lane.row, told.join(" ")));
        }
    }
    match &clear[..] {
        [] => {}
        [row] => lines.push(format!("Row {row} is clear.")),
        _ if lines.is_empty() => lines.push("All rows are clear.".to_owned()),
        [most @ .., last] => lines.push(format!("Rows {} and {last} are clear.", most.join(", "))),
    }
    lines
}

fn threat(piece: &Piece) -> String {
    let mut phrases = vec![format!("{} at column {}", piece.look.label, piece.at.col)];
    phrases.extend(piece.condition.iter().cloned());
    phrases.extend(piece.attacks.then(|| "about to attack".to_owned()));
    phrases.extend(piece.fate.map(|fate| match fate {
        Fate::Hurt(left) => format!("{left} after this turn"),
        _ => "dies this turn".to_owned(),
    }));
    phrases.join(", ") + "."
}

/// The worst that is about to happen in a row, if anything is.
fn trouble(scene: &Scene, lane: &Lane, danger: Option<&Danger>) -> Option<String> {
    let guard = lane
        .guard
        .filter(|_| lane.guard_runs)
        .map(|it| format!("The {} runs this turn.", it.label));
    let is_doomed = |it: &&Piece| {
        it.at.row == lane.row && it.role == Role::Plant && it.fate == Some(Fate::Dies)
    };
    let doomed = scene.pieces().filter(is_doomed);
    let plants =
        doomed.map(|it| format!("You lose the {} at column {} this turn.", it.kind, it.at.col));
    let danger = danger.map(|danger| match danger.victim {
        Some(_) => format!("Unless you act, {}.", danger.loss),
        None => format!("Unless you act, you lose there {}.", danger.when),
    });
    danger.into_iter().chain(guard).chain(plants).reduce(|all, next| all + " " + &next)
}

fn suns(scene: &Scene) -> Vec<String> {
    let sentence = |pile: &Piece| {
        let what = count(pile.count, &pile.kind.name().to_lowercase());
        [format!("{what} at {}", pile.at)]
            .iter()
            .chain(&pile.condition)
            .cloned()
            .collect::<Vec<_>>()
            .join(", ")
            + "."
    };
    let lines: Vec<String> =
        scene.pieces().filter(|it| it.role == Role::Prize).map(sentence).collect();
    if lines.is_empty() && scene.turn.is_none() {
        vec!["No suns to catch.".to_owned()]
    } else {
        lines
    }
}

fn purse(scene: &Scene) -> Vec<String> {
    let ready: Vec<&str> =
        scene.packets.iter().filter(|it| it.is_ready()).map(|it| it.kind.name()).collect();
    let reach = match ready.len() {
        0 => String::new(),
        number if number == scene.packets.len() => ", enough for any plant".to_owned(),
        _ => format!(", enough for {}", ready.join(" or ")),
    };
    let recharging =
        scene.packets.iter().filter(|it| matches!(it.readiness, Readiness::Recharging(_)));
    let purse = format!("You have {}{reach}.", count(scene.purse, "suncoin"));
    [purse].into_iter().chain(recharging.filter_map(Packet::excuse)).collect()
}

/// Joins lines, with each "(3, 1)" put as "column 3, row 1".
fn spoken(lines: impl IntoIterator<Item = String>) -> String {
    Position::board().fold(joined(lines), |text, at| {
        text.replace(&at.to_string(), &format!("column {}, row {}", at.col, at.row))
    })
}
