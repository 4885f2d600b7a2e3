use crate::{
    diagnosis::Part,
    grade::{
        Criterion, Probe, Shown,
        shown::{column, counter, plant, zombie},
    },
    model::Edition,
    transcript::{Board, Reply},
};

pub(super) const LISTINGS: Probe = Probe::quiet("help; list; lz");
pub(super) const LEAVE: Probe = Probe::quiet("wait 1");
const SHORT_LISTINGS: Probe = Probe::quiet("h; l; e");
const CHEAT_PLANT: Probe = Probe::quiet("cp p 1 2; cheatPlant wall-nut 1 3");
const ADD_ZOMBIE: Probe = Probe::quiet("az bz 4 1; addZombie bz 4 2");

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let plants = |it: &Shown| it.at(1, |sight| column(plant(2, sight)));
    let mut all = vec![
        Probe::quiet("wait 1; n; none")
            .same("An empty line, n and none each take a cycle.", |it| {
                [1, 2, 3].map(|turn| it.gain(turn, counter(Board::CYCLES)))
            }),
        Probe::quiet("add sunflower 1 2").same("Commands and plants have long names.", plants),
        Probe::quiet("A S 1 2").same("Commands ignore letter case.", plants),
        Probe::quiet("a  s  1  2").same("Commands ignore extra spaces.", plants),
        LISTINGS.same("help and list answer, and take no cycle.", |it| {
            [1, 2].map(|turn| tells(it, turn))
        }),
        SHORT_LISTINGS.same("h, l and e are short for help, list and exit.", |it| {
            ([1, 2].map(|turn| tells(it, turn)), it.last_turn())
        }),
        LEAVE.same("exit ends the program, with status 0.", |it| {
            (it.last_turn(), it.has_ended_well)
        }),
    ];
    let cheats = [
        CHEAT_PLANT.same("cheatPlant plants for free.", |it| {
            let places = [2, 3].map(|row| it.at(2, |sight| column(plant(row, sight))));
            (places, it.gains(1, counter(Board::COINS)))
        }),
        ADD_ZOMBIE.same("addZombie adds a zombie, which is none of the remaining ones.", |it| {
            let places = [1, 2].map(|row| it.at(2, |sight| column(zombie(row, sight))));
            (places, it.gains(1, counter(Board::REMAINING)))
        }),
    ];
    all.extend(cheats.into_iter().filter(|_| !edition.is_basic));
    all
}

/// Whether a turn has some lines of text, in whatever words, and leaves the game as it was.
fn tells(shown: &Shown, turn: usize) -> bool {
    let is_still = shown.at(turn, |it| {
        it.board == shown.sights[turn - 1].board && !matches!(it.reply, Reply::Refusal(_))
    });
    is_still == Some(true) && shown.lines(turn, Part::Message).len() > 1
}
