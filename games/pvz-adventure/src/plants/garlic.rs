use pvz_core::{
    Attack, GameItem, Kind, Manner, Me, Plant, Position, Variation, Varied, zombies::Plain,
};

const SENDS_TO: [i8; Position::ROWS as usize] = [1, 2, 1, 2];

pub static GARLIC: Kind = Kind::new("Garlic", "GA", &Varied(Garlic))
    .typed_as(&["ga", "garlic"])
    .described_as("sends whoever bites it from row 0 or 2 to row 1, and from 1 or 3 to row 2")
    .with_cost(20)
    .with_recharge(1)
    .with_endurance(6)
    .with_picture(
        "...ll...
         ...ii...
         .iiiiii.
         ii#ii#ii
         iiiiiiii
         .ii..ii.",
    );

struct Garlic;

impl Variation for Garlic {
    type State = ();
    type Base = Plant<Plain>;
    const BASE: Self::Base = Plant(Plain);

    fn receive_zombie_attack(&self, me: &mut Me<'_>, attack: &Attack) -> bool {
        let biter = attack.attacker;
        let aside = Position::new(biter.position.col, SENDS_TO[me.position().row as usize]);
        let is_hurt = Self::BASE.receive_zombie_attack(me, attack);
        if attack.manner == Manner::Bite && me.move_to(biter.id, aside) {
            me.narrate(
                biter,
                "diverted",
                format_args!("The {} turns away into row {}.", biter.kind, aside.row),
            );
        }
        is_hurt
    }
}
