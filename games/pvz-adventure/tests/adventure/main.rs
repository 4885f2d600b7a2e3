//! Adventure, a small scenario at a time.

mod battles;
mod bosses;
mod editing;
mod expedition;
mod files;
mod goals;
mod ground;
mod mods;
mod perks;
mod plants;
mod puzzles;
mod ranks;
mod revisions;
mod shadowing;
mod siege;
mod sites;
mod stars;
mod zombies;

use pvz_adventure::Roster;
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
    of_version(1, Roster::FIRST, lawn, rest)
}

/// The same in version 2.
fn battle_2(lawn: &str, rest: &str) -> Battle {
    of_version(2, Roster::ALL, lawn, rest)
}

fn of_version(version: u32, roster: Roster, lawn: &str, rest: &str) -> Battle {
    let packets: Vec<&str> = roster.plants().map(|kind| kind.word()).collect();
    let late = if rest.contains("arrivals") {
        ""
    } else {
        "arrivals = [{ turn = 99, row = 3, zombie = 'z' }]"
    };
    let lawn = picture("lawn", lawn);
    let text = format!(
        "version = {version}\nname = 'Test'\ncoins = 1000\npackets = {packets:?}\n{lawn}{late}\n{rest}"
    );
    Battle::of(read(&text).unwrap())
}

fn picture(key: &str, rows: &str) -> String {
    let row = |row: &str| format!("{row}{}\n", " .".repeat(8 - row.split_whitespace().count()));
    let rows: String = rows.split('/').chain(["", "", ""]).take(4).map(row).collect();
    format!("{key} = '''\n{rows}'''\n")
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

    fn coins(&self) -> u32 {
        self.0.game().coins()
    }

    fn outcome(&self) -> Option<pvz_core::Outcome> {
        self.0.game().outcome()
    }

    fn outlook(&self) -> pvz_core::Outlook {
        self.0.game().outlook()
    }
}
