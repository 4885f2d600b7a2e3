//! A view that fits 80x24 with the prompt.

use pvz_commands::{
    CommandError, Notice, Reply, Spec, command_line, count,
    explain::{self, Role, Tone},
};
use pvz_core::{Decision, Event, GameStatus, Offer};
use pvz_view::{Ending, Packet, Readiness, Scene, Step};

use super::{
    Paint, Source, View,
    compact_board::{self, Painted},
    compact_steps, decision, farewell, joined, outlook, plain_echo,
};

const WIDTH: usize = 80;
/// The lines above the prompt.
pub(super) const HEIGHT: usize = 23;
/// The legend gives way to this much of what happened.
const MIN_STORY_LINES: usize = 2;
const MAX_STORY_LINES: usize = 5;
const MAX_LEGEND_LINES: usize = 3;
/// Where help starts to say what a command does.
const BRIEF_COLUMN: usize = 34;

pub struct Compact {
    pub paint: Paint,
    pub is_interactive: bool,
}

impl View for Compact {
    fn opening(&self, source: &Source<'_>, notices: &[Notice]) -> String {
        let mut advice = Vec::new();
        if source.session.is_some() && source.game.cycle() == 0 {
            let is_scenario = source.game.rules().scenario().is_some();
            advice.extend(source.rule_set.introduction().iter().filter(|_| !is_scenario).cloned());
            if advice.is_empty() && !is_scenario {
                advice.push(
                    "Stop the zombies, who come from the right, before one gets past column 0."
                        .to_owned(),
                );
            }
            let planting = source.game.legal_moves().into_iter().find(|it| it.tile().is_some());
            let rest = if source.game.rules().has_turns() {
                "Plant all you like; Enter ends the turn"
            } else {
                "Enter passes a cycle; \"catch\" takes suns"
            };
            advice.extend(
                planting.map(|it| format!("Try \"{}\". {rest}; see \"help\".", command_line(it))),
            );
            advice.extend(source.orders());
        }
        let advice = advice.into_iter().map(Notice::Info);
        self.turn(source, &[], &advice.chain(notices.iter().cloned()).collect::<Vec<_>>())
    }

    fn turn(&self, source: &Source<'_>, events: &[Event], notices: &[Notice]) -> String {
        let (scene, paint) = (source.scene(), self.paint);
        let mut above = self.status(&scene);
        // A replay has one more line to show, which names the move.
        let height = HEIGHT - usize::from(source.session.is_none());
        if let Some(decision) = &scene.decision {
            let held = [outlook::hand(&scene), outlook::perks(&scene), scene.guarded_rows()];
            let held = held.into_iter().flatten().chain(outlook::notes(&scene));
            let mut below =
                flow(held.flat_map(|it| wrap(&it)).map(|it| Painted::new(&it, str::to_owned)));
            below.extend(self.choice(decision).into_iter().chain(self.remarks(notices)));
            let legend =
                explain::offers_legend(&decision.offers).map_or(Vec::new(), |it| wrap(&it));
            if above.len() + below.len() + legend.len() <= height {
                below.extend(legend.iter().map(|line| paint.faint(line)));
            }
            let room = height.saturating_sub(above.len() + below.len());
            let story = self.story(events, room.min(MIN_STORY_LINES));
            let gap = (story.len() < room).then(String::new);
            return joined(gap.into_iter().chain(above).chain(story).chain(below));
        }
        above.extend(compact_board::draw(&scene, &[], paint));
        let crowded = compact_board::crowded_tiles(&scene, &[]);
        above.extend(flow(crowded.iter().map(|tile| Painted::new(tile, str::to_owned))));
        let legend_at = above.len();
        let mut below = scene.ending.as_ref().map_or(Vec::new(), |ending| self.ending(ending));
        if scene.ending.is_none() {
            above.extend(self.shop(&scene).into_iter().chain(self.timeline(&scene)));
            above.extend(scene.player.iter().flat_map(|me| wrap(&format!("You: {}", me.state()))));
            below.extend(
                scene
                    .about
                    .iter()
                    .filter(|_| source.game.cycle() == 0)
                    .flat_map(|it| wrap(it))
                    .map(|it| paint.strong(&it)),
            );
            below.extend(
                scene.pressing_notes().flat_map(|it| wrap(&it.text)).map(|it| paint.strong(&it)),
            );
            below.extend(scene.preview.iter().flat_map(|it| wrap(it)));
            below.extend(scene.warning.iter().flat_map(|it| wrap(it)).map(|it| paint.alarm(&it)));
        }
        below.extend(self.remarks(notices));
        if self.is_interactive && source.session.is_some() {
            below.extend(scene.ending.iter().map(|ending| source.way_on(ending)));
        }
        let room = height.saturating_sub(above.len() + below.len());
        let mut legend = self.legend(&scene);
        legend.truncate(room.saturating_sub(self.story(events, MIN_STORY_LINES).len()));
        let room = room - legend.len();
        above.splice(legend_at..legend_at, legend);
        let story = self.story(events, room.min(MAX_STORY_LINES));
        let gap = (story.len() < room).then(String::new);
        joined(gap.into_iter().chain(above).chain(story).chain(below))
    }

    fn message(&self, source: &Source<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let steps = |turn| source.session.map_or(Vec::new(), |it| Step::of_turn(it, turn));
        let lines = match reply {
            Reply::Preview { turn, cycle: Some(number), .. } => {
                compact_steps::one(&steps(*turn)[number - 1], self.paint)
            }
            Reply::Preview { turn, .. } => compact_steps::all(&steps(*turn), self.paint),
            Reply::Exit => vec![farewell(source)],
            Reply::Help { commands, with_extras, .. } => self.help(commands, *with_extras),
            other => other.lines().iter().flat_map(|line| wrap(line)).collect(),
        };
        joined(lines.into_iter().chain(self.remarks(notices)))
    }

