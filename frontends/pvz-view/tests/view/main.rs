//! Scenes and intents, under the stock rules and under rules that this crate has never met.

mod feedback;
mod forecast;
mod pointing;
mod review;
mod slips;
mod stepping;

use std::time::Duration;

use pvz_commands::{Controller, Response, RuleSet};
use pvz_core::{
    Arrival, Choice, Decision, Direction, GameStatus, GameWorld, Guard, Level, Look, Move,
    Obstacle, Order, OrderRule, Outlook, Position, Reading, Rule, Rules,
    plants::{CHERRY_BOMB, PEASHOOTER, SUNFLOWER, WALL_NUT},
    zombies::{SPORTY, ZOMBIE},
};
use pvz_view::{Animation, Fate, Intent, Readiness, Seat};

fn seat(rule_set: RuleSet, lines: &str) -> Seat {
    let mut controller = Controller::new(rule_set, Level::Easy, 7);
    lines.split_terminator(';').for_each(|line| _ = controller.run(line).reply.unwrap());
    Seat::new(controller)
}

fn built_in(id: &str, lines: &str) -> Seat {
    seat(pvz_adventure::rule_set().built_in(id).unwrap(), lines)
}

fn run(seat: &mut Seat, line: &str) -> Response {
    seat.submit(|controller| controller.run(line))
}

fn at(col: i8, row: i8) -> Position {
    Position::new(col, row)
}

#[test]
fn a_scene_has_packets_piles_marks_and_an_ending() {
    let mut seat = seat(RuleSet::standard(), "add s 0 0;;;;;cp c 4 1;az sz 1 3");
    let scene = seat.scene();
    assert_eq!(
        scene.packets.iter().map(|it| it.readiness).collect::<Vec<_>>()[..2],
        [Readiness::Ready, Readiness::Short(20)]
    );
    assert_eq!(scene.tile(at(0, 0)).piles[0].pile_label(), "2*7");
    assert_eq!(scene.tiles().iter().filter(|tile| tile.is_in_blast).count(), 9);
    assert!(scene.tile(at(1, 3)).occupant.as_ref().unwrap().steps);
    assert_eq!(scene.lanes[3].alarm().unwrap().when, "in 2 cycles");
    seat.act(Intent::EndTurn);
    seat.act(Intent::EndTurn);
    assert_eq!(seat.scene().ending.as_ref().unwrap().lines, ["Score 0, in 9 cycles."]);
}

#[test]
fn a_click_on_a_sun_never_spends_and_confirming_plants_over_one_that_cannot_be_caught() {
    let mut seat = seat(RuleSet::standard(), "add s 0 0;;;;;catch 0 0");
    let sun = seat.scene().tiles().iter().find(|tile| !tile.piles.is_empty()).unwrap().at;
    assert!(seat.act(Intent::Use(sun)).unwrap().reply.is_err());
    seat.act(Intent::PointAt(sun));
    assert!(seat.coach().starts_with("Enter plants a Sunflower"));
    seat.act(Intent::Confirm);
    assert_eq!(seat.scene().tile(sun).occupant.as_ref().unwrap().kind, &SUNFLOWER);
}

#[test]
fn an_order_asks_for_its_direction() {
    let mut seat = seat(pvz_outbreak::rule_set(), "az bz 3 2");
    let attack = seat.game().rules().orders()[2];
    assert!(seat.act(Intent::Order(attack)).is_none());
    assert_eq!(seat.coach(), "attack which direction? right arrow. Esc cancels.");
    seat.act(Intent::Toward(Direction::Right));
    assert_eq!(seat.scene().tile(at(3, 2)).occupant.as_ref().unwrap().health, Some((7, 8)));
}

/// Does nothing but add the length of its choice to the score.
struct Note;

impl OrderRule for Note {
    fn check(&self, _: &dyn GameStatus, _: Choice) -> Result<(), Obstacle> {
        Ok(())
    }

    fn perform(&self, world: &mut dyn GameWorld, choice: Choice) {
        world.add_score(choice.to_string().len() as u32);
    }
}

static MARK: Order = Order::new("mark", "", &Note).choosing("col row", Choice::TILES);
static TRADE: Order = Order::new("trade", "", &Note).choosing(
    "plants",
    &[
        Choice::Swap(&WALL_NUT, &SUNFLOWER),
        Choice::Swap(&WALL_NUT, &PEASHOOTER),
        Choice::Word("no"),
    ],
);
static GATE: Look = Look::new("Gate", "H");

/// Turns of 3 cycles, and one of everything that a rule can tell.
struct Fair;

impl Rule for Fair {
    type State = ();

    fn check(&self, (): &(), game: &dyn GameStatus, chosen: Move) -> Result<(), Obstacle> {
        if chosen == Move::Wait && game.score() == 0 {
            Err(Obstacle::new("trade first"))
        } else {
            Ok(())
        }
    }

    fn duration(&self, (): &(), _: &dyn GameStatus, chosen: Move, _: u32) -> u32 {
        if chosen == Move::Wait { 3 } else { 0 }
    }

    fn publish(&self, (): &(), game: &dyn GameStatus, outlook: &mut Outlook) {
        outlook.turn = Some(game.cycle() / 3 + 1);
        outlook.packets[3].recharge = 2;
        outlook.readings.push(Reading::new("tickets", 9));
        outlook.guards.push(Guard::new(1, &GATE));
        outlook.arrivals = vec![
            Arrival::new(&SPORTY, 2, 0),
            Arrival::new(&SPORTY, 2, 0),
            Arrival::new(&ZOMBIE, 0, 2),
        ];
        if game.score() == 0 {
            let moves = TRADE.choices().iter().map(|choice| Move::Order(&TRADE, *choice));
            outlook.decision = Some(Decision::new("Trade?", moves.collect()));
        }
    }
}

