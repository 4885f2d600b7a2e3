//! A view that fits 80x24 with the prompt.

use pvz_commands::{
    CommandError, Notice, Reply, Spec, command_line, count,
    explain::{self, Forecast, Role, Tone},
};
use pvz_core::{Event, Game, GameStatus, Kind, Outcome, Position};

use super::{
    Paint, Scene, View,
    compact_board::{self, Painted},
    farewell, joined, plain_echo,
};

const WIDTH: usize = 80;
/// The lines above the prompt.
const HEIGHT: usize = 23;
/// The legend gives way to this much of what happened.
const MIN_STORY_LINES: usize = 2;
const MAX_STORY_LINES: usize = 5;
const MAX_LEGEND_LINES: usize = 3;

pub struct Compact {
    pub paint: Paint,
    pub is_interactive: bool,
}

impl View for Compact {
    fn opening(&self, scene: &Scene<'_>, notices: &[Notice]) -> String {
        let mut advice = Vec::new();
        if scene.session.is_some() && scene.game.cycle() == 0 {
            advice = scene.rule_set.introduction().to_vec();
            if advice.is_empty() {
                advice.push(
                    "Stop the zombies, who come from the right, before one gets past column 0."
                        .to_owned(),
                );
            }
            let planting = scene.game.legal_moves().into_iter().find(|it| it.tile().is_some());
            advice.extend(planting.map(|planting| {
                format!(
                    "Try \"{}\". Enter passes a cycle; \"catch\" takes suns; see \"help\".",
                    command_line(planting)
                )
            }));
            advice.extend(scene.orders());
        }
        let advice = advice.into_iter().map(Notice::Info);
        self.turn(scene, &[], &advice.chain(notices.iter().cloned()).collect::<Vec<_>>())
    }

    fn turn(&self, scene: &Scene<'_>, events: &[Event], notices: &[Notice]) -> String {
        let (game, paint) = (scene.game, self.paint);
        let forecast = Forecast::of(game);
        let mut above = self.status(scene);
        above.extend(compact_board::draw(game, &forecast, paint));
        let legend_at = above.len();
        let mut below = self.ending(scene);
        if game.outcome().is_none() {
            above.extend(self.shop(game));
            above.extend(
                game.controlled()
                    .into_iter()
                    .flat_map(|me| wrap(&format!("You: {}", explain::own_condition(me)))),
            );
            below.extend(
                forecast.warning().iter().flat_map(|it| wrap(it)).map(|it| paint.alarm(&it)),
            );
        }
        below.extend(self.remarks(notices));
        if game.outcome().is_some() && self.is_interactive && scene.session.is_some() {
            below.push(scene.way_on().to_owned());
        }
        // A replay has one more line to show, which names the move.
        let height = HEIGHT - usize::from(scene.session.is_none());
        let room = height.saturating_sub(above.len() + below.len());
        let mut legend = self.legend(game);
        legend.truncate(room.saturating_sub(self.story(events, MIN_STORY_LINES).len()));
        let room = room - legend.len();
        above.splice(legend_at..legend_at, legend);
        let story = self.story(events, room.min(MAX_STORY_LINES));
        let gap = (story.len() < room).then(String::new);
        joined(gap.into_iter().chain(above).chain(story).chain(below))
    }

    fn message(&self, scene: &Scene<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let lines = match reply {
            Reply::Exit => vec![farewell(scene)],
            Reply::Help { commands, with_extras, .. } => self.help(commands, *with_extras),
            other => other.lines().iter().flat_map(|line| wrap(line)).collect(),
        };
        joined(lines.into_iter().chain(self.remarks(notices)))
    }

    fn refusal(&self, _: &Scene<'_>, error: &CommandError) -> String {
        joined(wrap(&error.to_string()).iter().map(|line| self.paint.tone(Tone::Bad, line)))
    }

    fn echo(&self, typed: &str) -> String {
        plain_echo(typed, self.is_interactive)
    }

    fn paint(&self) -> Paint {
        self.paint
    }
}

impl Compact {
    fn status(&self, scene: &Scene<'_>) -> Vec<String> {
        let (game, paint) = (scene.game, self.paint);
        let plain = |text: String| Painted::new(&text, str::to_owned);
        let mut parts = vec![
            Painted::new(&format!("{} seed {}", game.level(), game.seed()), |it| paint.strong(it)),
            plain(format!("Cycle {}", game.cycle())),
            plain(format!("To come {}", game.remaining_zombies())),
            plain(format!("Score {}", game.score())),
        ];
        let is_unranked = scene.session.is_some_and(|session| session.unranked_by().is_some());
        parts.extend(scene.record().map(|record| plain(format!("Record {record}"))));
        parts.extend(is_unranked.then(|| plain("unranked".to_owned())));
        let settings = scene.session.into_iter().flat_map(|session| session.settings());
        parts.extend(settings.map(|(name, value)| plain(format!("{name} {value}"))));
        flow(parts)
    }

