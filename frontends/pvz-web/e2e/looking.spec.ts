// Previews, animations, hints and the bot.

import { expect, packed, SKIRMISH, STANDARD, test } from "./harness";

test("a packet shows where it can go, what it reaches and how the turn ends", async ({
  player,
}) => {
  await player.open(packed("custom", SKIRMISH.replace('"zombie" }', '"sporty" }')));
  await expect(player.part("legal")).toHaveCount(32);
  await expect(player.part("outlook")).toHaveText("If you end the turn: nobody dies.");
  await player.tile(2, 1).hover();
  await expect(player.part("outlook")).toHaveText(
    /Peashooter here, this turn you win; the Sporty .* dies/,
  );
  await expect(player.part("reach")).toHaveCount(5);
  await expect(player.tile(2, 1)).toHaveAccessibleName("Column 2, row 1: empty");

  await player.packet("Melon-Pult").click();
  await expect(player.part("advice")).toHaveText(/^The Melon-Pult needs \d+ more suncoins\./);
  await expect(player.part("legal")).toHaveCount(0);
});

test("every kind, ground, marker and perk has a drawing, and a new kind is tinted", async ({
  player,
}) => {
  await player.open();
  await player.click("Almanac");
  const sections = ["Plants", "Zombies", "Ground and markers", "Perks"];
  await expect(player.page.getByRole("heading", { level: 2 })).toHaveText(sections);
  for (const rules of ["Adventure", "Standard", "Outbreak"]) {
    await player.click(rules);
    const uses = player.part("entry").locator("use");
    const drawings = await uses.evaluateAll((all) => all.map((it) => it.getAttribute("href")));
    const own = new Set(drawings.filter((it) => /^#(art|perk)-/.test(it ?? "")));
    expect(own.size).toBe(await player.part("entry").count());
  }
  const ownKind = '[zombies.cone]\nlike = "zombie"\nname = "Conehead"';
  await player.open(packed("custom", SKIRMISH.replace('"zombie" }', '"cone" }') + ownKind));
  const drawing = player.page.getByRole("img", { name: /Conehead/ }).locator(".tinted use");
  await expect(drawing).toHaveAttribute("href", "#art-zombie");
});

test("a turn is shown in order, and any input skips it and still counts", async ({ player }) => {
  const { page } = player;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.stopClock();
  await player.open(packed("custom", SKIRMISH));
  await player.press("ArrowDown", "Enter", "Space");
  const seen = new Set<string>();
  for (let frame = 0; frame < 25; frame++) {
    await page.clock.runFor(50);
    for (const name of ["walking", "shot", "figure"]) {
      if (await player.part(name).count()) seen.add(name);
    }
  }
  expect([...seen]).toEqual(["walking", "shot", "figure"]);

  await expect(player.part("moving")).toHaveCount(1);
  await player.tile(0, 0).click({ force: true });
  await expect(player.part("moving")).toHaveCount(0);
  await expect(player.tile(0, 0)).toHaveAccessibleName(/Peashooter/);
});

test("with reduced motion nothing moves", async ({ player }) => {
  await player.open(packed("custom", SKIRMISH));
  await player.press("ArrowDown", "Enter", "Space");
  await expect(player.part("clock")).toHaveText("Turn 2");
  expect(await player.part("moving").count()).toBe(0);
  expect(await player.page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("a hint is the one that pvz gives, and is asked for twice", async ({ player, pvz }) => {
  const hint = pvz(["easy", "25"], ["hint"]).match(/Hint: (.*)/)?.[1];
  await player.open(STANDARD);
  await player.click("Hint");
  await expect(player.part("advice")).toContainText("Ask again");
  await player.click("Hint", "Do it");
  expect(player.page.workers()).toHaveLength(1);
  expect(await player.save()).toMatchObject({ assisted_by: "hint", moves: [hint] });
});

test("the bot plays until it is stopped, or wins", async ({ player }) => {
  const { clock } = player.page;
  await player.stopClock();
  await player.open(packed("custom", SKIRMISH));
  await player.press("b");
  await clock.runFor(1000);
  await expect(player.page.getByRole("gridcell", { name: /: Peashooter/ })).toHaveCount(1);
  await player.click("Take over");
  await clock.runFor(60_000);
  expect((await player.save()).moves).toHaveLength(1);

  await clock.resume();
  await player.press("b");
  await expect(player.part("ending")).toContainText("You win!");
});