fn fair(lines: &str) -> Seat {
    seat(
        RuleSet::new(
            Rules::standard().with_order(&MARK).with_order(&TRADE).with_rule(Fair).in_turns(),
        ),
        lines,
    )
}

#[test]
fn a_scene_has_all_that_a_rule_tells() {
    let seat = fair("");
    let scene = seat.scene();
    assert_eq!((scene.clock.as_str(), scene.figures[0].as_str()), ("Turn 1", "Tickets 9"));
    assert_eq!(scene.packets[3].kind, &CHERRY_BOMB);
    assert_eq!(scene.packets[3].excuse().unwrap(), "The Cherry-Bomb is ready again in 2 turns.");
    assert_eq!(
        (scene.lanes[1].guard, scene.lanes[2].arrivals[0].label()),
        (Some(&GATE), "2Sz".to_owned())
    );
    assert_eq!(
        format!("{} {}", scene.waves[1].groups[0], scene.waves[1].when()),
        "1 Zombie in row 0 in 2 turns"
    );
    assert_eq!(scene.timeline(80).unwrap(), "Turn 3: Z>0");
    assert_eq!(scene.legend().iter().map(|it| it.symbol).collect::<Vec<_>>(), ["Sz", "Z", "H"]);
}

#[test]
fn a_turn_is_previewed_and_then_animated_a_cycle_at_a_time() {
    let mut seat = fair("trade no;cp p 0 0;az sz 7 0;cp s 4 1;az z 5 1;cp p 0 1;az sz 5 3");
    let scene = seat.scene().clone();
    let piece = |col, row| scene.tile(at(col, row)).occupant.clone().unwrap();
    assert_eq!(
        [(7, 0), (4, 1), (5, 1)].map(|(col, row)| piece(col, row).fate),
        [Some(Fate::Dies), Some(Fate::Dies), Some(Fate::Hurt(2))]
    );
    assert_eq!(scene.tile(at(3, 3)).expected, [&SPORTY]);
    assert_eq!(
        scene.preview.as_deref().unwrap(),
        "If you end the turn: you lose the Sunflower at (4, 1); the Sporty Zombie in row 0 dies."
    );

    let mut animation = Animation::of(&seat.act(Intent::EndTurn).unwrap().events);
    let mut cols = Vec::new();
    while animation.is_running() {
        cols.push(animation.place(piece(5, 3).id, at(3, 3)).unwrap().0.col);
        animation.advance(Duration::from_millis(50));
    }
    cols.dedup();
    assert_eq!(cols, [5, 4, 3]);
}

#[test]
fn a_swap_is_asked_in_two_steps_and_a_tile_is_pointed_at() {
    let mut seat = fair("");
    let labels = |seat: &Seat| {
        seat.question().unwrap().answers.iter().map(|it| it.label.clone()).collect::<Vec<_>>()
    };
    assert_eq!(labels(&seat), ["Wall-Nut", "no"]);
    seat.act(Intent::Confirm);
    assert_eq!(labels(&seat), ["Sunflower", "Peashooter"]);
    seat.act(Intent::Cancel);
    for intent in [Intent::Select(0), Intent::Toward(Direction::Down), Intent::Confirm] {
        seat.act(intent);
    }
    assert_eq!((seat.game().score(), seat.question()), ("wall-nut peashooter".len() as u32, None));

    for intent in [Intent::Order(&MARK), Intent::Toward(Direction::Right), Intent::Confirm] {
        seat.act(intent);
    }
    assert_eq!((seat.game().score(), seat.game().coins()), (22, 50));
}

fn battle(keys: &str) -> Seat {
    scenario(&format!("arrivals = [{{ turn = 9, row = 3, zombie = 'z' }}]\n{keys}"))
}

fn scenario(keys: &str) -> Seat {
    let text = format!("version = 2\nname = 'It'\npackets = ['wall-nut']\n{keys}");
    seat(pvz_adventure::rule_set().read_scenario("it", text.as_bytes()).unwrap(), "")
}

/// A picture of the lawn, of which only the top row is not bare.
fn top_row(key: &str, row: &str) -> String {
    format!("{key} = '''{row}{}'''\n", "\n. . . . . . . .".repeat(3))
}

#[test]
fn a_goal_that_is_about_to_be_lost_is_warned_of() {
    let guarding = |row| battle(&(top_row("lawn", row) + "guard = { col = 4, row = 0 }"));
    assert_eq!(guarding(". . . . s . . .").scene().warning, None);
    let scene = guarding(". . . . s z . .").scene().clone();
    assert_eq!(scene.warning.unwrap(), "Unless you act, the guarded Sunflower dies this turn!");
    assert!(scene.is_turn_fatal);
}

#[test]
fn the_cursor_starts_where_a_plant_can_grow() {
    assert_eq!(battle(&top_row("ground", "paving . . . . . . .")).cursor(), at(0, 1));
}

#[test]
fn a_forecast_counts_the_ground_that_is_destroyed() {
    let graves = top_row("ground", ". . . grave . grave . .");
    let text = format!(
        "version = 2\nname = 'It'\ncoins = 500\npackets = ['cherry-bomb']\n{graves}\
         arrivals = [{{ turn = 9, row = 3, zombie = 'z' }}]"
    );
    let rule_set = pvz_adventure::rule_set().read_scenario("it", text.as_bytes()).unwrap();
    let preview = seat(rule_set, "add cherry-bomb 4 0").scene().preview.clone();
    assert_eq!(preview.unwrap(), "If you end the turn: 2 Gravestones are destroyed.");
}
