// A hosted copy installs, reloads offline and updates itself.

import { test as base, chromium, type Page } from "@playwright/test";
import { expect, Player, STANDARD } from "./harness";
import { Host } from "./server";

// Chromium installs nothing from a private window, so these have a profile.
const test = base.extend<{ host: Host; tab: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
  tab: async ({ host, launchOptions }, use, info) => {
    const context = await chromium.launchPersistentContext(
      info.outputPath("profile"),
      launchOptions,
    );
    const [tab] = context.pages();
    await tab.goto(host.address + STANDARD);
    await tab.evaluate(() => navigator.serviceWorker.ready);
    await use(tab);
    await context.close();
  },
});

test("it can be installed, and each icon has the size that it claims", async ({ tab }) => {
  const tools = await tab.context().newCDPSession(tab);
  const { errors, data } = await tools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect((await tools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  for (const { src, sizes } of JSON.parse(data ?? "").icons) {
    const size = await tab.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("after one visit it plays whatever is wrong with the host, and takes up a new release", async ({
  tab,
  host,
}) => {
  const player = new Player(tab);
  for (const [cycle, state] of (["down", "failing", "silent"] as const).entries()) {
    host.become(state);
    await player.button("Pass").click();
    await tab.reload();
    await expect(player.part("clock")).toHaveText(`Cycle ${cycle + 1}`);
  }

  const page = `${host.files.get("index.html")}`;
  host.files.set("index.html", page.replace("<html", '<html data-release="next"'));
  for (const state of ["up", "down"] as const) {
    host.become(state);
    await tab.goto(`${host.address}index.html?from=${state}`);
    await expect(tab.locator("html")).toHaveAttribute("data-release", "next");
    await expect(player.part("clock")).toHaveText("Cycle 3");
  }
});
