//! Short sentences for a screen reader: no grid, no symbols and no colour.

use pvz_commands::{
    CommandError, Notice, Reply, count,
    explain::{self, Forecast, Role},
};
use pvz_core::{Event, Game, GameStatus, ObjectView, Position};

use super::{Scene, View, farewell, joined, plain_echo};

const MAX_SENTENCES_OF_STORY: usize = 10;

pub struct Prose {
    pub is_interactive: bool,
}

impl View for Prose {
    fn opening(&self, scene: &Scene<'_>, notices: &[Notice]) -> String {
        let introduction = [
            "Plants versus Zombies. The lawn has columns 0 to 7 and rows 0 to 3.",
            "Zombies enter at column 8. You lose if one gets past column 0.",
            "Press Enter to pass a cycle. Type help for the commands.",
        ];
        joined(introduction)
            + &joined(scene.rule_set.introduction())
            + &joined(scene.orders())
            + &self.new_game(scene, notices)
    }

    fn new_game(&self, scene: &Scene<'_>, notices: &[Notice]) -> String {
        let game = scene.game;
        let mut lines =
            vec![format!("Level {}, seed {}.", game.level().name().to_lowercase(), game.seed())];
        let standing = game
            .objects()
            .filter(|it| !matches!(Role::of(it.kind()), Role::Player | Role::Threat | Role::Prize));
        lines.extend(standing.map(|it| format!("{} at {}.", it.look().label, it.position())));
        spoken(lines) + &self.turn(scene, &[], notices)
    }

    fn turn(&self, scene: &Scene<'_>, events: &[Event], notices: &[Notice]) -> String {
        let game = scene.game;
        let mut story = explain::story(events);
        explain::abridge(&mut story, MAX_SENTENCES_OF_STORY);
        let mut lines = vec![format!("Cycle {}.", game.cycle())];
        lines.extend(story.into_iter().map(|sentence| sentence.text));
        match game.outcome() {
            Some(outcome) => {
                lines.push(format!("Game over. {outcome} Your score is {}.", game.score()))
            }
            None => {
                lines.extend(game.controlled().map(|me| {
                    format!("You are at {}, with {}.", me.position(), explain::own_condition(me))
                }));
                lines.extend(lanes(game));
                lines.extend(suns(game));
                lines.push(purse(game));
            }
        }
        lines.extend(notices.iter().map(Notice::to_string));
        if game.outcome().is_some() && self.is_interactive && scene.session.is_some() {
            lines.push(scene.way_on().to_owned());
        }
        spoken(lines)
    }

    fn message(&self, scene: &Scene<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let lines = if *reply == Reply::Exit { vec![farewell(scene)] } else { reply.lines() };
        spoken(lines.into_iter().chain(notices.iter().map(Notice::to_string)))
    }

    fn refusal(&self, _: &Scene<'_>, error: &CommandError) -> String {
        spoken([error.to_string()])
    }

    fn prompt(&self) -> &'static str {
        "Command: "
    }

    fn echo(&self, typed: &str) -> String {
        plain_echo(typed, self.is_interactive)
    }
}

fn lanes(game: &Game) -> Vec<String> {
    let forecast = Forecast::of(game);
    let (mut lines, mut clear) = (Vec::new(), Vec::new());
    for row in 0..Position::ROWS {
        let is_threat =
            |it: &ObjectView<'_>| it.position().row == row && Role::of(it.kind()) == Role::Threat;
        let mut threats: Vec<ObjectView<'_>> = game.objects().filter(is_threat).collect();
        threats.sort_by_key(ObjectView::position);
        if threats.is_empty() {
            clear.push(row.to_string());
            continue;
        }
        let describe = |threat: &ObjectView<'_>| {
            let mut phrases =
                vec![format!("{} at column {}", threat.look().label, threat.position().col)];
            phrases.extend(explain::condition(*threat));
            phrases.extend(forecast.attacks(threat.id()).then(|| "about to attack".to_owned()));
            phrases.join(", ") + "."
        };
        let verdict = match forecast.lane_lost_in(row) {
            Some(cycles) => {
                let fate = forecast
                    .victim(row)
                    .map_or("you lose there".to_owned(), |it| format!("the {it} dies"));
                format!("Unless you act, {fate} in {}.", count(cycles, "cycle"))
            }
            None => "The row is safe for now.".to_owned(),
        };
        lines.push(format!(
            "Row {row}: {} {verdict}",
            threats.iter().map(describe).collect::<Vec<_>>().join(" ")
        ));
    }
    match &clear[..] {
        [] => {}
        [row] => lines.push(format!("Row {row} is clear.")),
        _ if lines.is_empty() => lines.push("All rows are clear.".to_owned()),
        [most @ .., last] => lines.push(format!("Rows {} and {last} are clear.", most.join(", "))),
    }
    lines.push(format!("{} to come.", count(game.remaining_zombies(), "zombie")));
    lines
}

fn suns(game: &Game) -> Vec<String> {
    let piles = Position::lawn().flat_map(|at| explain::piles(game, at));
    let sentence = |(oldest, number): (ObjectView<'_>, usize)| {
        let what = count(number, &oldest.kind().name().to_lowercase());
        format!("{what} at {}, {} left.", oldest.position(), count(oldest.endurance(), "cycle"))
    };
    let lines: Vec<String> =
        piles.filter(|(it, _)| Role::of(it.kind()) == Role::Prize).map(sentence).collect();
    if lines.is_empty() { vec!["No suns to catch.".to_owned()] } else { lines }
}

fn purse(game: &Game) -> String {
    let plants = game.rules().plants().kinds();
    let affordable: Vec<&str> =
        plants.iter().filter(|it| it.cost() <= game.coins()).map(|it| it.name()).collect();
    let reach = match affordable.len() {
        0 => String::new(),
        number if number == plants.len() => ", enough for any plant".to_owned(),
        _ => format!(", enough for {}", affordable.join(" or ")),
    };
    format!("You have {}{reach}.", count(game.coins(), "suncoin"))
}

/// Joins lines, with each "(3, 1)" put as "column 3, row 1".
fn spoken(lines: impl IntoIterator<Item = String>) -> String {
    Position::board().fold(joined(lines), |text, at| {
        text.replace(&at.to_string(), &format!("column {}, row {}", at.col, at.row))
    })
}
