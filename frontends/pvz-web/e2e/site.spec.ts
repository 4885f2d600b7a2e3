// A hosted copy installs, reloads offline and updates itself.

import { test as base, chromium, type Page } from "@playwright/test";
import { expect, Player, STANDARD } from "./harness";
import { Host } from "./server";

// Chromium installs nothing from a private window, so these have a profile.
const test = base.extend<{ habits: Partial<Host>; host: Host; tab: Page }>({
  habits: [{}, { option: true }],
  host: async ({ habits }, use) => {
    const host = await Object.assign(new Host(), habits).start();
    await use(host);
    host.stop();
  },
  tab: async ({ host, launchOptions }, use, info) => {
    const context = await chromium.launchPersistentContext(
      info.outputPath("profile"),
      launchOptions,
    );
    const [tab] = context.pages();
    await tab.goto(`${host.address}${host.hasIndex ? "" : "index.html"}${STANDARD}`);
    await tab.evaluate(() => navigator.serviceWorker.ready);
    await use(tab);
    await context.close();
  },
});

function release(host: Host) {
  const page = `${host.files.get("index.html")}`;
  host.files.set("index.html", page.replace("<html", '<html data-release="next"'));
}

const isReleased = (tab: Page) =>
  expect(tab.locator("html")).toHaveAttribute("data-release", "next");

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
  const faults = ["under maintenance", "down", "failing", "silent"] as const;
  for (const [cycle, state] of faults.entries()) {
    host.become(state);
    await player.button("Pass").click();
    await tab.reload();
    await expect(player.part("clock")).toHaveText(`Cycle ${cycle + 1}`);
  }

  release(host);
  for (const state of ["up", "down"] as const) {
    host.become(state);
    await tab.goto(`${host.address}index.html?from=${state}`);
    await isReleased(tab);
    await expect(player.part("clock")).toHaveText("Cycle 4");
  }
});

const from = (start: string, end: string) => (path: string) => (path === start ? end : undefined);
const HABITS = {
  "sends the folder to its index.html": { redirect: from("/games/", "/games/index.html") },
  "sends index.html to its folder": { redirect: from("/games/index.html", "/games/") },
  "has no folder index": { hasIndex: false },
};

for (const [habit, habits] of Object.entries(HABITS)) {
  test.describe(`on a host that ${habit}`, () => {
    test.use({ habits });

    test("it updates itself, and starts offline at either address", async ({ tab, host }) => {
      release(host);
      await tab.reload();
      await isReleased(tab);
      host.become("down");
      for (const name of ["", JSON.parse(`${host.files.get("manifest.json")}`).start_url]) {
        await tab.goto(host.address + name);
        await isReleased(tab);
        await expect(tab.locator("main")).toBeVisible();
      }
    });
  });
}

test("it follows a move to another folder, or to another host", async ({ tab, host }) => {
  const other = await new Host().start();
  try {
    for (const home of [host.address.replace("games", "moved"), other.address]) {
      host.redirect = (path) =>
        path.startsWith("/games/") ? path.replace("/games/", home) : undefined;
      await tab.goto("about:blank");
      await tab.goto(`${host.address}#scenario=first-day`);
      await expect(tab.locator("h1")).toHaveText("First day");
      await expect(tab).toHaveURL(home);
    }
  } finally {
    other.stop();
  }
});
