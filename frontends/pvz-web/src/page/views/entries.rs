//! What something is and does, as the almanac and the windows list it.

use pvz_commands::{count, explain};
use pvz_core::Kind;
use yew::prelude::*;

use super::art;
use crate::text::capitalised;

/// What a kind does, as a sentence.
pub fn about(kind: &Kind) -> String {
    if kind.about().is_empty() { String::new() } else { format!("{}.", capitalised(kind.about())) }
}

/// `state` is about one of the kind that is in play.
pub fn entry(kind: &Kind, state: Option<String>) -> Html {
    let facts = [
        (kind.cost() > 0).then(|| count(kind.cost(), "suncoin")),
        Some(format!("endurance {}", kind.endurance())),
        (kind.recharge() > 0).then(|| format!("recharges in {}", count(kind.recharge(), "turn"))),
        (kind.pace() > 0).then(|| format!("{} a step", count(kind.pace(), "cycle"))),
    ];
    html! {
        <li class="entry">
            <span class="plot">{ art::of_kind(kind) }</span>
            <div>
                <h3>{ kind.name() }</h3>
                if let Some(state) = state { <p>{ state }</p> }
                <small>{ about(kind) }{ " " }{ explain::answers(kind) }</small>
                <p class="facts">
                    { for facts.into_iter().flatten().map(|it| html! { <span>{it}</span> }) }
                </p>
            </div>
        </li>
    }
}
