// Nothing is lost.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, Player, packed, SKIRMISH, STANDARD, test } from "./harness";

const PROGRESS = JSON.stringify({
  format: "pvz-progress",
  version: 1,
  scenarios: { "first-day": { stars: 2 } },
});

const fillStorage = (player: Player) =>
  player.page.evaluate(() => {
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.ballast = (localStorage.ballast ?? "") + "x".repeat(size);
      } catch {}
    }
  });

const freeStorage = (player: Player) =>
  player.page.evaluate(() => localStorage.removeItem("ballast"));

test("a reload resumes, and so does another tab once this is closed", async ({
  player,
  context,
}) => {
  await player.open(STANDARD);
  await player.page.reload();
  await expect(player.page.locator("h1")).toHaveText("Standard · EASY · seed 25");
  await player.press("Enter", "Space");
  await player.page.reload();
  await expect(player.part("clock")).toHaveText("Cycle 2");
  await player.press("Space");
  const before = await player.save();
  await player.page.close();

  const later = await new Player(await context.newPage()).open();
  await later.click(/^Continue/);
  expect(await later.save()).toEqual(before);
  expect(await later.stored("games/")).toHaveLength(1);
});

test("two tabs on one game each keep their own moves", async ({ player, context }) => {
  await player.open(STANDARD);
  await player.press("Space");
  const other = await new Player(await context.newPage()).open();
  await other.click(/^Continue/);
  await other.tile(0, 0).click();
  await expect.poll(async () => `${await player.stored("games/")}`).toContain("add sunflower");
  await player.page.reload();
  await expect(player.part("clock")).toHaveText("Cycle 1");
  await player.press("Space");
  await expect(player.part("advice")).toContainText(/undo/);
  await player.look();
  await player.press("Space", "Space");

  for (const tab of [player, other]) await tab.page.reload();
  expect((await player.save()).moves).toEqual(["none", "none", "none"]);
  expect((await other.save()).moves).toEqual(["none", "add sunflower 0 0"]);
  await other.click("Menu", "Home", "Records");
  await expect(other.button("Resume")).toHaveCount(2);
});

test("a tab that goes Home keeps its game, though another has started it again", async ({
  player,
  context,
}) => {
  await player.open(STANDARD);
  await player.press("Space", "Space");
  const other = await new Player(await context.newPage()).open();
  await other.click(/^Continue/, "Menu", "Start again", "Start again");
  await expect.poll(() => player.stored("games/")).toEqual([]);
  await player.click("Menu", "Home", "Records", "Resume");
  await expect(player.part("clock")).toHaveText("Cycle 2");
});

for (const [name, args, moves] of [
  ["outbreak", ["--rules", "outbreak", "hard", "-9223372036854775807"], ["none", "add s 0 0"]],
  ["a scenario", ["--scenario", "own.toml"], ["add wn 0 1", "none"]],
] as const) {
  test(`a save of ${name} goes from pvz to the page and back`, async ({ player, pvz }) => {
    const read = (file: string) => readFileSync(`${pvz.folder}/${file}`, "utf8");
    writeFileSync(`${pvz.folder}/own.toml`, SKIRMISH);
    pvz([...args], [...moves, "save there.json", "none", "save expected.json"]);
    await player.open();
    await player.openFile("there.json", read("there.json"));
    await player.button(/^(Pass|End turn)$/).click();
    const back = await player.download("Menu", "Download save");
    expect(back).toBe(read("expected.json"));

    writeFileSync(`${pvz.folder}/back.json`, back);
    pvz(["--load", "back.json"], ["save again.json"]);
    expect(read("again.json")).toBe(back);
  });
}

test("with storage blocked the game goes on, and says so", async ({ player }) => {
  await player.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  });
  await player.open(STANDARD);
  await expect(player.alerts()).toContainText("blocks storage");
  await player.press("Enter");
  await player.click("Menu", "Home", /^Continue/);
  await expect(player.part("clock")).toHaveText("Cycle 1");
});

