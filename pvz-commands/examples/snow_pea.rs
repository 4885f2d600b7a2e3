//! A new plant from outside the engine: this one file, and the one registration in `controller`.

use pvz_commands::{Controller, RuleSet, explain};
use pvz_core::{GameObject, Kind, Level, Me, Plant, Position, Rules, Status};

static SNOW_PEA: Kind = Kind::new("Snow-Pea", "SP", &Plant(SnowPea))
    .typed_as(&["sp", "snow-pea"])
    .described_as("shoots like a Peashooter, and slows what it hits")
    .with_cost(50)
    .with_endurance(3)
    .with_damage(1);

static CHILLED: Status = Status::new("chilled", "walks at half speed").slowing(2);

struct SnowPea;

impl GameObject for SnowPea {
    type State = ();

    fn update(&self, me: &mut Me<'_>) {
        if let Some(target) = me.shoot() {
            me.give_status(target, &CHILLED, Some(3));
        }
    }
}

fn controller() -> Controller {
    let rules = Rules::standard().named("snowy", 1).with_plant(&SNOW_PEA);
    Controller::new(RuleSet::new(rules), Level::Easy, 25)
}

fn main() {
    let mut controller = controller();
    for line in ["list", "add snow-pea 0 0", "addZombie buckethead 7 0", "wait 5"] {
        let reply = controller.run(line).reply;
        println!("> {line}");
        reply.iter().flat_map(|reply| reply.lines()).for_each(|line| println!("{line}"));
    }
    println!("{}", explain::tile(controller.game(), Position::new(7, 0)).join("\n"));
}

#[test]
fn it_is_listed_can_be_added_and_slows_a_zombie() {
    use pvz_core::GameStatus;

    let column_after = |planting| {
        let mut controller = controller();
        assert!(
            controller.run("list").reply.unwrap().lines()[4].starts_with("Snow-Pea (sp): cost 50")
        );
        for line in [planting, "addZombie zombie 7 0", "", "", ""] {
            controller.run(line).reply.unwrap();
        }
        let zombie = controller.game().objects().find(|it| it.kind().pace() > 0).unwrap();
        (zombie.position().col, zombie.endurance())
    };
    assert_eq!(column_after("add p 0 0"), (6, 1));
    assert_eq!(column_after("add sp 0 0"), (7, 1));
}
