//! All the content, in the compact view. `--nocapture` shows every screen.

#[path = "../../../frontends/pvz-view/tests/support/content.rs"]
mod content;

use pvz_commands::Controller;
use pvz_core::{GameStatus, Level};
use textwrap::core::display_width;

use super::{
    Paint, Source, ViewChoice,
    fitting::{HEIGHT, WIDTH},
};

#[test]
fn every_battle_fits_80_by_24_with_its_board_its_shop_and_its_forecast() {
    let view = ViewChoice::Compact.build(Paint::default(), true);
    for content::Moment { name, rule_set, lines } in content::moments() {
        let mut controller = Controller::new(rule_set, Level::Easy, 7);
        let last = lines.iter().map(|line| controller.run(line)).reduce(|_, later| later);
        let source = Source::of(controller.session());
        let screen =
            last.map_or_else(|| view.opening(&source, &[]), |it| view.response(&source, &it));
        let needed: &[&str] = match controller.game().outcome() {
            None => &["┌── 0", "┘", " suncoins", "If you end the turn: "],
            Some(_) => &["┌── 0", "┘", "Game over.", "Type \""],
        };
        assert!(needed.iter().all(|it| screen.contains(it)), "{name}:\n{screen}");
        let step = controller.run("preview last 1");
        for screen in [screen, view.response(&Source::of(controller.session()), &step)] {
            println!("== {name}\n{screen}");
            assert!(screen.lines().count() <= HEIGHT, "{name} is too tall");
            assert!(screen.lines().all(|line| display_width(line) <= WIDTH), "{name} is too wide");
        }
    }
}