    fn shop(&self, game: &Game) -> Vec<String> {
        let purse = format!("{} suncoins", game.coins());
        let offer = |kind: &&Kind| match format!("{kind} {}", kind.cost()) {
            offer if kind.cost() <= game.coins() => {
                Painted::new(&format!("✓{offer}"), |it| self.paint.role(Role::Plant, it))
            }
            offer => Painted::new(&format!("✗{offer}"), |it| self.paint.faint(it)),
        };
        let offers = game.rules().plants().kinds().iter().map(offer);
        flow(
            [Painted::new(&purse, |it| self.paint.role(Role::Prize, it))].into_iter().chain(offers),
        )
    }

    fn legend(&self, game: &Game) -> Vec<String> {
        let mut shown: Vec<(Role, &str, String)> = Vec::new();
        for at in Position::board() {
            for object in game.piles_at(at).map(|pile| pile.oldest).chain(game.occupant(at)) {
                let (role, look) = (Role::of(object.kind()), object.look());
                shown.push((role, look.symbol, look.label.to_owned()));
                if role != Role::Player {
                    shown.extend(object.badges().into_iter().map(|it| (role, it.symbol, it.label)));
                }
            }
        }
        // The shop names the plants, so they are the first to go when room runs out.
        shown.sort_by_key(|entry| (entry.0 == Role::Plant, entry.clone()));
        shown.dedup();
        let mut lines = flow(shown.into_iter().map(|(role, symbol, label)| {
            let label = if role == Role::Prize {
                format!("{label} (2{symbol}7: two, 7 cycles left)")
            } else {
                label
            };
            Painted::new(symbol, |it| self.paint.role(role, it))
                .then(" ", &Painted::new(&label, |it| self.paint.faint(it)))
        }));
        lines.truncate(MAX_LEGEND_LINES);
        lines
    }

    /// As much of what happened as fits in `room` lines.
    fn story(&self, events: &[Event], room: usize) -> Vec<String> {
        let mut sentences = explain::story(events);
        explain::abridge(&mut sentences, 2 * room);
        loop {
            let lines = flow(sentences.iter().flat_map(|sentence| {
                let paint =
                    |line: String| Painted::new(&line, |it| self.paint.tone(sentence.tone, it));
                wrap(&sentence.text).into_iter().map(paint)
            }));
            if lines.len() <= room {
                return lines;
            }
            let fewer = sentences.len() - 1;
            explain::abridge(&mut sentences, fewer);
        }
    }

    fn ending(&self, scene: &Scene<'_>) -> Vec<String> {
        let Some(outcome) = scene.game.outcome() else { return Vec::new() };
        let (cycles, score) = (count(scene.game.cycle(), "cycle"), scene.game.score());
        let line = format!("Game over. {outcome} Score {score}, in {cycles}.");
        let role = if outcome == Outcome::PlayerWins { Role::Plant } else { Role::Threat };
        vec![self.paint.role(role, &line)]
    }

    fn remarks(&self, notices: &[Notice]) -> Vec<String> {
        let lines = |notice: &Notice| {
            let tone = match notice {
                Notice::Warning(_) => Tone::Bad,
                Notice::NewRecord(_) => Tone::Good,
                _ => Tone::Plain,
            };
            wrap(&notice.to_string()).into_iter().map(move |line| self.paint.tone(tone, &line))
        };
        notices.iter().flat_map(lines).collect()
    }

    /// A line for each command. If they would scroll off the screen, the extras share a few.
    fn help(&self, commands: &[Spec], in_full: bool) -> Vec<String> {
        let has_own_line = |spec: &&Spec| in_full || commands.len() < HEIGHT || !spec.is_extra;
        let (single, shared): (Vec<&Spec>, Vec<&Spec>) = commands.iter().partition(has_own_line);
        let line = |spec: &Spec| {
            let (short, usage) =
                (spec.aliases.first().unwrap_or(&""), format!("{:<30}", spec.usage()));
            format!(
                "{} {} {}",
                self.paint.faint(&format!("{short:>2}")),
                self.paint.strong(&usage),
                spec.brief
            )
        };
        let mut lines: Vec<String> = single.into_iter().map(line).collect();
        if !shared.is_empty() {
            let usages: Vec<String> = shared.into_iter().map(Spec::usage).collect();
            lines.extend(wrap(&format!("Also: {}.", usages.join(", "))));
        }
        lines.push(
            self.paint.faint("Short forms are on the left. Tab completes, and Ctrl-D leaves."),
        );
        lines
    }
}

fn wrap(text: &str) -> Vec<String> {
    let options =
        textwrap::Options::new(WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.subsequent_indent("  ")).into_iter().map(String::from).collect()
}

/// Fills lines with parts, two spaces apart.
fn flow(parts: impl IntoIterator<Item = Painted>) -> Vec<String> {
    let mut lines: Vec<Painted> = Vec::new();
    for part in parts {
        match lines.pop_if(|last| last.width + 2 + part.width <= WIDTH) {
            Some(last) => lines.push(last.then("  ", &part)),
            None => lines.push(part),
        }
    }
    lines.into_iter().map(|line| line.text).collect()
}
