//! A mod with the whole program: `cargo run --example snowy`, with `-- tui`, `-- solve hard 1` and
//! all the rest.

use std::process::ExitCode;

use pvz_cli::Program;
use pvz_commands::RuleSet;
use pvz_core::{Element, GameObject, Kind, Manner, Me, Plant, Rules, Status};

fn main() -> ExitCode {
    program().run()
}

fn program() -> Program {
    let rules = Rules::standard().named("snowy", 1).with_plant(&SNOW_PEA);
    Program::new().named("snowy").with_default_rule_set(RuleSet::new(rules))
}

static SNOW_PEA: Kind = Kind::new("Snow-Pea", "SP", &Plant(SnowPea))
    .typed_as(&["sp", "snow-pea"])
    .described_as("shoots like a Peashooter, and slows what it hits")
    .with_cost(50)
    .with_endurance(3)
    .with_damage(1);

static CHILLED: Status = Status::new("chilled", "walks at half speed").slowing(2);
static ICE: Element = Element::new("ice").inflicting(&CHILLED, 3);

struct SnowPea;

impl GameObject for SnowPea {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        me.fire(me.position().row, me.attack(Manner::Shot).made_of(&ICE));
    }
}

#[test]
fn its_rule_set_and_the_stock_ones_are_on_offer() {
    let status = |args: &str| program().run_with(args.split(' '));
    assert_eq!(status("snowy simulate --games 1"), ExitCode::SUCCESS);
    assert_eq!(status("snowy simulate --rules SNOWY --games 3"), ExitCode::SUCCESS);
    assert_eq!(status("snowy simulate --games 1 --rules outbreak"), ExitCode::SUCCESS);
    assert_eq!(status("snowy simulate --games 1 --rules sunny"), ExitCode::from(2));
}
