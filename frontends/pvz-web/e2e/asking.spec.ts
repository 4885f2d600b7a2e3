// Anything on screen can be asked what it is, and the page answers in a player's words.

import { expect, PHONE, packed, RUSH, SKIRMISH, STANDARD, test } from "./harness";

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a zombie that waits, a mower and a packet out of reach say what they do", async ({
    player,
  }) => {
    await player.open("#scenario=last-stand");
    await player
      .part("waves")
      .getByRole("button", { name: /Balloon/ })
      .first()
      .tap();
    await expect(player.dialog()).toContainText(/Balloon Zombie.*Answer:/);
    await player.click("Close");
    await player.open(packed("custom", SKIRMISH));
    await player.part("waiting").tap();
    await expect(player.dialog()).toContainText(/The Mower saves this row.*1 Zombie in row 1/);
    await player.click("Close");
    await player.packet("Melon-Pult").tap();
    await expect(player.part("advice")).toContainText(/needs \d+ more suncoins\. It lobs/);
  });

  test("taps on a lone balloon describe it, and only a button plants beneath it", async ({
    player,
  }) => {
    await player.open(packed("custom", SKIRMISH.replace('"zombie" }', '"balloon" }')));
    await player.click("End turn", "End turn");
    const tile = player.page.getByRole("gridcell", { name: /: Balloon/ });
    await tile.tap();
    await expect(player.part("advice")).toContainText("Balloon Zombie: endurance");
    await tile.tap();
    await expect(player.dialog()).toContainText(/Balloon Zombie.*Answer:/);
    await player.click("Close");
    await expect(tile).toHaveCount(1);
    await player.click("Plant here");
    await player.page.getByRole("gridcell", { name: /: Peashooter.*; Balloon/ }).tap();
    await expect(player.part("advice")).toContainText(/Peashooter: .*Balloon Zombie: /);
  });

  test("a loss says why, and leaves the lawn in view", async ({ player }) => {
    await player.open(packed("custom", RUSH));
    await player.giveUp();
    await expect(player.part("ending")).toContainText("Sporty Zombie in row 1 reached your house");
    for (const size of [PHONE.viewport, { width: 640, height: 360 }]) {
      await player.page.setViewportSize(size);
      for (const tile of [player.tile(0, 0), player.tile(7, 3)]) await tile.tap({ trial: true });
    }
  });
});

test("a right click asks, and a battle's menu leads to its almanac and back", async ({
  player,
}) => {
  await player.open(STANDARD);
  await player.tile(0, 0).click();
  await player.tile(0, 0).click({ button: "right" });
  await expect(player.dialog()).toContainText(/Sunflower.*Endurance 1 of 1/);
  await player.click("Close", "Menu", "Almanac");
  await expect(player.button("Standard")).toHaveAttribute("aria-pressed", "true");
  await player.click("Back");
  await expect(player.part("clock")).toHaveText("Cycle 1");
});

test("help explains turns, stars and par, and :save says where the file went", async ({
  player,
}) => {
  await player.open("#scenario=first-day");
  await player.press("?");
  await expect(player.dialog()).toContainText(/A turn lasts 4 cycles.*Stars.*Par.*Assisted/);
  await player.press("Escape");
  await Promise.all([player.page.waitForEvent("download"), player.command("save game.json")]);
  await expect(player.part("advice")).toContainText("among your downloads");
});

test("Settings leads to the licences of all that is in the page", async ({ player }) => {
  await player.open("");
  await player.click("Settings", "Licences");
  const text = await player.dialog().textContent();
  for (const part of ["Rust's standard library: ", "\nyew 0.", "Permission is hereby granted"])
    expect(text?.includes(part), part).toBe(true);
});

test("a hint gives its plan in words, and the win that follows is marked", async ({ player }) => {
  await player.open("#scenario=last-stand");
  await player.click("Hint", "Hint");
  await expect(player.part("advice")).toContainText(/Then plant an? /);
  await player.open("#scenario=where-they-will-be");
  await player.click("Hint", "Hint", "Do it", "End turn");
  await expect(player.part("ending")).toContainText("This game was assisted by a hint.");
  await player.click("Menu", "Puzzles");
  const lesson = player.part("entry").filter({ hasText: "Where they will be" });
  await expect(lesson).toContainText("assisted");
});
