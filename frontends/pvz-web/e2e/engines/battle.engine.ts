// A whole battle in the other engines. Playwright drives only its own builds of them, so these
// go through WebDriver. `cargo xtask test-engines` sets FIREFOX and GECKODRIVER.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";
import { Host } from "../server";

/** The tile for each turn's Peashooter, which wins the first battle. */
const PLAN = ["0-1", "0-2", "0-3", "0-0", "1-2", "2-1", "1-1"];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const engines: Record<string, () => Promise<[WebDriver, ChildProcess?]>> = {
  Firefox: async () => [
    await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(new Options().setBinary(process.env.FIREFOX ?? ""))
      .setFirefoxService(new ServiceBuilder(process.env.GECKODRIVER))
      .build(),
  ],
  WebKit: async () => {
    const port = await freePort();
    const [service, address] = [
      spawn("WebKitWebDriver", [`--port=${port}`]),
      `http://127.0.0.1:${port}`,
    ];
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 60_000 });
    const builder = new Builder().usingServer(address);
    return [await builder.withCapabilities({ browserName: "MiniBrowser" }).build(), service];
  },
};

for (const [name, start] of Object.entries(engines)) {
  test(`a battle is won in ${name}, with a hint and a reload`, async () => {
    const host = await new Host().start();
    const [driver, service] = await start();
    const text = (selector: string) =>
      driver.executeScript<string>(
        (it: string) => document.querySelector(it)?.textContent ?? "",
        selector,
      );
    const shows = (selector: string, part: string) =>
      expect.poll(() => text(selector)).toContain(part);
    const click = (target: By) => expect(() => driver.findElement(target).click()).toPass();
    const button = (label: string) =>
      By.xpath(`//button[starts-with(normalize-space(), "${label}") or @aria-label="${label}"]`);
    try {
      await driver.get(`${host.address}#scenario=first-day`);
      await shows("h1", "First day");
      for (const [index, tile] of PLAN.entries()) {
        const turn = index + 1;
        await shows(".clock", `Turn ${turn}`);
        if (turn === 3) {
          await driver.navigate().refresh();
          await shows(".clock", "Turn 3");
        }
        // The first press only warns that a hint counts as assistance.
        if (turn === 5)
          await expect(async () => {
            await driver.findElement(button("Hint")).click();
            await driver.wait(until.elementLocated(button("Do it")), 5000);
          }).toPass();
        await click(By.id(`tile-${tile}`));
        await expect.poll(() => text(".purse b")).toBe("0");
        await driver.actions().sendKeys(Key.SPACE).perform();
      }
      await shows(".ending", "You win!");
      expect(await text("#failure")).toBe("");
    } finally {
      await driver.quit();
      service?.kill();
      host.stop();
    }
  });
}