test("with storage full the game goes on, says so, and is kept once there is room", async ({
  player,
}) => {
  await player.open(STANDARD);
  await fillStorage(player);
  await player.press("Enter");
  await expect(player.alerts()).toContainText("storage is full");
  await player.page.reload();
  await expect(player.part("clock")).toHaveText("Cycle 1");
  await player.open("#scenario=first-day");
  await expect(player.dialog()).toContainText("This game is not kept");
  await player.click("Close");
  await freeStorage(player);
  await player.press("Space");
  expect(`${await player.stored("games/")}`).toContain('"add sunflower 0 0","none"');
});

test("with storage full a scenario is not dropped unasked, and can be exported", async ({
  player,
}) => {
  const asked: string[] = [];
  player.page.on("dialog", (question) => {
    asked.push(question.type());
    question.accept();
  });
  await player.open();
  await fillStorage(player);
  await player.click("Editor", "New scenario", "Column 0, row 0: empty");
  await expect(player.alerts()).toContainText("Cannot keep the scenario");
  await player.page.reload();
  expect(asked).toEqual(["beforeunload"]);
  await player.click("Back", "New scenario");
  await expect(player.dialog()).toContainText("Your last scenario is not kept");
  await player.click("Close", "Back", "Records");
  expect(JSON.parse(await player.download("Export everything")).scenarios[0]).toContain("lawn");

  await freeStorage(player);
  await player.click("Close", "Back", "Editor", "New scenario");
  await expect(player.button("Column 0, row 0: empty")).toBeVisible();
  expect(`${await player.stored("scenarios/")}`).toContain("lawn");
});

test("stars won with storage full are kept once there is room", async ({
  player,
  pvz,
  context,
}) => {
  await player.open("#scenario=first-day");
  await fillStorage(player);
  for (const line of pvz(["solve", "--scenario", "first-day"]).trim().split("\n"))
    await player.command(line);
  await expect(player.alerts()).toContainText("Cannot keep the stars");
  await freeStorage(player);
  await player.click("Menu", "Home");
  const later = await new Player(await context.newPage()).open();
  await expect(later.button(/^Campaign/)).toContainText("3/108");
});

test("what is damaged is reported and left as it is", async ({ player, pvz }) => {
  const damaged = { "pvz/progress.json": "{ oops", "pvz/records.json": "[]", "pvz/games/1": "?" };
  await player.open();
  await player.page.evaluate((items) => Object.assign(localStorage, items), damaged);
  await player.page.reload();
  await expect(player.alerts()).toContainText(/progress\.json.*records\.json/);

  await player.open(packed("custom", SKIRMISH));
  await player.command("next first-day");
  for (const line of pvz(["solve", "--scenario", "first-day"]).trim().split("\n"))
    await player.command(line);
  await expect(player.alerts()).toContainText("Cannot keep the stars");
  await expect(player.part("ending")).toContainText("You win!");
  await player.click("Menu", "Home", "Records");
  await expect(player.page.getByText("Cannot read games/1", { exact: true })).toBeVisible();
  await player.upload(player.page.getByLabel("Import"), "progress.json", PROGRESS);
  await expect(player.dialog()).toContainText("Cannot keep the stars");
  expect(Object.fromEntries(await player.stored(""))).toMatchObject(damaged);

  await player.click("Close", "Delete Cannot read progress.json", "Delete");
  await expect(player.page.getByText(/^Campaign\s*3\/108/)).toBeVisible();
});

test("a game is deleted only when the player says so twice", async ({ player }) => {
  await player.open(packed("custom", SKIRMISH));
  await player.press("Enter");
  await player.click("Menu", "Home", "Records", "Delete Skirmish", "Keep it");
  expect(await player.stored("games/")).toHaveLength(1);
  await player.click("Delete Skirmish", "Delete");
  expect(await player.stored("games/")).toHaveLength(0);
});
