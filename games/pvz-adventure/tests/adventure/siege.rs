use pvz_commands::{Assistance, Controller, MemoryStorage, Notice};
use pvz_core::{Cause, Choice, Game, GameStatus, JavaRandom, Level, Move, Outcome};

use crate::Battle;

fn start(number: u64) -> Game {
    Game::new(pvz_adventure::siege().rules(), Level::Hard, JavaRandom::scattered_seed(number))
}

fn answers(game: &Game) -> Vec<Move> {
    game.outlook().decision.unwrap().moves
}

/// Answers the decision, and removes each zombie in the turn after it enters. Returns what was announced.
fn win_battle(game: &mut Game, answer: Move) -> String {
    game.play(answer, &mut ()).unwrap();
    let mut announced = String::new();
    while game.outcome().is_none() && game.outlook().decision.is_none() {
        announced += &format!("{:?}", game.outlook().arrivals);
        for id in game.objects().map(|it| it.id()).collect::<Vec<_>>() {
            game.arrange(|world| world.remove(id, Cause::Removed));
        }
        game.play(Move::Wait, &mut ()).unwrap();
    }
    announced
}

#[test]
fn nothing_is_done_before_the_pick_and_undoing_one_is_assistance() {
    let mut run = Battle::of(pvz_adventure::siege());
    assert_eq!(run.refusal("add s 0 0"), "first \"pick\" a packet, or \"pick none\"");
    assert_eq!(answers(run.0.game()).len(), 4);
    assert_eq!(run.play("pick none").refusal("add wn 0 0"), "the Wall-Nut is not in your hand");
    assert_eq!(run.refusal("pick none"), "there is nothing to pick now");
    assert_eq!(run.play("undo").0.session().assistance(), Some(Assistance::Undo));
}

#[test]
fn a_run_is_six_battles_on_fresh_lawns_scored_by_speed_and_mowers() {
    let mut game = start(1);
    for number in 1..=6 {
        let outlook = game.outlook();
        assert_eq!(
            (outlook.reading("battle"), outlook.turn, game.coins(), game.objects().count()),
            (Some(number), Some(1), 100, 0)
        );
        assert_eq!(outlook.packets.len() as i64, (number + 1).min(6));
        let first = answers(&game)[0];
        assert_eq!(matches!(first, Move::Order(_, Choice::Swap(..))), number > 4);
        let before = game.score();
        win_battle(&mut game, first);
        let points = game.score() - before - if number == 6 { 200 } else { 0 };
        assert!([100, 110, 120, 130].contains(&points), "{points}");
    }
    assert_eq!(game.outcome(), Some(Outcome::PlayerWins));
}

#[test]
fn the_waves_do_not_depend_on_the_picks() {
    let [mut taker, mut decliner] = [start(2), start(2)];
    for _ in 0..6 {
        let (first, last) = (answers(&taker)[0], answers(&decliner).pop().unwrap());
        assert_eq!(win_battle(&mut taker, first), win_battle(&mut decliner, last));
    }
}

#[test]
fn the_offer_answers_whatever_peas_cannot_harm() {
    let mut needed = 0;
    for mut game in (0..60).map(start) {
        while let Some(decision) = game.outlook().decision {
            for enemy in decision
                .concerning
                .iter()
                .filter(|it| ["balloon", "screen-door"].contains(&it.word()))
            {
                let is_answer = |it: &Move| matches!(it, Move::Order(_, Choice::Of(kind)) if enemy.answers().contains(kind));
                assert!(decision.moves.iter().any(is_answer), "{enemy}");
                needed += 1;
            }
            win_battle(&mut game, *decision.moves.last().unwrap());
        }
    }
    assert!(needed > 100);
}

#[test]
fn two_turns_are_shown_and_an_imagined_run_keeps_those_and_no_more() {
    let mut game = start(3);
    game.play(answers(&game)[0], &mut ()).unwrap();
    game.play(Move::Wait, &mut ()).unwrap();
    assert_eq!(game.outlook().arrivals.last().map(|it| it.after), Some(1));
    let [one, other] = [1, 2].map(|sample| game.imagine(sample));
    assert_eq!(
        (one.outlook(), one.remaining_zombies()),
        (game.outlook(), game.remaining_zombies())
    );
    assert_ne!(one.digest(), other.digest());
    // Two games that look alike but hide different waves are imagined alike.
    assert_eq!(one.imagine(7).digest(), other.imagine(7).digest());
}

