// Whole games, by each device.

import { readFileSync } from "node:fs";
import { expect, PHONE, type Player, packed, SKIRMISH, STANDARD, test } from "./harness";

const lines = (text: string) => text.trim().split("\n");
const ending = (player: Player) => player.part("ending");
const firstControl = (player: Player) => player.page.locator("main [data-first]").first();

test("a game by mouse comes out as it does in pvz, and sets a record", async ({ player, pvz }) => {
  const moves = lines(pvz(["solve", "easy", "25"]));
  await player.open(STANDARD);
  for (const [verb, ...words] of moves.map((line) => line.split(" "))) {
    if (verb === "add") await player.packet(words[0]).click();
    const [col, row] = words.slice(-2).map(Number);
    await (verb === "none" ? player.button("Pass") : player.tile(col, row)).click();
  }
  await expect(ending(player)).toContainText(/You win!.*is a new record/);

  pvz(["easy", "25"], [...moves.slice(0, -1), "save game.json"]);
  await player.click("Undo");
  await expect(player.page.getByText("Ask again to go ahead").first()).toBeAttached();
  await player.click("Undo");
  const { digest } = JSON.parse(readFileSync(`${pvz.folder}/game.json`, "utf8"));
  expect((await player.save()).digest).toBe(digest);

  await player.click("Menu", "Home", "Records");
  await expect(player.page.getByRole("row", { name: /^Standard \d+ – –$/ })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one tap starts the first battle, and taps win its stars", async ({ player, pvz }) => {
    const moves = lines(pvz(["solve", "--scenario", "first-day"]));
    await player.open();
    await player.button(/^Play/).tap();
    for (const [verb, kind, col, row] of moves.map((line) => line.split(" "))) {
      if (verb === "none") {
        await player.click("End turn");
        continue;
      }
      const tile = player.tile(Number(col), Number(row));
      await player.packet(kind).tap();
      await tile.tap();
      await expect(player.part("talk")).toContainText(/here, this turn .*Tap it again/);
      await expect(tile).toHaveAccessibleName(/: empty/);
      await tile.tap();
      await expect(tile).toHaveAccessibleName(new RegExp(kind, "i"));
    }
    await expect(ending(player).getByRole("img", { name: "3 stars", exact: true })).toBeVisible();

    const title = await player.page.locator("h1").innerText();
    await player.button("Next battle").tap();
    await expect(player.page.locator("h1")).not.toHaveText(title);
    await player.click("Menu", "Campaign");
    await expect(player.part("stop").first()).toHaveAccessibleName(/3 stars$/);
  });

  test("the Gardener walks by taps, and acts from a list", async ({ player }) => {
    await player.open("#rules=outbreak&seed=7");
    await player.button("Walk").tap();
    await player.tile(7, 2).tap();
    await expect(player.tile(3, 2)).toHaveAccessibleName(/Gardener/);
    await player.click("Act", /^Move/, "Left");
    await expect(player.tile(2, 2)).toHaveAccessibleName(/Gardener/);
  });
});

test("a battle is chosen, won and replayed by keyboard alone", async ({ player }) => {
  await player.open();
  await expect(firstControl(player)).toBeFocused();
  await player.press("Tab", "Enter");
  await expect(player.page.locator("h1")).toHaveText("Campaign");
  await expect(player.button(/First day/)).toBeFocused();
  await player.look();
  await player.press("Enter");
  await expect(player.page.getByRole("grid")).toBeFocused();

  await player.open(packed("custom", SKIRMISH));
  await player.press("2", "Enter", "x", "Enter", "u", "u", "[", "ArrowDown");
  await expect(player.page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "tile-0-1");
  await player.press("Enter", "Space");
  await expect(player.page.getByRole("status")).toContainText(/A Zombie appears.*Turn 2/);
  await player.press("w");
  await expect(ending(player).getByRole("img", { name: "3 stars", exact: true })).toBeVisible();

  await player.button("Replay").press("Enter");
  await player.press("End");
  await expect(player.part("talk")).toContainText("Player wins!");
  await player.press("Home", "ArrowRight");
  await expect(player.part("talk")).toContainText("Move 1: plant a Peashooter at (0, 1)");
  await player.page.getByRole("slider").fill("2");
  await expect(player.page.getByRole("gridcell", { name: /Zombie, endurance/ })).toHaveCount(1);
  await player.press("Escape");
  await expect(ending(player)).toBeVisible();
});

test("a battle of the campaign is won by keys, move for move", async ({ player, pvz }) => {
  const moves = lines(pvz(["solve", "--scenario", "first-day"]));
  await player.open();
  await expect(firstControl(player)).toBeFocused();
  await player.press("Enter");
  const grid = player.page.getByRole("grid");
  await expect(grid).toBeFocused();
  for (const [verb, , ...tile] of moves.map((line) => line.split(" "))) {
    if (verb === "none") {
      await player.press("Space");
      continue;
    }
    const from = (await grid.getAttribute("aria-activedescendant"))?.split("-").slice(1) ?? [];
    const [across, down] = tile.map((to, axis) => Number(to) - Number(from[axis]));
    await player.press(...Array(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"));
    await player.press(...Array(Math.abs(down)).fill(down < 0 ? "ArrowUp" : "ArrowDown"));
    await expect(grid).toHaveAttribute("aria-activedescendant", `tile-${tile.join("-")}`);
    await player.press("Enter");
  }
  await expect(ending(player).getByRole("img", { name: "3 stars", exact: true })).toBeVisible();
});

test("Tab steers the Gardener, and does not trap the focus", async ({ player }) => {
  await player.open("#rules=outbreak&seed=7");
  await expect(player.page.getByRole("grid")).toBeFocused();
  await player.press("Tab", "ArrowRight");
  await expect(player.tile(3, 2)).toHaveAccessibleName(/Gardener/);
  await player.press("Tab", "Tab");
  await expect(player.page.getByRole("grid")).not.toBeFocused();
});

test("the daily siege has the date for its seed, and ends with a line to share", async ({
  player,
}) => {
  await player.page.clock.setFixedTime(new Date("2024-02-29T23:59:00Z"));
  await player.open();
  await player.click("More games", /^Daily siege/, "Start");
  await expect(player.part("decision")).toContainText("Battle 1 of 6");
  await player.part("offer").first().press("Enter");
  await expect(player.page.getByRole("grid")).toBeFocused();
  await expect(player.part("card")).toHaveCount(4);
  // "1" takes the first offer between battles.
  while (!(await ending(player).isVisible())) await player.press("Space", "1");
  await expect(ending(player)).toContainText("The zombies win");
  await player.click("Share");
  await expect(player.page.getByLabel("Result")).toHaveValue(/^pvz siege EASY seed 20240229: /);
});
