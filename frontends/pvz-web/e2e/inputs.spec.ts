// An input acts only on what the player has seen. Where a test stops the clock, its presses come
// as quickly as a person's on however slow a machine.

import { readFileSync } from "node:fs";
import { expect, PHONE, type Player, packed, RUSH, SKIRMISH, STANDARD, test } from "./harness";

const SIEGE = "#rules=siege&seed=1";

async function hold({ page }: Player, key: string, repeats: number) {
  await page.keyboard.down(key);
  // A keyboard waits before it repeats.
  await page.waitForTimeout(600);
  for (let count = 0; count < repeats; count++) await page.keyboard.down(key);
  await page.keyboard.up(key);
}

test("Enter in a battle's last animation only shows the offer", async ({ player, pvz }) => {
  const moves = pvz(["solve", "--rules", "siege", "easy", "1"]).trim().split("\n");
  const battle = moves.slice(0, moves.findIndex((it, index) => index > 0 && /^pick/.test(it)) - 1);
  pvz(["--rules", "siege", "easy", "1"], [...battle, "save game.json"]);
  await player.page.emulateMedia({ reducedMotion: "no-preference" });
  await player.stopClock();
  await player.open(packed("game", readFileSync(`${pvz.folder}/game.json`)));
  await player.press("Space");
  await expect(player.part("moving")).toHaveCount(1);
  await player.press("Enter", "Enter");
  await expect(player.part("offer").first()).toBeFocused();
  expect((await player.save()).moves).toEqual([...battle, "none"]);
});

test("a double click picks an offer and plants nothing, and asks for a hint once", async ({
  player,
}) => {
  await player.stopClock();
  await player.open(SIEGE);
  await player.part("offer").first().dblclick();
  await player.button("Hint").dblclick();
  await expect(player.part("advice")).toContainText("Ask again");
  expect(await player.save()).toMatchObject({
    assisted_by: null,
    moves: [expect.stringMatching(/^pick/)],
  });
});

test("a held key makes one move, and does not pass an ending", async ({ player }) => {
  await player.open(STANDARD);
  await hold(player, "Space", 40);
  await hold(player, "ArrowRight", 2);
  await expect(player.part("clock")).toHaveText("Cycle 1");
  await expect(player.page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "tile-3-0");

  await player.open(packed("custom", RUSH));
  await player.press("Space", "Space", "Space");
  await expect(player.part("advice")).toContainText("again");
  await player.button("End turn").focus();
  await hold(player, "Enter", 10);
  await expect(player.button("Try again")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("three taps on the ending's Undo take back one move", async ({ player }) => {
    await player.stopClock();
    await player.open(STANDARD);
    await player.command("az sz 0 1");
    await player.button("Pass").tap();
    const box = await player.part("ending").getByRole("button", { name: "Undo" }).boundingBox();
    await player.look();
    const [x, y] = [(box?.x ?? 0) + 20, (box?.y ?? 0) + 20];
    for (let tap = 0; tap < 3; tap++) await player.page.touchscreen.tap(x, y);
    expect((await player.save()).moves).toEqual([expect.stringMatching(/^addZombie/)]);
  });
});

test("an undo that costs a clean result is asked for twice", async ({ player }) => {
  await player.stopClock();
  await player.open("#scenario=first-day");
  await player.press("ArrowDown", "Enter", "Space", "u", "u");
  await expect(player.part("advice")).toContainText(/marked as assisted.*Ask again/);
  await expect(player.part("clock")).toHaveText("Turn 2");
  await player.look();
  await player.press("u");
  await expect(player.part("advice")).toContainText('Undid "end the turn".');
  await expect(player.part("clock")).toHaveText("Turn 1");
  await expect(player.tile(0, 1)).toHaveAccessibleName(/Peashooter/);
  await expect(player.tile(7, 1)).not.toHaveAccessibleName(/Zombie, endurance/);
});

test("selecting text past a window's edge leaves it open, and a click beside it closes it", async ({
  player,
}) => {
  const { mouse } = player.page;
  await player.open();
  await player.click("Help");
  await player.dialog().getByText("Pick a packet and point").hover();
  await mouse.down();
  await mouse.move(20, 300, { steps: 4 });
  await mouse.up();
  await expect(player.dialog()).toBeVisible();
  await mouse.click(20, 500);
  await expect(player.dialog()).toBeHidden();
});

test("Space stops the bot, and does no more", async ({ player }) => {
  await player.stopClock();
  await player.open(packed("custom", SKIRMISH));
  await player.press("b");
  await expect(player.part("advice")).toContainText("The bot is playing");
  await player.press("Space");
  await expect(player.part("advice")).not.toContainText("The bot is playing");
  await expect(player.part("clock")).toHaveText("Turn 1");
});

test("after walking, Enter and Space go on working, and a direction prompt has the focus", async ({
  player,
}) => {
  await player.open("#rules=outbreak&seed=7");
  await expect(player.page.getByRole("grid")).toBeFocused();
  await player.press("Tab", "ArrowRight", "Tab", "Enter", "Space");
  await expect(player.part("clock")).toHaveText("Cycle 3");
  await player.press("M");
  await expect(player.part("chip").first()).toBeFocused();
  await player.press("ArrowUp");
  await expect(player.tile(3, 1)).toHaveAccessibleName(/Gardener/);
  await expect(player.page.getByRole("grid")).toBeFocused();
});

test("a move is stored before its key's event ends, so no reload can drop it", async ({
  player,
}) => {
  await player.open(STANDARD);
  const stored = await player.page.evaluate(() => {
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    return [localStorage, sessionStorage].map((storage) => Object.values(storage).join());
  });
  for (const text of stored) expect(text).toContain("add sunflower 0 0");
});

test("a keydown with no key does nothing, and AZERTY's digit row picks a packet", async ({
  player,
}) => {
  await player.open(STANDARD);
  await player.page.evaluate(() => {
    document.body.dispatchEvent(new Event("keydown", { bubbles: true }));
    const init = { key: "é", code: "Digit2", bubbles: true };
    document.body.dispatchEvent(new KeyboardEvent("keydown", init));
  });
  await expect(player.packet("Peashooter")).toHaveAttribute("aria-pressed", "true");
});
