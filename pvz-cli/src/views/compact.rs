//! A view that fits 80x24 with the prompt.

use pvz_commands::{
    CommandError, Notice, Reply, Spec, command_line,
    explain::{self, Role, Sentence, Tone},
};
use pvz_core::{Decision, Event, GameStatus, Move, Offer};
use pvz_view::{
    Ending, Scene, Step,
    prose::{decision, outlook, rank},
};

use super::{
    GO_ON, Paint, Source, View,
    compact_battle::{self, MIN_STORY_LINES},
    compact_board::Painted,
    compact_steps, farewell,
    fitting::{HEIGHT, Part, WIDTH, flow, wrap, wrap_within},
    joined, plain_echo,
};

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
            let is_planting = |chosen: &Move| matches!(chosen, Move::Plant(..));
            let planting = source.game.legal_moves().into_iter().find(is_planting);
            // A scenario may be a puzzle, where any move that is named would be taken for a hint.
            let example = planting.map(|chosen| {
                if is_scenario {
                    "add <plant> <col> <row>".to_owned()
                } else {
                    command_line(chosen)
                }
            });
            let rest = if source.game.rules().has_turns() {
                "Enter ends the turn"
            } else {
                "Enter passes a cycle; \"catch\" takes suns"
            };
            advice.extend(example.map(|it| format!("Try \"{it}\". {rest}; see \"help\".")));
            advice.extend(source.orders());
        }
        let advice = advice.into_iter().map(Notice::Info);
        self.turn(source, &[], &advice.chain(notices.iter().cloned()).collect::<Vec<_>>())
    }

    fn turn(&self, source: &Source<'_>, events: &[Event], notices: &[Notice]) -> String {
        let (scene, news) = (source.scene(), explain::news(source.game, events));
        if let Some(decision) = &scene.decision {
            return joined(self.deciding(&scene, decision, &news, notices));
        }
        let mut closing = scene.ending.as_ref().map_or(Vec::new(), |ending| self.ending(ending));
        closing.extend(source.coached_move().into_iter().chain(self.remarks(notices)));
        if self.is_interactive && source.session.is_some() {
            closing.extend(scene.ending.iter().map(|ending| source.way_on(ending)));
        }
        joined(compact_battle::draw(source, &scene, &news, closing, self.paint))
    }

    fn message(&self, source: &Source<'_>, reply: &Reply, notices: &[Notice]) -> String {
        let steps = |turn| source.session.map_or(Vec::new(), |it| Step::of_turn(it, turn));
        let lines = match reply {
            Reply::Preview { turn, cycle: Some(number), .. } => {
                compact_steps::one(&steps(*turn)[number - 1], self.paint)
            }
            Reply::Review(_) if source.review().is_some() => {
                let lines = source
                    .review()
                    .into_iter()
                    .flat_map(|it| compact_steps::review(&it, self.paint));
                lines.chain(self.is_interactive.then(|| GO_ON.to_owned())).collect()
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
    fn deciding(
        &self,
        scene: &Scene,
        decision: &Decision,
        news: &[Sentence],
        notices: &[Notice],
    ) -> Vec<String> {
        let above = flow(compact_battle::status(scene, self.paint));
        let held = [outlook::hand(scene), outlook::perks(scene), scene.guarded_rows()];
        let held = held.into_iter().flatten().chain(outlook::notes(scene));
        let mut below =
            flow(held.flat_map(|it| wrap(&it)).map(|it| Painted::new(&it, str::to_owned)));
        let remarks = self.remarks(notices);
        below.extend(self.choice(decision));
        let room = HEIGHT.saturating_sub(above.len() + below.len() + remarks.len());
        below.extend(self.rank(scene, room).into_iter().chain(remarks));
        let legend = explain::offers_legend(&decision.offers).map_or(Vec::new(), |it| wrap(&it));
        if above.len() + below.len() + legend.len() <= HEIGHT {
            below.extend(legend.iter().map(|line| self.paint.faint(line)));
        }
        let room = HEIGHT.saturating_sub(above.len() + below.len());
        let story = compact_battle::story(news, room.min(MIN_STORY_LINES), self.paint);
        let gap = Vec::from_iter((story.len() < room).then(String::new));
        [gap, above, story, below].concat()
    }

    /// What the chosen rank does and how to choose another, as far as there is `room`.
    fn rank(&self, scene: &Scene, mut room: usize) -> Vec<String> {
        let more = "... (\"perks\" has all)";
        let mut handicaps =
            Part::of_text(rank::paragraph(scene), more, |it| self.paint.tone(Tone::Bad, it));
        let mut how = Part::of_text(rank::how_to_choose(scene), "", |it| self.paint.faint(it));
        room = room.max(1);
        handicaps.grow(HEIGHT, &mut room);
        how.grow(1, &mut room);
        [handicaps.lines, how.lines].concat()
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

    /// A line for each command. Those that would scroll the first off the screen share a few.
    fn help(&self, commands: &[Spec], in_full: bool) -> Vec<String> {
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
        let listing = |single: usize| {
            let (single, shared) = commands.split_at(single);
            let mut lines: Vec<String> = single.iter().flat_map(line).collect();
            if !shared.is_empty() {
                let names: Vec<&str> = shared.iter().map(|spec| spec.name).collect();
                lines.extend(wrap(&format!("Also, in \"help all\": {}.", names.join(", "))));
            }
            let keys = "Short forms are on the left. Tab completes, and Ctrl-D leaves.";
            lines.push(self.paint.faint(keys));
            lines
        };
        let mut listings = (0..=commands.len()).rev().map(listing);
        listings.find(|lines| in_full || lines.len() <= HEIGHT).unwrap_or_else(|| listing(0))
    }
}
