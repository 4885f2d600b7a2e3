//! Playing the game on show, and going on from it.

use pvz_core::{GameStatus, Position};
use pvz_view::{FollowUp, Intent};

use super::{Dialog, Screen, Setup, Share, State, games::TODAY};
use crate::{adviser::Finding, library::Origin, link::Link, overview::CAMPAIGN, play::Play};

impl State {
    /// Does something to the game in play, and then what follows from that.
    pub fn in_play(&mut self, deed: impl FnOnce(&mut Play) -> FollowUp) {
        let Some(play) = &mut self.play else { return };
        play.seat.use_device(self.device);
        match deed(play) {
            FollowUp::Help => self.dialog = Some(Dialog::Help),
            FollowUp::Text(lines) => {
                self.dialog = Some(Dialog::Text { title: "Notes".into(), lines })
            }
            FollowUp::Exit => self.go(Screen::Home),
            _ => {}
        }
        self.pass_on_warnings();
        self.remember();
    }

    /// Takes what the worker has found for the game in play.
    pub fn take_finding(&mut self, finding: Finding) {
        let is_review = matches!(finding, Finding::Review { .. });
        self.in_play(|play| {
            play.take_finding(finding);
            FollowUp::None
        });
        // One that has found no turning point has nothing to show on the lawn.
        let play = self.play.as_ref().filter(|play| is_review && !play.seat.is_reviewing());
        if let Some(review) = play.and_then(|play| play.session().review()) {
            self.dialog =
                Some(Dialog::Text { title: "Review".into(), lines: review.lines.clone() });
        }
    }

    /// Has the player do something. While the bot plays, that only takes the game back from it.
    pub fn by_player(&mut self, deed: impl FnOnce(&mut Play) -> FollowUp) {
        match self.play.as_mut().filter(|play| play.is_bot_playing) {
            Some(play) => play.stop_thinking(),
            None => self.in_play(deed),
        }
    }

    /// Runs a line. The commands that leave a game or read a file do so in the page's own way.
    pub fn run(&mut self, line: &str) {
        let Some(play) = &self.play else { return };
        let mut words = line.split_whitespace();
        let spec = words.next().and_then(|it| play.session().rule_set().registry().find(it).ok());
        match (spec.map(|spec| spec.name), words.next()) {
            (Some("exit"), None) => self.go(Screen::Home),
            (Some("reset"), None) => self.offer_restart(),
            (Some("load"), _) => self.dialog = Some(Dialog::Open),
            _ => self.by_player(|play| play.run(line)),
        }
    }

    /// A click or a tap on the lawn. One that can only be a question opens the answer.
    pub fn press_tile(&mut self, at: Position) {
        let can_play = |play: &&Play| !play.scene().has_panel();
        let is_asking = |play: &Play| play.seat.is_asking() && play.seat.cursor() == at;
        if self.battle().filter(can_play).is_none_or(is_asking) {
            self.dialog = Some(Dialog::Tile(at));
        } else {
            self.by_player(|play| play.act(Intent::Press(at)));
        }
    }

    pub fn save_text(&mut self) -> Option<String> {
        let save = self.play.as_ref()?.session().save_text();
        self.or_tell(save)
    }

    /// Starts again, after asking if that would drop a game in which time has passed, or an
    /// attempt at a daily run. A puzzle is there to be tried again.
    pub fn offer_restart(&mut self) {
        let has_progress = |play: &Play| {
            let is_attempt = play.session().daily().is_some() && play.session().moves_made() > 0;
            let is_open = play.scene().ending.is_none() && play.session().puzzle().is_none();
            is_open && (play.seat.game().cycle() > 0 || is_attempt)
        };
        if self.play.as_ref().is_some_and(has_progress) {
            self.dialog = Some(Dialog::Restart);
        } else {
            self.restart();
        }
    }

    /// The new attempt takes the place of the old among the unfinished games.
    pub fn restart(&mut self) {
        self.in_play(Play::start_again);
        self.enter(Screen::Battle);
    }