    fn refusal(&self, _: &Source<'_>, error: &CommandError) -> String {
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
    fn status(&self, scene: &Scene) -> Vec<String> {
        let title = Painted::new(&scene.title.join(" "), |it| self.paint.strong(it));
        let clock = scene.decision.is_none().then_some(&scene.clock);
        let rest = clock.into_iter().chain(&scene.figures).chain(&scene.settings);
        flow([title].into_iter().chain(rest.map(|text| Painted::new(text, str::to_owned))))
    }

    fn shop(&self, scene: &Scene) -> Vec<String> {
        let purse = Painted::new(&format!("{} suncoins", scene.purse), |it| {
            self.paint.role(Role::Prize, it)
        });
        let offer = |packet @ Packet { kind, .. }: &Packet| match (packet.readiness, packet.price())
        {
            (Readiness::Ready, cost) => {
                Painted::new(&format!("✓{kind} {cost}"), |it| self.paint.role(Role::Plant, it))
            }
            (Readiness::Recharging(turns), cost) => {
                Painted::new(&format!("✗{kind} {cost} (in {turns})"), |it| self.paint.faint(it))
            }
            (_, cost) => Painted::new(&format!("✗{kind} {cost}"), |it| self.paint.faint(it)),
        };
        let perks = (!scene.perks.is_empty())
            .then(|| Painted::new(&count(scene.perks.len(), "perk"), str::to_owned));
        flow([purse].into_iter().chain(scene.packets.iter().map(offer)).chain(perks))
    }

    fn choice(&self, decision: &Decision) -> Vec<String> {
        let mut lines = Vec::from_iter(decision::question(decision).iter().flat_map(|it| wrap(it)));
        for (answer, offer) in decision::answers(decision) {
            match offer {
                Some(offer) => lines.extend(self.offer(&answer, offer)),
                None => lines.extend(wrap(&answer)),
            }
        }
        lines
    }

    fn offer(&self, answer: &str, offer: &Offer) -> Vec<String> {
        let card =
            explain::offer_card(offer, WIDTH - 2, |text, width| wrap_within(text, width, ""));
        let body = card.into_iter().map(|line| format!("  {line}"));
        wrap(answer).iter().map(|line| self.paint.strong(line)).chain(body).collect()
    }

    /// As many of the later arrivals as fit in a line.
    fn timeline(&self, scene: &Scene) -> Option<String> {
        scene.timeline(WIDTH).map(|line| self.paint.faint(&line))
    }

    fn legend(&self, scene: &Scene) -> Vec<String> {
        let mut lines = flow(scene.legend().into_iter().map(|entry| {
            Painted::new(entry.symbol, |it| self.paint.role(entry.role, it))
                .then(" ", &Painted::new(&entry.label, |it| self.paint.faint(it)))
        }));
        lines.truncate(MAX_LEGEND_LINES);
        lines
    }

    /// As much of what happened as fits in `room` lines.
    fn story(&self, events: &[Event], room: usize) -> Vec<String> {
        let mut sentences = explain::story(events);
        explain::abridge(&mut sentences, 2 * room);
        loop {
            let lines = compact_steps::told(&sentences, self.paint);
            if lines.len() <= room {
                return lines;
            }
            let fewer = sentences.len() - 1;
            explain::abridge(&mut sentences, fewer);
        }
    }

    fn ending(&self, ending: &Ending) -> Vec<String> {
        let role = if ending.is_win() { Role::Plant } else { Role::Threat };
        let mut sentences = ending.sentences();
        let share = sentences.pop_if(|_| ending.share.is_some());
        let offers_review = self.is_interactive && ending.can_be_reviewed;
        sentences.extend(offers_review.then(|| "\"review\" shows where it turned.".to_owned()));
        let text = format!("Game over. {} {}", ending.outcome, sentences.join(" "));
        wrap(&text).iter().map(|line| self.paint.role(role, line)).chain(share).collect()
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
            let (short, usage) = (
                spec.aliases.first().filter(|it| it.len() <= 2).unwrap_or(&""),
                format!("{:<30}", spec.usage()),
            );
            let (short, usage) =
                (self.paint.faint(&format!("{short:>2}")), self.paint.strong(&usage));
            let mut brief = wrap_within(spec.brief, WIDTH - BRIEF_COLUMN, "").into_iter();
            let first = format!("{short} {usage} {}", brief.next().unwrap_or_default());
            [first].into_iter().chain(brief.map(|it| " ".repeat(BRIEF_COLUMN) + &it))
        };
        let mut lines: Vec<String> = single.into_iter().flat_map(line).collect();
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

pub(super) fn wrap(text: &str) -> Vec<String> {
    wrap_within(text, WIDTH, "  ")
}

fn wrap_within(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options =
        textwrap::Options::new(width).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options.subsequent_indent(indent)).into_iter().map(String::from).collect()
}

/// Fills lines with parts, two spaces apart.
pub(super) fn flow(parts: impl IntoIterator<Item = Painted>) -> Vec<String> {
    let mut lines: Vec<Painted> = Vec::new();
    for part in parts {
        match lines.pop_if(|last| last.width + 2 + part.width <= WIDTH) {
            Some(last) => lines.push(last.then("  ", &part)),
            None => lines.push(part),
        }
    }
    lines.into_iter().map(|line| line.text).collect()
}
