// The page among other programs: in a frame, under a translator, and beside another tab.

import { readFileSync } from "node:fs";
import { expect, PAGE_FILE, Player, STANDARD, test } from "./harness";
import { Host } from "./server";

for (const sandbox of ["allow-scripts allow-same-origin", "allow-scripts"]) {
  test(`in a frame with "${sandbox}" it plays, and leaves its host alone`, async ({ page }) => {
    // Chromium logs that it passes over `autofocus` in such a frame, which the usual player would
    // take for a fault. A window gives the focus all the same.
    const player = new Player(page);
    const host = await new Host().start();
    const other = host.address.replace("127.0.0.1", "localhost");
    host.files.set("game.html", readFileSync(PAGE_FILE));
    host.files.set(
      "index.html",
      `<!doctype html><link rel="icon" href="data:,"><body style="height: 400vh">
      <input id="own"><script>own.focus()</script>
      <iframe sandbox="${sandbox}" src="${other}game.html" width="900" height="600"></iframe>`,
    );
    await page.goto(host.address).finally(() => host.stop());
    const game = page.frameLocator("iframe");
    await expect(game.locator("main")).toBeVisible();
    await page.keyboard.type("mine");
    await expect(page.locator("#own")).toHaveValue("mine");

    await game.getByRole("button", { name: "More games" }).click();
    await game.getByRole("button", { name: /^Standard/ }).click();
    await game.getByLabel("Seed").pressSequentially("25");
    await player.press("Enter");
    await expect(game.locator("h1")).toHaveText("Standard · EASY · seed 25");
    await player.press("PageDown", "End", "ArrowDown", "Space");
    await expect(game.locator(".clock")).toHaveText("Cycle 1");
    await game.getByRole("button", { name: "Menu" }).click();
    await game.getByRole("button", { name: "New game" }).click();
    await expect(game.getByRole("button", { name: "Start", exact: true })).toBeFocused();
    await player.press("ArrowDown", "PageDown");
    await game.getByRole("button", { name: "Start", exact: true }).click();
    await expect(game.locator(".clock")).toHaveText("Cycle 0");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
}

/** Puts each text in capitals, in one of the ways in which translators do. */
function translate(way: string) {
  const walker = document.createTreeWalker(document.querySelector("#app") as Node, 4);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!parent || parent.closest("font, svg") || !text.data.trim()) continue;
    const font = document.createElement("font");
    font.textContent = text.data.toUpperCase();
    if (way === "merges" && !parent.children.length) {
      font.textContent = parent.textContent.toUpperCase();
      parent.replaceChildren(font);
    } else if (way === "inserts") {
      text.before(font);
      text.remove();
    } else text.replaceWith(font);
  }
}

for (const way of ["replaces", "inserts", "merges"]) {
  test(`under a translator that ${way} text, all that changes is still shown`, async ({
    player,
    browser,
  }) => {
    const plain = new Player(await browser.newPage({ viewport: player.page.viewportSize() }));
    await plain.page.emulateMedia({ reducedMotion: "reduce" });
    const words = async ({ page }: Player) =>
      (await page.locator("#app").textContent())?.toUpperCase();
    for (const it of [player, plain]) await it.open("#scenario=sunshine");
    const keys = "ArrowDown Enter 2 ArrowRight Space Space u ? Escape Space Space Space Space q";
    for (const key of keys.split(" ")) {
      await player.page.evaluate(translate, way);
      for (const it of [player, plain]) await it.press(key);
      await expect.poll(async () => (await words(player)) === (await words(plain)), key).toBe(true);
    }
    await plain.page.close();
  });
}

test("a setting reaches another tab", async ({ player, context }) => {
  await player.open(STANDARD);
  const other = await new Player(await context.newPage()).open();
  await player.click("Menu", "Settings", "Night", "Off");
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(other.page.locator("html")).toHaveAttribute("data-motion", "off");
});

test("after a worker has failed, the next job gets a new one", async ({ player }) => {
  await player.page.addInitScript(() => {
    const [Real, dead] = [Worker, URL.createObjectURL(new Blob([""]))];
    window.Worker = class extends Real {
      constructor() {
        super(dead);
        window.Worker = Real;
        setTimeout(() => this.dispatchEvent(new Event("error")));
      }
    };
  });
  await player.open();
  await player.click("Editor", "New scenario", "Solve");
  await expect(player.page.getByRole("status")).toContainText("could not run");
  await player.click("Solve");
  await expect(player.page.getByRole("status")).toContainText("The solver wins");
});

test("no field is so small that iOS would zoom in on it", async ({ player }) => {
  const sizes = () =>
    player.page
      .locator("input[type=text], textarea")
      .evaluateAll((all) => all.map((it) => Number.parseFloat(getComputedStyle(it).fontSize)));
  await player.open();
  for (const way of [["Open"], ["Close", "Editor", "New scenario", "Share"]]) {
    await player.click(...way);
    await expect(player.dialog().getByRole("textbox").first()).toBeVisible();
    expect(Math.min(...(await sizes()))).toBeGreaterThanOrEqual(16);
  }
  const styles = (await player.page.locator("style").textContent()) ?? "";
  expect(styles.split("-webkit-user-select").length).toBe(styles.split(" user-select").length);
});
