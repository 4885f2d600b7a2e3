// Ranks and past runs, on a phone. No test here depends on what a seed offers, or a rank adds.

import { readFileSync } from "node:fs";
import { findScrolling, findUnreadableText } from "./clipping";
import { expect, PHONE, type Player, solve, test } from "./harness";

const RUN = "#rules=expedition&level=hard&seed=7";

async function expectToFit({ page }: Player) {
  for (const size of [{ width: 1366, height: 650 }, { width: 640, height: 360 }, PHONE.viewport]) {
    await page.setViewportSize(size);
    expect.soft(await page.evaluate(findUnreadableText)).toEqual([]);
    expect.soft(await page.evaluate(findScrolling)).toEqual([]);
  }
}

test.use({ ...PHONE, isMobile: false });

test("a rank is chosen by touch or by keys, and its handicaps stay at hand", async ({ player }) => {
  await player.open(RUN);
  const [higher, stepper] = [player.button("Higher rank"), player.part("stepper")];
  const place = await higher.boundingBox();
  for (let tap = 0; tap < 10; tap++) await higher.tap();
  await expect(stepper).toContainText("Rank 10");
  // A button sinks for a moment when it is pressed.
  await expect.poll(() => higher.boundingBox()).toEqual(place);
  await expectToFit(player);
  for (const part of [player.part("handicaps"), player.part("offer").last()])
    await expect(part).toBeInViewport({ ratio: 1 });
  await player.part("handicaps").tap();
  await expect(player.dialog().locator("p")).toHaveCount(11);
  await player.click("Close");

  await player.button("Lower rank").focus();
  await player.press("Enter", "Space", "-", "-", "+");
  await expect(stepper).toContainText("Rank 7");
  await player.page.reload();
  await expect(stepper).toContainText("Rank 7");
  await player.press("1", "Shift", "1");
  await expect(player.part("clock")).toHaveText("Turn 1");
  await expectToFit(player);
  await player.click(/^1 perk/);
  await expect(player.dialog()).toContainText("The handicaps of rank 7");
  await player.click("Close", "Menu", "Share");
  await expect(player.page.getByLabel("Code")).toHaveValue(/seed=7&rank=7$/);
});

test("a win fills the grid, offers the next rank and can be played again", async ({
  player,
  pvz,
}) => {
  const run = ["easy", "1", "--rank", "1"];
  pvz(["expedition", "easy", "1"], [...solve(pvz, run).slice(0, -1), "save last.json"]);
  await player.open();
  await player.openFile("last.json", readFileSync(`${pvz.folder}/last.json`, "utf8"));
  await player.click("End turn");
  await expect(player.part("boast")).toContainText("seed 1: rank 1, ");
  await player.click("Play rank 2");
  await expect(player.part("stepper")).toContainText("Rank 2");

  await player.click("Menu", "Home", "Records");
  await expect(player.part("rank")).toHaveText(["1"]);
  await expect(player.part("runs")).toContainText(/seed 1, rank 1.*Won.*Path: .*Hand: .*Perks: /);
  await expectToFit(player);
  await player.click(/^Play again/);
  await expect(player.part("heading")).toContainText(/seed 1.*Rank 1/);
});

test("the daily run offers no rank", async ({ player }) => {
  await player.open();
  await player.click(/^Daily/, "Start");
  await expect(player.part("bundle")).toHaveCount(3);
  await player.press("+");
  await expect(player.page.locator("main")).not.toContainText("Rank");
});
