mod adventure;
mod behaviour;
mod chapters;
mod content;
mod expedition;
mod haste;
mod keyboards;
mod puzzles;
mod ranks;
mod screens;

use std::time::Duration;

use pvz_commands::{Controller, MemoryStorage, RuleSet, Time};
use pvz_core::Level;
use pvz_terminal::{Input, Key};
use ratatui::{Terminal, backend::TestBackend};

use crate::{Colors, Options, app::App, draw, input};

const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (150, 40);

/// A bomb about to be placed, a lane about to fall, a zombie about to bite, and stacked suns.
const FIGHT: &str = "add s 0 0;cp p 0 1;cp wn 3 1;az bz 4 1;az ez 8 3;az sz 7 2;";

struct Player {
    app: App,
    terminal: Terminal<TestBackend>,
    guard: input::Guard,
    now: Duration,
}

impl Player {
    fn new(
        rule_set: RuleSet,
        lines: &str,
        size: (u16, u16),
        adjust: impl FnOnce(&mut Options),
    ) -> Self {
        let mut controller = Controller::new(rule_set.with_command(pvz_bot::Hint), Level::Easy, 7)
            .with_rule_sets([pvz_outbreak::rule_set(), pvz_adventure::expedition()])
            .with_storage(MemoryStorage::default())
            .with_clock(Time::default);
        for line in lines.split_terminator(';') {
            controller.run(line).reply.unwrap();
        }
        let mut options = Options::new(|| 1234);
        // Silhouettes show in a snapshot, where colours would not.
        (options.colors, options.is_animated) = (Colors::None, false);
        adjust(&mut options);
        let terminal = Terminal::new(TestBackend::new(size.0, size.1)).unwrap();
        let mut player = Self {
            app: App::new(controller, options),
            terminal,
            guard: input::Guard::default(),
            now: Duration::ZERO,
        };
        player.screen();
        player
    }

    fn standard(lines: &str, size: (u16, u16)) -> Self {
        Self::new(RuleSet::standard(), lines, size, |_| {})
    }

    /// Presses keys one by one, with arrows for the arrows.
    fn press(&mut self, keys: &str) -> &mut Self {
        keys.chars().for_each(|typed| _ = self.send(&[key(typed)]));
        self
    }

    /// Sends input that comes all at once, after a look at the screen.
    fn send(&mut self, burst: &[Input]) -> &mut Self {
        self.send_after(2000, burst)
    }

    fn send_after(&mut self, millis: u64, burst: &[Input]) -> &mut Self {
        self.now += Duration::from_millis(millis);
        input::handle(&mut self.app, &mut self.guard, burst, self.now);
        self.screen();
        self
    }

    fn screen(&mut self) -> String {
        let frame = self.terminal.draw(|frame| draw::draw(frame, &mut self.app)).unwrap();
        let rows = frame.buffer.content.chunks(frame.area.width.max(1).into());
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    /// The screen's words, whatever lines they are on.
    fn words(&mut self) -> String {
        self.screen().replace('│', " ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
        self
    }
}

fn key(typed: char) -> Input {
    Input::Key(match typed {
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        '\x08' => Key::Backspace,
        other => Key::Char(other),
    })
}
