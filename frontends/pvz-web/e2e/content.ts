// All that a battle's screen may have to hold.

import { packed } from "./harness";

const words = (length: number) => "Wide mammoths wander homeward. ".repeat(13).slice(0, length);
const name = (index: number) => `${words(36)} ${`${index}`.padStart(3, "0")}`;
const range = (length: number) => [...Array(length).keys()];
const symbol = (index: number) => `${"QXYK"[index >> 4]}${"abcdefghijklmnop"[index % 16]}`;

const PERKS = `bounty brittle chain cold-shoulder compost front-line gale glare interest long-shot
  pierce point-blank regrowth reload runners short-fuse spit sunburst tar thorns transplant
  winter-melon`.split(/\s+/);

const plant = (index: number) => `[plants.p${index}]
like = "wall-nut"
name = "${name(index)}"
symbol = "${symbol(index)}"
cost = 60000
`;

const zombie = (like: string, index: number) => `[zombies.z${index}]
like = "${like}"
name = "${name(60 + index)}"
symbol = "${symbol(60 + index)}"
endurance = 60000
`;

const arrival = (index: number) =>
  `{ turn = ${1 + (index >> 4)}, row = ${index % 4}, zombie = "${
    ["z3", "balloon", "football", "dancer"][(index >> 2) % 4]
  }", count = 12 }`;

/** Each text at its limit, every perk, both goals, three bosses, and all the kinds that it may add. */
export const WORDIEST = `version = 2
name = "${name(99)}"
about = "${words(400)}"
coins = 1000000
sky = 1000000
par = 1000
turns = 1000
hold = 1000
guard = { col = 0, row = 0 }
perks = ${JSON.stringify(PERKS)}
packets = ${JSON.stringify(range(60).map((index) => `p${index}`))}
lawn = """
p0 . . . . . . z0
p1 . . . . . . z1
p2 . . . . . . z2
p3 . . . . . . z3
"""
arrivals = [${range(16 * 14).map(arrival)}]
${range(60).map(plant).join("")}
${["hurler", "drummer", "gravedigger", "giant"].map(zombie).join("")}`;

/** The links of the games that are not in the list of scenarios, by name. */
export const OTHER_GAMES: Record<string, string> = {
  ...Object.fromEntries(
    ["ladder-1", "ladder-50", "ladder-90", "ladder-100"].map((id) => [id, `#scenario=${id}`]),
  ),
  ...Object.fromEntries(
    range(4).map((seed) => [`expedition ${seed}`, `#rules=expedition&level=insane&seed=${seed}`]),
  ),
  siege: "#rules=siege&level=insane&seed=20240229",
  standard: "#rules=standard&level=insane&seed=999999999",
  outbreak: "#rules=outbreak&level=insane&seed=7",
};

export const WORDIEST_GAMES: Record<string, string> = {
  wordiest: packed("custom", WORDIEST),
  "wordiest, won": packed("custom", WORDIEST.replace("hold = 1000", "hold = 1")),
};
