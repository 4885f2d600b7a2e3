// The expedition, on a phone. No test here depends on what a seed offers.

import { readFileSync } from "node:fs";
import { expect, PHONE, type Player, test } from "./harness";

const RUN = "#rules=expedition&level=hard&seed=1";
const offers = (player: Player) => player.part("bundle");

async function takeFirstOffer(player: Player) {
  await player.look();
  await player.part("offer").first().tap();
}

/** Plants nothing, and takes the first of each choice. */
async function lose(player: Player) {
  while (!(await player.part("ending").isVisible())) await player.press("Space", "1");
}

test.use(PHONE);

test("a kit and a site can be asked about, and give what they showed", async ({ player }) => {
  await player.open();
  await player.click(/^Expedition/);
  await player.dialog().getByText("Hard").tap();
  await player.page.getByLabel("Seed").pressSequentially("1");
  await player.click("Start");
  await expect(offers(player)).toHaveCount(3);
  const kit = offers(player).first();
  const plants = await kit.locator(".plants .name").allInnerTexts();
  const perk = await kit.locator(".perk").innerText();
  await kit.getByRole("button", { name: plants[0] }).tap();
  await expect(player.dialog().getByRole("heading", { name: plants[0] })).toBeVisible();
  await player.page.goBack();
  await takeFirstOffer(player);

  await expect(offers(player)).toHaveCount(2);
  const hand = player.page.getByRole("group", { name: "In hand" }).getByRole("button");
  expect(await hand.evaluateAll((all) => all.map((it) => it.ariaLabel))).toEqual(plants);
  await player.click(/^1 perk/);
  await expect(player.dialog()).toContainText(perk.split(". ")[1]);
  await player.click("Close", / waits in battle 4\.$/);
  await expect(player.dialog()).toContainText("endurance");
  await player.click("Close");
  await offers(player).last().getByRole("button", { name: "Rewards" }).tap();
  const prize = await player.dialog().locator(".entry h3").last().innerText();
  await player.click("Close");
  await expect(offers(player).last()).toContainText(prize);
  await offers(player).first().getByRole("button", { name: "Its lawn" }).tap();
  const places = await player.dialog().locator(".entry").evaluateAll(placesOnLawn);
  await player.click("Close");
  await takeFirstOffer(player);

  await expect(player.part("clock")).toHaveText("Turn 1");
  for (const [name, col, row] of places) {
    await expect(player.tile(col, row)).toHaveAccessibleName(new RegExp(name));
  }
  await expect(player.button(/^1 perk/)).toBeVisible();
});

/** Each name in the window of a site's lawn, with a tile that it is said to be at. */
function placesOnLawn(entries: Element[]) {
  return entries.flatMap((entry) => {
    const name = entry.querySelector("h3")?.textContent ?? "";
    const tiles = entry.querySelector("p")?.textContent?.matchAll(/\((\d), (\d)\)/g) ?? [];
    return [...tiles].map(([, col, row]) => [name, Number(col), Number(row)] as const);
  });
}

test("a choice outlasts a reload and the almanac, and can be undone", async ({ player, pvz }) => {
  await player.open(RUN);
  const kits = await offers(player).allInnerTexts();
  await takeFirstOffer(player);
  await expect(offers(player)).toHaveCount(2);
  const sites = await offers(player).allInnerTexts();
  await player.page.reload();
  await player.click("Almanac");
  await expect(player.page.getByRole("list", { name: "Perks" })).toBeVisible();
  await player.page.goBack();
  await expect(offers(player)).toHaveText(sites, { useInnerText: true });

  const { moves, digest } = await player.save();
  pvz(["--rules", "expedition", "hard", "1"], [...moves, "save game.json"]);
  expect(JSON.parse(readFileSync(`${pvz.folder}/game.json`, "utf8")).digest).toBe(digest);

  await player.click("Undo");
  await expect(player.part("counsel")).toContainText("Ask again");
  await player.click("Undo");
  await expect(offers(player)).toHaveText(kits, { useInnerText: true });
});

test("a hint on a choice names an offer, and is followed by a tap", async ({ player }) => {
  await player.open(RUN);
  const titles = await offers(player).getByRole("heading").allInnerTexts();
  await player.click("Hint", "Hint");
  await expect(player.part("counsel")).toContainText(
    new RegExp(`Hint: choose (${titles.join("|")})\\.`),
  );
  await player.click("Do it");
  await expect(offers(player)).toHaveCount(2);
});

test("the daily run goes on, counts its first attempt and marks the next", async ({ player }) => {
  await player.page.clock.setFixedTime(new Date("2024-02-29T23:59:00Z"));
  await player.open();
  await player.click(/^Daily/);
  await expect(player.dialog()).toContainText(/2024-02-29.*UTC.*first attempt/);
  await player.click("Start");
  await takeFirstOffer(player);
  await player.click("Menu", "Home", /^Daily/);
  await expect(player.part("decision")).toContainText("Battle 1 of 8");
  await lose(player);
  await expect(player.part("ending")).toContainText(/Path: .*Hand: .*Perks: .*Streak: 1 day/);
  await expect(player.part("boast")).toHaveText(/^pvz expedition EASY seed 20240229: .*\(daily\)$/);

  await player.click("Again");
  await lose(player);
  await player.click("Share");
  await expect(player.page.getByLabel("Result")).toHaveValue(/\(daily, attempt 2\)/);
  await player.click("Close", "Menu", "Home");
  await expect(player.button(/^Daily/)).toContainText("streak 1");
  await player.click("Records");
  await expect(player.page.getByText(/2024-02-29 · Expedition/)).toBeVisible();
});
