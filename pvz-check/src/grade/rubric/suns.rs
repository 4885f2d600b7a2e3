use crate::{
    grade::{
        Criterion, Probe,
        shown::{counter, number_of},
    },
    model::Edition,
    transcript::{Board, Side, Sight},
};

const SKY: Probe = Probe::quiet("wait 17");
const SUNFLOWER: Probe = Probe::quiet("a s 0 0; wait 13");
const CATCH: Probe = Probe::quiet("wait 7; c *");

pub fn criteria(edition: &Edition) -> Vec<Criterion> {
    let (coins, suns) = (counter(Board::COINS), number_of(Side::Sun));
    if edition.is_basic {
        // The first change in the suncoins is the purchase.
        return vec![
            SUNFLOWER.same("A sunflower pays suncoins.", move |it| it.change(3, coins).is_some()),
            SUNFLOWER.same("A sunflower pays the right amount.", move |it| {
                it.gains(2, coins).get(1).copied()
            }),
            SUNFLOWER.same("A sunflower first pays on time.", move |it| it.change(2, coins)),
            SUNFLOWER.same("A sunflower keeps its pace.", move |it| it.wait(2, coins)),
        ];
    }
    let oldest = |sight: &Sight| sight.board.on(Side::Sun).map(|it| it.endurance).min();
    let tile = |sight: &Sight| sight.board.on(Side::Sun).next().map(|it| (it.col, it.row));
    let generated = counter(Board::GENERATED);
    vec![
        SKY.same("Suns fall from the sky, and are counted.", move |it| {
            it.change(1, suns).and_then(|turn| it.gain(turn, generated))
        }),
        SKY.same("The sky's suns fall in the right cycles.", move |it| {
            [1, 2].map(|nth| it.change(nth, suns))
        }),
        SKY.same("A sun lands on the tile that the seed gives.", move |it| it.values(2, tile)),
        SKY.same("A sun lasts as long as it should.", move |it| it.values(11, oldest)),
        SUNFLOWER.same("A sunflower makes its first sun on time.", move |it| it.change(1, suns)),
        SUNFLOWER
            .same("A sunflower keeps making suns at its pace.", move |it| it.at(14, generated)),
        SUNFLOWER.same("A sunflower's sun lands where the rules say.", move |it| {
            it.values(2, tile).last().copied().flatten().map(|tile| tile == (0, 0))
        }),
        CATCH.same("catch takes the sun off the board, and counts it.", move |it| {
            (it.gain(8, suns), it.gain(8, counter(Board::CAUGHT)))
        }),
        CATCH.same("catch pays for the sun, and takes no cycle.", move |it| {
            (it.gain(8, coins), it.gain(8, counter(Board::CYCLES)))
        }),
    ]
}
