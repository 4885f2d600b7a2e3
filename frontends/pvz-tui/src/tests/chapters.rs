use pvz_commands::{Listing, Mistake, ScenarioBook};
use pvz_core::{GameStatus, Rules};

use super::{Player, SMALL};

/// Two chapters of one battle, each won by ending a turn.
struct Book([Listing; 2]);

impl ScenarioBook for Book {
    fn listings(&self) -> &[Listing] {
        &self.0
    }

    fn read(&self, text: &str) -> Result<Rules, Mistake> {
        Ok(pvz_adventure::rule_set().playing(text.as_bytes())?.rules().clone())
    }
}

fn chapter(id: &'static str, epilogue: &'static str) -> Listing {
    let rest = "hold = 1\npackets = ['p']\narrivals = [{ turn = 1, row = 0, zombie = 'z' }]";
    let mut listing = Listing::new(id, id, format!("version = 2\nname = '{id}'\n{rest}").leak());
    listing.epilogue = Some(epilogue);
    listing
}

#[test]
fn each_chapter_has_an_ending_and_the_last_leads_to_another_rule_set() {
    let mut chapters = [chapter("one", "So ends the first."), chapter("two", "So ends it all.")];
    chapters[1].leads_to = Some("expedition");
    let first = pvz_adventure::rule_set().with_scenarios(Book(chapters)).built_in("one").unwrap();
    let mut player = Player::new(first, "", SMALL, |_| {});
    player.press(" ").sees("So ends the first.").sees("Enter next");
    player.press("n↓\n").sees("Chapter 2").press("←").sees("So ends the first.");
    assert!(!player.press("→").screen().contains("So ends"));
    player.press("\n ").sees("So ends it all.").sees("Enter expedition").press("\n");
    assert_eq!(player.app.seat.game().rules().name(), "expedition");
}