#[test]
fn a_lost_run_has_a_line_to_share_and_counts_for_the_record() {
    let mut run = Controller::new(pvz_adventure::siege(), Level::Insane, 5)
        .with_storage(MemoryStorage::default());
    run.run("pick none");
    let told =
        std::iter::repeat_with(|| run.run("go").notices).take(20).flatten().collect::<Vec<_>>();
    assert_eq!(told, [Notice::RecordStands(0)]);
    assert!(run.game().commentary().boast.unwrap().starts_with("0 of 6 battles won"));
}

/// For each battle: whether it starts in an odd cycle, and when a Zombie that has been chilled for
/// two turns steps next.
fn chilled_walks(rules: &pvz_core::Rules) -> Vec<[u32; 2]> {
    use pvz_core::{Position, zombies::ZOMBIE};
    let snow_pea = rules.plants().find("snow-pea").unwrap();
    let (mut game, mut walks) = (Game::new(rules, Level::Hard, 1), Vec::new());
    while game.outcome().is_none() {
        let mut trial = game.clone();
        trial.play(*answers(&game).last().unwrap(), &mut ()).unwrap();
        let id = trial.arrange(|world| {
            world.spawn(snow_pea, Position::new(0, 0));
            let id = world.spawn(&ZOMBIE, Position::new(6, 0)).unwrap();
            world.set_endurance(id, 50, 50);
            id
        });
        (0..2).for_each(|_| trial.play(Move::Wait, &mut ()).unwrap());
        walks.push([game.cycle() % 2, trial.object(id).unwrap().steps_in().unwrap()]);
        let last = *answers(&game).last().unwrap();
        win_battle(&mut game, last);
    }
    walks
}

#[test]
fn chill_keeps_to_each_battles_own_cycles_from_revision_2_on() {
    let revisions: Vec<_> = pvz_adventure::siege().revisions().collect();
    let [latest, first] = [0, 1].map(|age| chilled_walks(revisions[age].rules()));
    assert!(latest.iter().any(|[start, _]| *start == 1), "no battle starts in an odd cycle");
    assert!(latest.iter().all(|[_, due]| *due == 1), "{latest:?}");
    assert!(first.iter().all(|[start, due]| *due == 1 + start), "{first:?}");
}

#[test]
fn a_seed_gives_the_same_waves_and_offers_in_both_revisions() {
    let revisions = pvz_adventure::siege().revisions().collect::<Vec<_>>();
    let [mut latest, mut first] =
        [0, 1].map(|age| Game::new(revisions[age].rules(), Level::Hard, 7));
    for _ in 0..6 {
        assert_eq!(answers(&latest), answers(&first));
        let pick = answers(&latest)[0];
        assert_eq!(win_battle(&mut latest, pick), win_battle(&mut first, pick));
    }
}

#[test]
fn a_run_of_revision_1_goes_on_as_that_and_its_records_still_show() {
    let storage = MemoryStorage::default();
    let records = r#"{"format": "pvz-records", "version": 1, "records": {"siege": {"HARD": 980}}}"#;
    storage.set("records.json", records);
    let start = |rule_set| Controller::new(rule_set, Level::Hard, 1).with_storage(storage.clone());
    start(pvz_adventure::siege().revisions().last().unwrap()).run("save it").reply.unwrap();

    let mut run = start(pvz_adventure::siege());
    let shown =
        ["siege: EASY 0, HARD 0, INSANE 0", "siege (revision 1): EASY 0, HARD 980, INSANE 0"];
    assert_eq!(run.session().profile().lines(run.session().rule_sets(), "siege", None), shown);
    for (line, revision) in [("load it", 1), ("new", 2)] {
        run.run(line).reply.unwrap();
        assert_eq!(run.game().rules().revision(), revision);
    }
}
