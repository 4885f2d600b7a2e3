//! Adventure, a small scenario at a time.

mod battles;
mod editing;
mod files;
mod plants;
mod siege;
mod stars;
mod zombies;

use pvz_commands::{Controller, MemoryStorage, RuleSet};
use pvz_core::{GameStatus, Level};

fn read(text: &str) -> Result<RuleSet, String> {
    pvz_adventure::rule_set()
        .read_scenario("it.toml", text.as_bytes())
        .map_err(|error| error.detail().to_owned())
}

struct Battle(Controller);

/// A battle with every packet and a full purse. `/` ends a row of `lawn`, whose empty rest is left out.
/// Unless `rest` has arrivals, a late one keeps the battle going.
fn battle(lawn: &str, rest: &str) -> Battle {
    let row = |row: &str| format!("{row}{}\n", " .".repeat(8 - row.split_whitespace().count()));
    let lawn: String = lawn.split('/').chain(["", "", ""]).take(4).map(row).collect();
    let packets: Vec<&str> =
        pvz_adventure::Roster::FIRST.plants().map(|kind| kind.word()).collect();
    let late = if rest.contains("arrivals") {
        ""
    } else {
        "arrivals = [{ turn = 99, row = 3, zombie = 'z' }]"
    };
    let text = format!(
        "version = 1\nname = 'Test'\ncoins = 1000\npackets = {packets:?}\nlawn = '''\n{lawn}'''\n{late}\n{rest}"
    );
    Battle::of(read(&text).unwrap())
}

impl Battle {
    fn of(rule_set: RuleSet) -> Self {
        Self(Controller::new(rule_set, Level::Easy, 0).with_storage(MemoryStorage::default()))
    }

    #[track_caller]
    fn play(&mut self, lines: &str) -> &mut Self {
        lines.split(';').for_each(|line| _ = self.0.run(line).reply.unwrap());
        self
    }

    #[track_caller]
    fn refusal(&mut self, line: &str) -> String {
        self.0.run(line).reply.unwrap_err().detail().to_owned()
    }

    #[track_caller]
    fn shows(&mut self, board: &str) -> &mut Self {
        let rows = board.split('/').map(|row| if row.trim().is_empty() { "." } else { row });
        pvz_testkit::assert_board(self.0.game(), &rows.collect::<Vec<_>>().join("\n"));
        self
    }

    fn outlook(&self) -> pvz_core::Outlook {
        self.0.game().outlook()
    }
}
