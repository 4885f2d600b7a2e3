// Ground, goals, perks and bosses, in scenarios that set the figures which a test needs.

import { expect, GRAVEYARD, PHONE, packed, test } from "./harness";

test.use(PHONE);

test("ground says what it does, and a zombie rises where it was shown", async ({ player }) => {
  await player.open(packed("custom", GRAVEYARD));
  await player.packet("Peashooter").tap();
  await player.tile(2, 0).tap();
  await player.tile(2, 0).tap();
  await expect(player.dialog().getByRole("heading", { name: "Paving" })).toBeVisible();
  await player.page.goBack();
  await expect(player.tile(2, 0)).not.toHaveAccessibleName(/Peashooter/);

  await expect(player.tile(5, 1)).toHaveAccessibleName(/Gravestone.*1 Zombie rising at \(5, 1\)/);
  await expect(player.tile(5, 1).locator(".rising .group")).toBeVisible();
  const lawn = player.page.getByRole("grid");
  const due = lawn.getByRole("gridcell", { name: /row 1: .*a Zombie will be here/ });
  const id = await due.getAttribute("id");
  await player.click("End turn");
  await expect(lawn.locator(`#${id}`)).toHaveAccessibleName(/Zombie, endurance/);
});

test("the goals are in view, and holding out wins", async ({ player }) => {
  await player.open(packed("custom", GRAVEYARD));
  await expect(player.part("standing")).toContainText("Hold out to the end of turn 2.");
  await player.click(/Guard the Sunflower at \(0, 3\)/);
  await expect(player.dialog()).toContainText("If that plant dies");
  await player.click("Close", "End turn");
  await expect(player.part("outlook")).toContainText("you win");
  await player.click("End turn");
  await expect(player.part("ending")).toContainText("You win!");
});

test("a figure that a perk has changed is marked, beside the usual one", async ({ player }) => {
  await player.open(packed("custom", GRAVEYARD));
  await expect(player.packet("Potato-Mine").locator(".changed")).toBeVisible();
  await expect(player.packet("Peashooter").locator(".changed")).toHaveCount(0);
  await player.click(/^1 perk: Reload/);
  await expect(player.dialog().locator(".changed")).toHaveText(/^\d+ suncoins \(usually 7\)$/);
});

test("a boss marks its move a turn ahead, and the preview follows the answer", async ({
  player,
}) => {
  const duel = `version = 2
name = "Duel"
coins = 500
packets = ["wall-nut"]
lawn = """
. . . . . . . .
peashooter . . . . . . .
. . . . . . . hurler
. . . . . . . .
"""
arrivals = []
[zombies.hurler]
damage = 100
`;
  await player.open(packed("custom", duel.replace("hurler\n", "hurler:77\n")));
  await player.click(/^Beat the Hurler/);
  await expect(player.dialog().locator(".entry .facts")).toContainText("endurance 77");
  await player.click("Close");
  await expect(player.part("standing")).toContainText("Beat the Hurler");
  await expect(player.tile(0, 1)).toHaveAccessibleName(/Peashooter.*dies this turn.*Target/);
  await expect(player.tile(1, 1)).toHaveAccessibleName(/Cover/);
  await player.tile(1, 1).tap();
  await expect(player.part("outlook")).toContainText("you lose the Wall-Nut");
  await expect(player.part("ghost").locator(".doom")).toBeVisible();
  await player.tile(1, 1).tap();
  await expect(player.tile(0, 1)).not.toHaveAccessibleName(/dies/);
  await player.click("End turn");
  await expect(player.tile(0, 1)).toHaveAccessibleName(/Peashooter/);
});

test("a turn that would lose the guarded plant is shown as a danger", async ({ player }) => {
  const beset = GRAVEYARD.replace("sunflower . .", "sunflower zombie .");
  await player.open(packed("custom", beset));
  await expect(player.part("outlook")).toContainText("the zombies win");
  await expect(player.part("outlook")).toHaveClass(/bad/);
});

test("the purse shows what digging would give back, before it is done", async ({ player }) => {
  const thrifty = GRAVEYARD.replace('"reload"', '"transplant"');
  await player.open(packed("custom", thrifty));
  await player.tile(0, 0).tap();
  await player.tile(0, 0).tap();
  await player.click("End turn", "Shovel");
  await player.tile(0, 0).tap();
  const purse = player.part("purse").locator("b");
  const [before, gain] = [await purse.innerText(), await player.part("refund").innerText()];
  await player.tile(0, 0).tap();
  await expect(purse).toHaveText(String(Number(before) + Number(gain)));
});
