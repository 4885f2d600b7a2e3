// A turn can be watched before it happens, and after.

import { expect, PHONE, packed, RUSH, SKIRMISH, test } from "./harness";

test("the keys step through the turn with the plant that is pointed at, at no cost", async ({
  player,
}) => {
  await player.open(packed("custom", SKIRMISH));
  await player.tile(0, 1).hover();
  await player.press(".", ".", ".", ".");
  await expect(player.part("story")).toContainText("Cycle 4 of 4, with a Peashooter at (0, 1)");
  await expect(player.tile(7, 1)).toHaveAccessibleName(/Zombie/);
  await expect(player.part("shot")).toHaveCount(1);
  await player.press("Escape");
  await expect(player.tile(0, 1)).toHaveAccessibleName(/empty/);
  expect(await player.save()).toMatchObject({ assisted_by: null, moves: [] });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tapped plant stays aimed through the steps, and nothing moves under the finger", async ({
    player,
  }) => {
    await player.open("#scenario=where-they-will-be");
    await player.tile(4, 1).tap();
    const places = () =>
      Promise.all([player.button("Step on"), player.part("tiles")].map((it) => it.boundingBox()));
    const before = await places();
    for (let cycle = 1; cycle <= 3; cycle++) {
      await player.button("Step on").tap();
      await expect(player.part("story")).toContainText(`Cycle ${cycle} of`);
      // A button sinks for a moment when it is pressed.
      await expect.poll(places).toEqual(before);
    }
    await expect(player.part("blast")).toHaveCount(9);
    await expect(player.part("doom")).toHaveCount(3);
    await player.tile(4, 1).tap();
    await player.click("End turn");
    await expect(player.part("ending")).toContainText("You win!");
  });

  test("a loss leads to its last turn, and back", async ({ player }) => {
    await player.open(packed("custom", RUSH));
    await player.giveUp();
    await player.click("Last turn");
    await expect(player.part("story")).toContainText("Last turn, cycle 1");
    await player.click("Now");
    await expect(player.part("ending")).toContainText("The zombies win");
  });
});
