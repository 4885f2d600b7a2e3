// No text is cut off or covered, on any screen, at any size.

import { readFileSync } from "node:fs";
import { findScrolling, findUnreadableText } from "./clipping";
import {
  EVERY_PACKET,
  expect,
  GRAVEYARD,
  PHONE,
  type Player,
  packed,
  solve,
  sweep,
  test,
} from "./harness";

type Setup = {
  name: string;
  width: number;
  height: number;
  font?: number;
  isForced?: boolean;
  mustFit?: boolean;
};

/** A browser's zoom makes its window smaller in CSS pixels. Where all must fit, nothing may scroll. */
const SETUPS = sweep<Setup>(
  [
    { name: "phone", width: 360, height: 640, mustFit: true },
    { name: "phone on its side", width: 640, height: 360, mustFit: true },
    { name: "desktop", width: 1280, height: 720, mustFit: true },
    { name: "phone with large type", width: 360, height: 640, font: 24 },
  ],
  [
    { name: "large phone", width: 390, height: 844, mustFit: true },
    { name: "tablet", width: 1024, height: 600, mustFit: true },
    { name: "desktop at 200%", width: 640, height: 400, mustFit: true },
    { name: "phone at 200%", width: 180, height: 320 },
    { name: "phone on its side at 200%", width: 320, height: 180 },
    { name: "desktop with very large type", width: 1280, height: 720, font: 32 },
    { name: "forced colours", width: 360, height: 640, isForced: true },
  ],
);

