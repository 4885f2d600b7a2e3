//! A mod of Adventure, with a plant, a zombie, a perk, two scenarios and an expedition:
//! `cargo run --example orchard -- tui`, or with `-- tui --rules orchard-run`.

use std::process::ExitCode;

use pvz_adventure::{Effect, Figures, Mod, PerkDefinition, Recruit, capabilities::SHOOTS_PEAS};
use pvz_cli::Program;
use pvz_commands::{CommandError, RuleSet};
use pvz_core::{GameObject, Kind, Me, Perk, Plant, Zombie};

fn main() -> Result<ExitCode, CommandError> {
    let [campaign, run] = rule_sets()?;
    Ok(Program::new().named("orchard").with_default_rule_set(campaign).with_rule_set(run).run())
}

fn rule_sets() -> Result<[RuleSet; 2], CommandError> {
    let orchard =
        Mod::new().with_plant(&QUINCE).with_zombie(Recruit::new(&MENDER, 9, 2)).with_perk(&THRIFT);
    let scenarios = [("windfall", WINDFALL), ("harvest", HARVEST)];
    Ok([orchard.campaign("orchard", 1, &scenarios)?, orchard.expedition("orchard-run", 1)])
}

static QUINCE: Kind = Kind::new("Quince", "Q", &Plant(Quince))
    .typed_as(&["q", "quince"])
    .described_as("shoots one hard fruit of 6 in each turn")
    .with_cost(60)
    .with_endurance(3)
    .with_damage(6)
    .with_capabilities(&[&SHOOTS_PEAS]);

struct Quince;

impl GameObject for Quince {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if me.age().is_multiple_of(4) {
            me.shoot();
        }
    }
}

static MENDER: Kind = Kind::new("Mender", "Mz", &Zombie(Mender))
    .typed_as(&["mz", "mender"])
    .described_as("heals 1 in each cycle, so only heavy hits stop it")
    .with_pace(2)
    .with_endurance(6)
    .with_damage(1)
    .answered_by(&[&QUINCE]);

struct Mender;

impl GameObject for Mender {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        let (id, now, most) = (me.id(), me.view().endurance(), me.view().max_endurance());
        me.set_endurance(id, (now + 1).min(most), most);
    }
}

static THRIFT: PerkDefinition = PerkDefinition::new(
    Perk::new("Thrift", "thrift", "Shooters cost 10 less. The sky gives 5 less."),
    &Thrift,
)
.needing(&[&SHOOTS_PEAS]);

struct Thrift;

impl Effect for Thrift {
    fn change(&self, plant: &Kind, figures: &mut Figures) {
        if plant.can(&SHOOTS_PEAS) {
            figures.cost = figures.cost.saturating_sub(10);
        }
    }

    fn sky(&self, usual: u32) -> u32 {
        usual.saturating_sub(5)
    }
}

const WINDFALL: &str = r#"
version = 2
name = "Windfall"
about = "A Mender heals as fast as a peashooter hurts it."
packets = ["peashooter", "quince"]
arrivals = [{ turn = 1, row = 1, zombie = "mender" }]
"#;

const HARVEST: &str = r#"
version = 2
name = "Harvest"
packets = ["sunflower", "peashooter", "quince"]
perks = ["thrift"]
arrivals = [
  { turn = 1, row = 0, zombie = "mender" },
  { turn = 2, row = 2, zombie = "zombie", count = 2 },
  { turn = 4, row = 3, zombie = "mender" },
]
"#;

#[test]
fn a_bot_wins_each_scenario_with_the_new_plant() {
    use pvz_bot::{Bot, Search};
    use pvz_core::{Game, GameStatus, Level};

    let [campaign, _] = rule_sets().unwrap();
    for listing in campaign.listings() {
        let mut game = Game::new(campaign.built_in(listing.id).unwrap().rules(), Level::Easy, 0);
        Search::default().play_out(&mut game, 1000);
        assert_eq!(game.outlook().stars, Some(3), "{}", listing.id);
        assert!(game.objects().any(|it| *it.kind() == QUINCE), "{}", listing.id);
    }
}
