use crate::faults::{is_2026, is_first, is_standard, is_third};

pub fn help() -> String {
    let is_old = !is_2026() && !is_first();
    let at = "in position (col, row)";
    let line = |key| match key {
        'a' => format!("[a]dd <plant> <col> <row>: add a plant {at}"),
        'z' if is_2026() || is_standard() => {
            format!("[a]dd[Z]ombie <zombie> <col> <row>: add a zombie {at}")
        }
        'z' => format!("[a]dd[Z]ombie <idx> <col> <row>: add a zombie {at}"),
        'p' => format!(
            "[C]heat[P]lant <plant> <col> <row>: add a plant {at} without consuming suncoins"
        ),
        'c' => format!(
            "[C]atch <col> <row>: catch a sun, if {}, {at}",
            if is_old { "posible" } else { "possible" }
        ),
        'l' => "[l]ist: print the list of available plants".to_owned(),
        'L' => "[l]ist[Z]ombies: print the list of available zombies".to_owned(),
        'r' if is_first() => "[r]eset: start a new game".to_owned(),
        'r' => "[r]eset [<level> <seed>]: start a new game (if level and seed are both provided, \
                they are used to initialize the game)"
            .to_owned(),
        'o' => "Rec[o]rd: show record of the current level".to_owned(),
        'h' => "[h]elp: print this help message".to_owned(),
        'e' => "[e]xit: terminate the program".to_owned(),
        _ if is_old => "[n]one | \"\": skip user action for this cycle".to_owned(),
        _ => "[n]one | \"\": skips cycle".to_owned(),
    };
    let order = if is_first() {
        "alrhen"
    } else if is_2026() {
        "azpclLrohen"
    } else {
        "alrhenLzpco"
    };
    let lines = order.chars().filter(|key| *key != 'o' || is_third()).map(|key| line(key) + "\n");
    "Available commands:\n".to_owned() + &lines.collect::<String>()
}

pub fn plants() -> String {
    let plants = [
        ("[S]unflower", 20, 0, 1),
        ("[P]eashooter", 50, 1, 3),
        ("[W]all-[N]ut", 50, 0, 10),
        ("[C]herry-Bomb", 50, 10, 2),
    ];
    let lines = plants.map(|(name, cost, damage, life)| {
        format!("{name}: cost='{cost}' suncoins, damage='{damage}', endurance='{life}'\n")
    });
    listing("plants", &lines[..if is_first() { 2 } else { 4 }])
}

pub fn zombies() -> String {
    let zombies = [("", 2, 5), ("BucketHead ", 4, 8), ("Sporty ", 1, 2), ("Explosive ", 2, 5)];
    let lines = zombies.map(|(name, step, life)| {
        format!("{name}Zombie: speed='{step}', damage='1', endurance='{life}'\n")
    });
    listing("zombies", &lines)
}

fn listing(what: &str, lines: &[String]) -> String {
    let heading =
        if is_2026() || is_first() { String::new() } else { format!("Available {what}:\n") };
    heading + &lines.concat() + "\n"
}
