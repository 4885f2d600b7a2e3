// Back, Forward and Continue go where one expects.

import { expect, PHONE, Player, packed, SKIRMISH, STANDARD, test } from "./harness";

const heading = (player: Player) => player.page.locator("h1");

test("Back closes a window, then retraces the way, and Forward returns", async ({ player }) => {
  const { page } = player;
  await player.open();
  await player.click(/^Campaign/, /First day/, "End turn", "Menu");
  await page.goBack();
  await expect(player.dialog()).toBeHidden();
  await expect(heading(player)).toHaveText("First day");
  await page.reload();
  await expect(heading(player)).toHaveText("First day");
  await page.goBack();
  await expect(heading(player)).toHaveText("Campaign");
  await page.goBack();
  await expect(player.button(/^Continue/)).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(player.part("clock")).toHaveText("Turn 2");
});

test("Forward opens a window again, unless it was a question that has been answered", async ({
  player,
}) => {
  const { page } = player;
  await player.open();
  await player.click(/^Campaign/, /First day/, "End turn", "Timeline");
  await page.goBack();
  await page.goBack();
  await expect(heading(player)).toHaveText("Campaign");
  await page.goForward();
  await page.goForward();
  await expect(player.dialog()).toContainText("So far");
  await player.click("Close", "Menu", "Start again", "Play on");
  await expect.poll(() => page.evaluate(() => history.state)).toBe(2);
  await page.goForward();
  await expect.poll(() => page.evaluate(() => history.state)).toBe(2);
  await expect(player.dialog()).toBeHidden();
});

test("in a tab opened from a link Back leads home, where the game waits unplayed", async ({
  player,
  context,
}) => {
  await player.open(packed("custom", SKIRMISH));
  await player.page.goBack();
  await expect(player.button(/^Continue Skirmish/)).toBeVisible();
  const other = await new Player(await context.newPage()).open(packed("custom", SKIRMISH));
  expect(await other.stored("games/")).toHaveLength(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the map opens at the battle in progress, and goes on with it", async ({ player }) => {
    await player.open("#scenario=last-stand");
    await player.click("End turn", "Menu", "Campaign");
    const stop = player.button(/Last stand.*in progress/);
    await expect(stop).toBeInViewport();
    await stop.tap();
    await expect(player.part("clock")).toHaveText("Turn 2");
  });
});

test("the daily siege goes on, and starting again leaves one game", async ({ player }) => {
  await player.open();
  const daily = ["More games", /^Daily siege/];
  await player.click(...daily, "Start", /None$/, "End turn", "Menu", "Home", ...daily);
  await expect(player.part("clock")).toHaveText("Turn 2");
  await player.click("Menu", "Start again");
  await expect(player.dialog()).toContainText("The game so far is dropped.");
  await player.click("Start again", /None$/, "Menu", "Home", "Records");
  await expect(player.button("Resume")).toHaveCount(1);
  await expect(player.page.getByText("Turn 1 · 1 move")).toBeVisible();
});

test("an idle tab does not take Continue back to its older position", async ({
  player,
  context,
}) => {
  await player.open(STANDARD);
  await player.press("Space");
  const busy = await new Player(await context.newPage()).open();
  await busy.click(/^Continue/, "Pass", "Pass");
  await expect.poll(async () => `${await player.stored("games/")}`.split("none").length).toBe(4);
  await player.press("q");
  await player.click(/^Continue/, "Menu", "Home", /^Continue.*Cycle 3/);
  await expect(player.part("clock")).toHaveText("Cycle 3");
  expect(await player.stored("games/")).toHaveLength(1);
});
