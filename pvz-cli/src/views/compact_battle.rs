//! The compact view of a battle. The board has first claim on the screen, and the words share the rest.

use pvz_commands::explain::{self, Role, Sentence, Tone};
use pvz_core::GameStatus;
use pvz_view::{Packet, Readiness, Scene};

use super::{
    Paint, Source,
    compact_board::{self, Painted},
    fitting::{HEIGHT, Part, WIDTH, flow, flow_within, told},
};

/// The legend gives way to this much of what happened.
pub const MIN_STORY_LINES: usize = 2;
const MAX_STORY_LINES: usize = 5;
const MAX_LEGEND_LINES: usize = 3;
const MORE: &str = "...";
const MORE_IN_INFO: &str = "... (\"info\" has all)";

/// `closing` goes at the foot, whole.
pub fn draw(
    source: &Source<'_>,
    scene: &Scene,
    news: &[Sentence],
    closing: Vec<String>,
    paint: Paint,
) -> Vec<String> {
    let board = compact_board::draw(scene, &[], paint);
    let in_play = |text: Option<String>| text.filter(|_| scene.ending.is_none());
    let strong = move |line: &str| paint.strong(line);
    let tiles = compact_board::crowded_tiles(scene, &[]);
    let reminders =
        scene.pressing_notes().map(|it| it.text.clone()).reduce(|all, it| all + " " + &it);

    let mut status = Part::new(|most| flow_within(&status(scene, paint), most, MORE));
    let mut crowded = Part::new(|most| flow_within(&tiles, most, "(\"look\" has more)"));
    let mut legend = Part::new(|most| legend(scene, paint).into_iter().take(most).collect());
    let mut shop = Part::new(|most| shop(scene, most, paint));
    let mut timeline = Part::of_text(in_play(scene.timeline(WIDTH)), MORE, |it| paint.faint(it));
    let me = scene.player.as_ref().map(|me| format!("You: {}", me.state()));
    let mut me = Part::of_text(in_play(me), MORE, str::to_owned);
    let mut story = Part::new(|most| story(news, most, paint));
    let about = scene.about.clone().filter(|_| source.game.cycle() == 0);
    let mut about = Part::of_text(in_play(about), MORE_IN_INFO, strong);
    let mut notes = Part::of_text(in_play(reminders), MORE_IN_INFO, strong);
    let mut preview = Part::of_text(scene.preview.clone(), MORE, |it| match scene.preview_tone {
        Tone::Bad => paint.tone(Tone::Bad, it),
        _ => it.to_owned(),
    });
    let mut warning = Part::of_text(scene.warning.clone(), MORE, |it| paint.alarm(it));

    let room = &mut HEIGHT.saturating_sub(board.len() + closing.len());
    for part in
        [&mut status, &mut shop, &mut preview, &mut warning, &mut notes, &mut about, &mut me]
    {
        part.grow(1, room);
    }
    for part in
        [&mut status, &mut preview, &mut shop, &mut about, &mut timeline, &mut crowded, &mut me]
    {
        part.grow(2, room);
    }
    story.grow(1, room);
    for part in
        [&mut warning, &mut notes, &mut preview, &mut about, &mut crowded, &mut me, &mut shop]
    {
        part.grow(HEIGHT, room);
    }
    story.grow(MIN_STORY_LINES, room);
    legend.grow(MAX_LEGEND_LINES, room);
    story.grow(MAX_STORY_LINES, room);

    let gap = Vec::from_iter((*room > 0).then(String::new));
    let below = [crowded, legend, shop, timeline, me, story, about, notes, preview, warning];
    [gap, status.lines, board, below.map(|part| part.lines).concat(), closing].concat()
}

pub fn status(scene: &Scene, paint: Paint) -> Vec<Painted> {
    let title = Painted::new(&scene.title.join(" "), |it| paint.strong(it));
    let clock = scene.decision.is_none().then_some(&scene.clock);
    let rest = clock.into_iter().chain(&scene.figures).chain(&scene.settings);
    [title].into_iter().chain(rest.map(|text| Painted::new(text, str::to_owned))).collect()
}

/// The plants by their names, or by their short forms if there is no room for those.
fn shop(scene: &Scene, most: usize, paint: Paint) -> Vec<String> {
    if scene.ending.is_some() {
        return Vec::new();
    }
    let listed = |name: fn(&Packet) -> &str| {
        let purse =
            Painted::new(&format!("{} suncoins", scene.purse), |it| paint.role(Role::Prize, it));
        let packets = scene.packets.iter().map(|it| packet(it, name(it), paint));
        let perks = scene.perks_in_brief().map(|it| Painted::new(&it, str::to_owned));
        Vec::from_iter([purse].into_iter().chain(packets).chain(perks))
    };
    let in_full = flow(listed(|it| it.kind.name()));
    if in_full.len() <= most {
        return in_full;
    }
    flow_within(&listed(|it| it.kind.shortcut()), most, "(\"list\" has all)")
}

fn packet(packet: &Packet, name: &str, paint: Paint) -> Painted {
    let cost = packet.price();
    match packet.readiness {
        Readiness::Ready => {
            Painted::new(&format!("✓{name} {cost}"), |it| paint.role(Role::Plant, it))
        }
        Readiness::Recharging(turns) => {
            Painted::new(&format!("✗{name} {cost} (in {turns})"), |it| paint.faint(it))
        }
        _ => Painted::new(&format!("✗{name} {cost}"), |it| paint.faint(it)),
    }
}

fn legend(scene: &Scene, paint: Paint) -> Vec<String> {
    flow(scene.legend().into_iter().map(|entry| {
        Painted::new(entry.symbol, |it| paint.role(entry.role, it))
            .then(" ", &Painted::new(&entry.label, |it| paint.faint(it)))
    }))
}

/// As much of what happened as fits in `most` lines.
pub fn story(news: &[Sentence], most: usize, paint: Paint) -> Vec<String> {
    let abridged = |kept: usize| {
        let mut sentences = news.to_vec();
        explain::abridge(&mut sentences, kept);
        told(&sentences, paint)
    };
    (0..=2 * most).rev().map(abridged).find(|lines| lines.len() <= most).unwrap_or_default()
}
