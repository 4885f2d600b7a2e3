// The ladder, the daily puzzle, the coach and the prover.

import { expect, PHONE, type Player, packed, RUSH, solve, test } from "./harness";

async function lose(player: Player) {
  await expect(player.button("End turn")).toBeVisible();
  await player.giveUp();
  await player.look();
}

test.use(PHONE);

test("a puzzle is tried again at one tap, and hinted in steps", async ({ player }) => {
  await player.open();
  await player.click(/^Puzzles/, "Ladder 1", "End turn");
  await expect(player.page.locator("main")).toContainText("Turn 2");
  await player.click("Try again");
  await expect(player.page.locator("main")).toContainText("Turn 1");
  expect(await player.stored("games/")).toEqual([]);
  await player.click("Hint", "Hint");
  await expect(player.part("advice")).toContainText(/You need an? [\w-]+\. Ask again for its row/);
  await player.click("Hint");
  await expect(player.part("advice")).toContainText(/in row \d\. Ask again for the move/);
  await player.click("Hint");
  await expect(player.button("Do it")).toBeVisible();
});

test("a solved puzzle leads to the next, and is marked", async ({ player, pvz }) => {
  await player.open("#scenario=ladder-1");
  for (const line of solve(pvz, ["--scenario", "ladder-1"])) await player.command(line);
  await player.look();
  await player.click("Next puzzle");
  await expect(player.page.locator("main")).toContainText("Ladder 2");
  await player.click("Menu", "Puzzles");
  await expect(player.button("Ladder 1, solved")).toBeVisible();
});

test("today's puzzle counts tries, and its line to share gives nothing away", async ({
  player,
}) => {
  await player.open("#scenario=today");
  await lose(player);
  await expect(player.part("ending")).toContainText("unsolved after 1 try");
  await player.click("Try again");
  await player.page.reload();
  await player.click("Menu", "Watch the bot", "Menu", "Watch the bot");
  await expect(player.part("ending")).toContainText("You win!");
  const line = /^pvz puzzle \d{4}-\d\d-\d\d: solved in 2 tries, with a hint$/;
  await expect(player.part("boast")).toHaveText(line);
  await player.click("Menu", "Puzzles");
  await expect(player.button(/day's puzzle/)).toContainText("Streak: 1 day.");
});

test("past midnight, Daily starts the new day's run, and yesterday's puzzle can be finished", async ({
  player,
}) => {
  await player.page.clock.install({ time: "2024-02-29T23:50Z" });
  await player.open("#scenario=today");
  await lose(player);
  await player.click("Menu", "Home", /^Daily/);
  await player.page.clock.fastForward("20:00");
  await player.click("Start");
  await expect(player.page.locator("h1")).toContainText(/2024-?03-?01/);
  await player.click("Menu", "Home", /^Puzzles/);
  await expect(player.button(/It can be finished today/)).toContainText("after 1 try");
});

test("a review shows where a battle was lost, and play goes on from there", async ({ player }) => {
  await player.open(packed("custom", RUSH));
  await lose(player);
  await player.click("Review");
  await expect(player.part("story")).toContainText(/where it turned.*You played nothing/);
  await player.click("Close");
  await expect(player.part("ending")).toBeVisible();
  await player.click("Review", "Step 2");
  await expect(player.part("story")).toContainText(/what went wrong.*house/);
  await player.click("Step on");
  const planted = player.page
    .getByRole("gridcell")
    .filter({ has: player.page.locator(".supposed") });
  await expect(planted.first()).toHaveAccessibleName(/Peashooter|Wall-Nut/);
  await player.click("Go on from there");
  await expect(player.part("outlook")).toContainText("Hint: plant a");
  await player.click("Do it");
  await expect(player.part("outlook")).toContainText("Hint:");
  expect((await player.save()).assisted_by).toBe("hint");
});

test("a review can be cancelled", async ({ player }) => {
  const hopeless = `${RUSH.replace("turn = 1", "turn = 9")}[zombies.sporty]\nendurance = 9999\n`;
  await player.open(packed("custom", hopeless));
  await lose(player);
  await player.click("Review");
  await expect(player.button("Cancel review")).toBeVisible();
  await player.press("Escape");
  await expect(player.button("Review")).toBeVisible();
  await expect(player.dialog()).toBeHidden();
});

test("the editor proves a scenario", async ({ player }) => {
  await player.open("#scenario=ladder-1");
  await player.click("Menu", "Edit a copy", "Prove");
  await expect(player.dialog()).toContainText("It can be won in 1 way");
});
