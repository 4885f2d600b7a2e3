//! A kind's figures in words, beside what they are without perks.

use pvz_commands::count;
use pvz_core::Kind;

pub struct Figure {
    pub text: String,
    /// What it is without perks, if they have changed it.
    pub usual: Option<u32>,
}

/// `endurance` is the kind's, or that with which one of them began.
pub fn figures(kind: &Kind, usual: &Kind, endurance: u16) -> impl Iterator<Item = Figure> + use<> {
    let figure = |of: fn(&Kind) -> u32, is_always_told: bool, text: &dyn Fn(u32) -> String| {
        let (now, usual) = (of(kind), Some(of(usual)).filter(|it| *it != of(kind)));
        (usual.is_some() || (is_always_told && now > 0)).then(|| Figure { text: text(now), usual })
    };
    let all = [
        figure(Kind::cost, true, &|it| count(it, "suncoin")),
        figure(|it| it.endurance().into(), true, &|_| format!("endurance {endurance}")),
        // The line on what it does tells of its damage.
        figure(|it| it.damage().into(), false, &|it| format!("damage {it}")),
        figure(|it| it.recharge().into(), true, &|it| {
            format!("recharges in {}", count(it, "turn"))
        }),
        figure(|it| it.pace().into(), true, &|it| format!("{} a step", count(it, "cycle"))),
    ];
    all.into_iter().flatten()
}