    pub fn watch_this_game(&mut self) {
        if let Some(save) = self.save_text() {
            self.watch(Origin::save("the game", save));
        }
    }

    /// The screen that lists the game in play, if it is a built-in scenario.
    pub fn series_screen(&self) -> Option<Screen> {
        let rule_set = self.play.as_ref()?.session().rule_set();
        let listing = rule_set.listing().or(rule_set.puzzle())?;
        Some(if CAMPAIGN.contains(&listing.group) { Screen::Campaign } else { Screen::Puzzles })
    }

    pub fn offer_new_game(&mut self) {
        let Some(play) = &self.play else { return };
        let (rule_set, level) = (play.session().rule_set(), play.seat.game().level());
        if rule_set.has_scenarios() {
            return self.go(self.series_screen().unwrap_or(self.navigation.previous()));
        }
        let rank = play.session().rank();
        self.dialog = Some(Dialog::NewGame(Setup { level, rank, ..Setup::of(rule_set.name()) }));
    }

    /// What follows a game that has ended.
    pub fn go_on(&mut self) {
        match self.play.as_ref().map(Onward::of) {
            Some(Onward::NewGame) => self.offer_new_game(),
            Some(Onward::Rules(rules)) => self.dialog = Some(Dialog::NewGame(Setup::of(rules))),
            Some(Onward::TryAgain) => self.restart(),
            Some(Onward::NextRank(_)) => self.in_play(|play| play.run("next")),
            Some(Onward::NextBattle | Onward::NextPuzzle) => {
                self.in_play(|play| play.run("next"));
                let next = self.play.as_ref().map(|play| play.session().rule_set().clone());
                next.into_iter().for_each(|next| _ = self.resume(&next, 0));
            }
            Some(Onward::Done) | None => self.go_back(),
        }
    }

    pub fn share_game(&mut self) {
        let (Some(save), Some(play)) = (self.save_text(), &self.play) else { return };
        let (rule_set, game) = (play.session().rule_set(), play.seat.game());
        let start = match (rule_set.listing(), game.rules().scenario()) {
            (Some(listing), _) => Link::Scenario(listing.id.to_owned()),
            (None, Some(scenario)) => Link::Custom(scenario.source.clone().into()),
            (None, None) => Link::Start {
                rules: Some(rule_set.name().to_owned()),
                level: game.level(),
                seed: Some(game.seed()),
                rank: play.session().rank(),
            },
        };
        let is_daily = play.session().puzzle_result().is_some();
        let offers = vec![
            if is_daily {
                ("Today's puzzle", Link::Scenario(TODAY.to_owned()))
            } else {
                ("From the start", start)
            },
            ("This position", Link::Game(save.clone().into())),
            ("A replay", Link::Replay(save.into())),
        ];
        let boast = play.scene().ending.as_ref().and_then(|ending| ending.share.clone());
        self.dialog = Some(Share::of(offers, boast));
    }
}

/// Where an ending leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Onward {
    NewGame,
    TryAgain,
    NextBattle,
    NextPuzzle,
    NextRank(u8),
    /// A new game under other rules, by their name.
    Rules(&'static str),
    Done,
}

impl Onward {
    pub fn of(play: &Play) -> Self {
        let rule_set = play.session().rule_set();
        if let Some(rules) = play.scene().ending.as_ref().and_then(|it| it.leads_to) {
            return Self::Rules(rules);
        }
        if let Some(rank) = play.session().next_rank() {
            return Self::NextRank(rank);
        }
        match rule_set.listing() {
            _ if !rule_set.has_scenarios() => Self::NewGame,
            _ if !play.scene().ending.as_ref().is_some_and(|it| it.is_win()) => Self::TryAgain,
            Some(listing) if listing.grade.is_some() => Self::NextPuzzle,
            Some(_) => Self::NextBattle,
            None => Self::Done,
        }
    }
}
