// No slip of a finger costs a game. The clock is stopped, so that presses come at a person's pace on
// however slow a machine.

import { expect, PHONE, type Player, packed, RUSH, SKIRMISH, solve, test } from "./harness";

const PUZZLE = "#scenario=where-they-will-be";

test.use(PHONE);
test.beforeEach(({ player }) => player.stopClock());

async function doubleTap(player: Player, name: string) {
  await player.button(name).tap();
  await player.page.clock.runFor(150);
  await player.button(name).tap();
}

test("End turn does not drop a plant that has been tapped once", async ({ player }) => {
  await player.open(PUZZLE);
  await player.tile(4, 1).tap();
  await expect(player.part("outlook")).toContainText("you win");
  await doubleTap(player, "End turn");
  await expect(player.part("advice")).toContainText(/Not done yet.*Cherry-Bomb at \(4, 1\)/);
  await player.tile(4, 1).tap();
  await player.click("End turn");
  await expect(player.part("ending")).toContainText("You win!");
});

test("nor a hint that is on show", async ({ player }) => {
  await player.open(packed("custom", SKIRMISH));
  await player.click("Hint");
  await expect(player.button("Do it")).toBeVisible();
  await player.click("End turn");
  await expect(player.part("advice")).toContainText("Not done yet");
  await player.click("Do it", "End turn");
  expect((await player.save()).moves).toEqual([expect.stringMatching(/^add/), "none"]);
});

test("a turn that loses while something can be bought is asked about once", async ({ player }) => {
  await player.open(packed("custom", RUSH));
  await player.click("End turn", "End turn");
  await player.look();
  await doubleTap(player, "End turn");
  await expect(player.part("advice")).toContainText(/lose.*again/);
  await expect(player.part("advice")).toBeInViewport({ ratio: 1 });
  await player.look();
  await player.click("End turn");
  await expect(player.part("ending")).toContainText("The zombies win");
});

test("a double tap ends one turn", async ({ player }) => {
  await player.open("#scenario=first-day");
  await doubleTap(player, "End turn");
  expect((await player.save()).moves).toEqual(["none"]);
});

for (const pace of [300, 900, 2000]) {
  test(`Space every ${pace} ms through a battle's end takes no reward`, async ({ player, pvz }) => {
    const run = ["--rules", "expedition", "easy", "1"];
    const moves = solve(pvz, run);
    const reward = moves.findIndex((it) => /^(pick|take)/.test(it));
    await player.openAt(pvz, run, moves.slice(0, reward - 1));
    for (let press = 0; press < 5; press++) {
      await player.press("Space");
      await player.page.clock.runFor(pace);
    }
    expect((await player.save()).moves).toEqual(moves.slice(0, reward));
  });
}

test("Take over stays in one place while the bot plays", async ({ player }) => {
  await player.open("#scenario=the-hurler");
  await player.click("Menu", "Watch the bot", "Menu", "Watch the bot");
  for (const viewport of [
    PHONE.viewport,
    { width: 640, height: 360 },
    { width: 1366, height: 650 },
  ]) {
    await player.page.setViewportSize(viewport);
    const [said, places] = [new Set(), new Set()];
    await expect(async () => {
      await player.page.clock.runFor(700);
      said.add(await player.part("outlook").innerText());
      places.add(JSON.stringify(await player.button("Take over").boundingBox()));
      expect(said.size).toBeGreaterThan(1);
    }).toPass();
    expect(places.size).toBe(1);
  }
});

test("Tab does not reach the lawn under a panel", async ({ player }) => {
  await player.open(PUZZLE);
  await player.tile(4, 1).tap();
  await player.tile(4, 1).tap();
  await player.click("End turn");
  await expect(player.part("ending")).toBeVisible();
  for (let press = 0; press < 12; press++) {
    await player.press("Tab");
    await expect(player.part("tiles")).not.toBeFocused();
  }
});
