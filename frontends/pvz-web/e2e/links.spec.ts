// Links, codes and files from others.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, PAGE, PAGE_FILE, Player, packed, SKIRMISH, STANDARD, test } from "./harness";

test("a link opens its game, with the seed exact", async ({ player }) => {
  await player.open("#rules=Standard&level=insane&seed=9223372036854775807");
  await expect(player.page.locator("h1")).toHaveText(
    "Standard · INSANE · seed 9223372036854775807",
  );
  await player.open("#scenario=first-day");
  await expect(player.page.locator("h1")).toHaveText("First day");
  expect(player.page.url()).toBe(PAGE);
});

test("a bad link gets a message, and no link destroys the game in play", async ({ player }) => {
  await player.open(STANDARD);
  await player.press("Enter");
  for (const [link, message] of [
    ["#seed=9223372036854775808", "signed 64-bit number"],
    ["#rules=chess", '"chess" is not standard'],
    ["#scenario=frist-day", 'did you mean "first-day"?'],
    ["#scenario=xyzzy", /^(?!.*last-stand).{0,300}$/],
    [packed("game", "{}").slice(0, -3), "damaged or cut short"],
    [packed("game", "hello"), "not a pvz save"],
    [packed("replay", Buffer.alloc(50 << 20)), "more than 1 MiB"],
    [packed("custom", SKIRMISH.replace("wall-nut", "walnut")), "line 3"],
  ] as const) {
    await player.open(link);
    await expect(player.dialog()).toContainText(message);
    await player.press("Escape");
    await expect(player.part("clock")).toHaveText("Cycle 1");
  }
  await player.open("#scenario=first-day");
  await player.press("q");
  await player.click(/^Continue Standard/);
  await expect(player.tile(0, 0)).toHaveAccessibleName(/Sunflower/);
});

test("a position and a replay are shared as codes", async ({ player, browser }) => {
  await player.open(packed("custom", SKIRMISH));
  await player.press("Enter", "Space");
  const save = await player.save();
  await player.click("Menu", "Share", "This position");
  const position = await player.page.getByLabel("Code").inputValue();
  await player.click("A replay");
  const replay = await player.page.getByLabel("Link").inputValue();

  const friend = await new Player(await browser.newPage()).open();
  await friend.click("Open");
  await friend.page.getByLabel("A code or a link").fill(position);
  await friend.press("Enter");
  expect(await friend.save()).toEqual({ ...save, id: expect.anything(), by_link: true });
  await friend.page.goto(replay);
  await expect(friend.part("counter")).toHaveText("2/2");
  await friend.page.close();
});

test("from a static host it is one request, and its links can be copied", async ({
  player,
  context,
}) => {
  const asked: unknown[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(PAGE_FILE));
  });
  await new Promise<void>((ready) => server.listen(0, "127.0.0.1", ready));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`;
  await player.page.goto(address + STANDARD).finally(() => server.close());

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.click("Hint", "Hint", /^Do it/, "Menu", "Share", "Copy link");
  await expect(player.dialog()).toContainText("Copied.");
  expect(await player.page.evaluate(() => navigator.clipboard.readText())).toBe(address + STANDARD);
  expect(asked).toEqual(["/games/"]);
});

test("text from a link or a file stays text", async ({ player }) => {
  const markup = "<i id=leak>x</i>";
  const scenario = SKIRMISH.replace('"Skirmish"', `"${markup}"\nabout = "${markup}"`);
  await player.open(packed("custom", `${scenario}[plants.peashooter]\nname = "${markup}"`));
  await player.press("Enter");
  await expect(player.page.locator("h1")).toHaveText(markup);
  await expect(player.tile(0, 0)).toHaveAccessibleName(/<i id=leak>/);
  await player.click("Menu", "Home");
  await player.openFile(`${markup}.json`.replace("/", ""), markup);
  await expect(player.dialog()).toContainText("Cannot load <i id=leak>");
  await expect(player.page.locator("#leak")).toHaveCount(0);
});
