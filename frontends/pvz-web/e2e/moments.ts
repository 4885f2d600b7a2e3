// Plays every battle in one load of the page, and keeps the markup of the moments that are hardest
// to lay out.

import { readFileSync } from "node:fs";
import { OTHER_GAMES, WORDIEST_GAMES } from "./content";
import { expect, type Player, type Program, packed, solve } from "./harness";

export type Moment = {
  name: string;
  markup: string;
  /** How much is on the lawn. */
  crowd: number;
  panel: "ending" | "decision" | undefined;
  /** Whether it is so wordy that its words may be cut short, or scroll. */
  isWordy?: boolean;
};

const keep = ({ page }: Player, name: string): Promise<Moment> =>
  page.evaluate(
    (name) => ({
      name,
      markup: document.querySelector("main")?.outerHTML ?? "",
      crowd: document.querySelectorAll(".board :is(.sprite, .group, .alarm, .due)").length,
      panel: (["ending", "decision"] as const).find((it) => document.querySelector(`main .${it}`)),
    }),
    name,
  );

/** Follows a link without loading the page again. */
async function follow({ page }: Player, link: string) {
  await page.evaluate((link) => {
    const followed = new Promise((done) => addEventListener("hashchange", done, { once: true }));
    location.assign(link);
    return followed;
  }, link);
  expect(await page.evaluate(() => document.querySelector("dialog")?.textContent)).toBe("");
}

/** Plants nothing, so that the zombies pile up and every warning is given. */
async function idleThrough(player: Player, name: string, link: string) {
  await follow(player, link);
  const turns: Moment[] = [];
  for (let key = 0; ; key++) {
    const now = await keep(player, name);
    if (now.panel === "ending") {
      const crowded = turns.reduce((most, it) => (it.crowd >= most.crowd ? it : most));
      const moments = { start: turns[0], crowded, "last turn": turns[turns.length - 1], end: now };
      return Object.entries(moments).map(([when, it]) => ({ ...it, name: `${name}, ${when}` }));
    }
    if (!now.panel) turns.push(now);
    expect(key, `${name} ends`).toBeLessThan(200);
    // Another key in between makes each press a new one.
    await player.press(now.panel ? "1" : "Space", "Shift");
  }
}

/** The solver's game, with its plants: in its middle, with a step and a hint, and won. */
async function win(player: Player, pvz: Program, id: string) {
  const moves = solve(pvz, ["--scenario", id]);
  const open = async (count: number) => {
    pvz(["--scenario", id], [...moves.slice(0, count), `save ${id}-${count}.json`]);
    await follow(player, packed("game", readFileSync(`${pvz.folder}/${id}-${count}.json`)));
  };
  await open(moves.indexOf("none", moves.length * 0.6));
  const moments = [await keep(player, `${id}, defended`)];
  await player.press(".", ".");
  moments.push(await keep(player, `${id}, in a step`));
  await player.press("Escape", "h", "Shift", "h");
  await expect(player.part("chips")).toContainText("Do it");
  moments.push(await keep(player, `${id}, with a hint`));
  await open(moves.length - 1);
  await player.press("Space", "Shift");
  await expect(player.part("ending")).toContainText("You win!");
  return [...moments, await keep(player, `${id}, won`)];
}

export async function playEverything(player: Player, pvz: Program) {
  const listed: { id: string }[] = JSON.parse(pvz(["scenarios", "--json"]));
  expect(listed.length).toBeGreaterThanOrEqual(48);
  const games = listed.map(({ id }) => [id, `#scenario=${id}`]).concat(Object.entries(OTHER_GAMES));

  await player.open();
  // Keys work without it, and painting takes far longer than playing.
  const curtain = await player.page.addStyleTag({ content: "main { display: none }" });
  const moments: Moment[] = [];
  for (const [name, link] of games) moments.push(...(await idleThrough(player, name, link)));
  for (const id of ["last-stand", "the-hurler", "marching-orders", "the-gravedigger"])
    moments.push(...(await win(player, pvz, id)));
  for (const [name, link] of Object.entries(WORDIEST_GAMES))
    moments.push(
      ...(await idleThrough(player, name, link)).map((it) => ({ ...it, isWordy: true })),
    );

  await curtain.evaluate((it) => it.parentNode?.removeChild(it));
  return moments.filter(
    (it, index) => moments.findIndex((other) => other.markup === it.markup) === index,
  );
}