/** Reads the screen on show in every setup. PVZ_SHOTS names a folder for a picture of each. */
async function read({ page }: Player, screen: string) {
  const browser = await page.context().newCDPSession(page);
  for (const { name, width, height, font = 16, isForced, mustFit } of [...SETUPS].reverse()) {
    await browser.send("Page.setFontSizes", { fontSizes: { standard: font } });
    await page.emulateMedia({ forcedColors: isForced ? "active" : "none" });
    await page.setViewportSize({ width, height });
    await expect(page.locator("html")).toHaveCSS("font-size", `${font}px`);
    const faults = await page.evaluate(findUnreadableText);
    if (mustFit) faults.push(...(await page.evaluate(findScrolling)));
    const tile = await page.evaluate(() => {
      const tile = document.querySelector("[role=gridcell]");
      const side = tile && Math.min(tile.clientWidth, tile.clientHeight);
      return tile && { side, colour: getComputedStyle(tile).backgroundColor };
    });
    if (tile && Number(tile.side) < 24) faults.push(`a tile is ${tile.side} pixels across`);
    if (tile && tile.colour !== "rgb(143, 211, 94)") faults.push(`the lawn is ${tile.colour}`);
    expect.soft(faults, `${screen}, ${name}`).toEqual([]);
    const folder = process.env.PVZ_SHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${screen}, ${name}.png` });
  }
}

/** On a phone, either way up, the buttons that lead on from a panel need no scrolling. */
async function expectInView(player: Player, panel: string, screen: string) {
  for (const size of [{ width: 640, height: 360 }, PHONE.viewport]) {
    await player.page.setViewportSize(size);
    const buttons = await player.part(panel).locator("button:not(.bare)").all();
    expect(buttons).not.toEqual([]);
    for (const button of buttons) await expect(button).toBeInViewport({ ratio: 1 });
  }
  await read(player, screen);
}

test.use({ ...PHONE, isMobile: false });
test.slow();

test("the menus can be read", async ({ player }) => {
  await player.open("#scenario=first-day");
  await player.press("Enter", "q");
  await read(player, "home");
  for (const name of ["Campaign", "Puzzles", "Almanac", "Records", "Editor"]) {
    await player.click(new RegExp(`^${name}`));
    await read(player, name);
    await player.click("Back");
  }
  for (const name of ["Expedition", "More games", "Open", "Settings", "Help"]) {
    await player.click(new RegExp(`^${name}`));
    await read(player, name);
    await player.click("Close");
  }
  await player.click("Editor", "New scenario");
  await read(player, "a new scenario");
});

test("a crowded battle and its windows can be read", async ({ player, pvz }) => {
  await player.openAfter(pvz, "last-stand", 4);
  await player.tile(7, 0).tap();
  await read(player, "two on a tile");
  for (const way of [["About"], ["Timeline"], ["Menu"], ["Menu", "Share"], ["Menu", "Command"]]) {
    await player.click(...way);
    await read(player, `${way.at(-1)}`);
    await player.click("Close");
  }
  await player.click("Menu", "Replay");
  await player.press("ArrowRight");
  await read(player, "replay");
  await player.open("#scenario=where-they-will-be");
  await player.click("Hint", "Hint", "Do it", "End turn");
  await read(player, "a win");
});

test("every sort of game can be read, from its start to its loss", async ({ player }) => {
  await player.open(packed("custom", EVERY_PACKET));
  await read(player, "every packet");
  await player.open(packed("custom", GRAVEYARD));
  await read(player, "two goals");
  await player.open("#rules=siege&level=insane&seed=20240229");
  await read(player, "an offer");
  await player.part("offer").first().tap();
  await player.click("Hint", "Hint");
  await expect(player.button("Do it")).toBeVisible();
  await read(player, "a hint in a siege");
  await player.open("#rules=outbreak&seed=7");
  await player.click("Act");
  await read(player, "orders");
  await player.click(/^Move/);
  await read(player, "a direction");
  await player.open("#scenario=where-they-will-be");
  await player.giveUp();
  await player.part("ending").getByRole("button", { name: "Undo" }).tap();
  await read(player, "a loss");
});

test("on a phone, what is said of any tile of a hard battle fits", async ({ player, pvz }) => {
  for (const turns of [6, 9]) {
    await player.openAfter(pvz, "last-stand", turns);
    // Passing brings on the warnings.
    await player.click("End turn");
    for (const tile of await player.page.getByRole("gridcell", { name: /endurance/ }).all()) {
      await tile.tap({ position: { x: 8, y: 16 } });
      expect.soft(await player.page.evaluate(findScrolling)).toEqual([]);
    }
    await read(player, `after turn ${turns}`);
  }
});

test("on a phone, the choices and the ending of a long siege are all in view", async ({
  player,
  pvz,
}) => {
  const siege = ["--rules", "siege", "easy", "1"];
  const moves = solve(pvz, siege);
  const lastPick = moves.map((line) => line.startsWith("pick")).lastIndexOf(true);
  await player.openAt(pvz, siege, moves.slice(0, lastPick));
  await player.part("offer").first().tap();
  await expect(player.part("offer")).toHaveCount(6);
  await expectInView(player, "decision", "a siege's decision");
  await player.look();
  await player.part("offer").first().tap();
  await player.giveUp();
  await expectInView(player, "ending", "a siege's ending");
});

test("on a phone, an expedition can be read from its kit to either ending", async ({
  player,
  pvz,
}) => {
  const run = ["--rules", "expedition", "easy", "1"];
  const moves = solve(pvz, run);
  const last = (verb: string) => moves.map((line) => line.startsWith(verb)).lastIndexOf(true);
  for (const verb of ["kit", "visit", "take"]) {
    await player.openAt(pvz, run, moves.slice(0, last(verb)));
    await expectInView(player, "decision", `an expedition's ${verb}`);
  }
  await player.openAt(pvz, run, moves.slice(0, -1));
  await read(player, "the last boss");
  await player.click("End turn");
  await expect(player.part("ending")).toContainText(/You win!.*8 of 8 battles won/);
  await expectInView(player, "ending", "an expedition's win");
  await player.click("Replay");
  await player.press("End");
  await expect(player.part("talk")).toContainText("Player wins!");

  await player.openAt(pvz, run, moves.slice(0, last("visit")));
  while (!(await player.part("ending").isVisible())) await player.press("Space", "1");
  await expectInView(player, "ending", "an expedition's loss");
});

test("the campaign's ending can be read, and leads to the expedition", async ({ player, pvz }) => {
  const last = ["--scenario", "the-gravedigger"];
  // A file is the player's own game, where a link would earn no stars.
  pvz(last, [...solve(pvz, last).slice(0, -1), "save last.json"]);
  await player.open();
  await player.openFile("last.json", readFileSync(`${pvz.folder}/last.json`, "utf8"));
  await player.click("End turn");
  const epilogue = await player.part("epilogue").innerText();
  await expectInView(player, "ending", "a chapter's ending");
  await player.click("Expedition");
  await expect(player.dialog().getByRole("heading")).toHaveText("Expedition");
  await player.click("Close", "Menu", "Campaign");
  await expect(player.part("epilogue")).toContainText(epilogue);
});
