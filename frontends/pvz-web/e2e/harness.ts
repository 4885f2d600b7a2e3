// A player at the built page, and the `pvz` program to compare it with.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };
export const PAGE_FILE = process.env.PVZ_PAGE ?? "";
export const PAGE = pathToFileURL(PAGE_FILE).href;
export const STANDARD = "#rules=standard&level=easy&seed=25";

/** A scenario that one Peashooter in row 1 wins. */
export const SKIRMISH = `version = 1
name = "Skirmish"
packets = ["peashooter", "wall-nut", "melon-pult"]
arrivals = [{ turn = 1, row = 1, zombie = "zombie" }]
`;

export const packed = (key: string, text: string | Buffer) =>
  `#${key}=${deflateSync(text).toString("base64url")}`;

/** A scenario that is lost in its third turn, unless something is planted. */
export const RUSH = `version = 1
name = "Rush"
packets = ["peashooter", "wall-nut"]
mowers = false
arrivals = [{ turn = 1, row = 1, zombie = "sporty" }]
`;

/** The largest hand, and a long line about it. */
export const EVERY_PACKET = SKIRMISH.replace(
  /packets.*/,
  `about = "${"A long line about what to notice. ".repeat(5)}"
  packets = ["s", "p", "wn", "c", "sp", "r", "tp", "tw", "mp", "pm", "ch", "sw", "j", "ga"]`,
);

/** Each kind of ground, a zombie that rises, both goals, and a perk that changes a cost. */
export const GRAVEYARD = `version = 2
name = "Graveyard"
hold = 2
guard = { col = 0, row = 3 }
packets = ["peashooter", "potato-mine"]
perks = ["reload"]
ground = """
. . paving . . . . .
. . . . . gravestone . .
. . . . mud . . .
. . . . . . . .
"""
lawn = """
. . . . . . . .
. . . . . . . .
. . . . . . . .
sunflower . . . . . . .
"""
arrivals = [{ turn = 1, row = 1, zombie = "zombie", col = 5 }]
[plants.potato-mine]
cost = 7
`;

/** What a sweep visits: its sample, and with PVZ_EXHAUSTIVE the rest too. */
export const sweep = <T>(sample: T[], rest: T[]): T[] =>
  process.env.PVZ_EXHAUSTIVE ? [...sample, ...rest] : sample;

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

/** Longer than the page takes a second press on one spot for part of the first. */
const LOOK_MS = 550;

export class Player {
  private lastClick = { x: -Infinity, y: -Infinity, at: 0 };

  private isClockStopped = false;

  constructor(
    readonly page: Page,
    private readonly hasTouch = false,
  ) {}

  async open(fragment = "") {
    await this.page.mouse.move(0, 0);
    await this.page.goto(PAGE + fragment);
    await expect(this.page.locator("main")).toBeVisible();
    return this;
  }

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  packet = (name: string) => this.button(new RegExp(`^${name}, \\d+ suncoins`, "i"));
  tile = (col: number, row: number) => this.page.locator(`#tile-${col}-${row}`);
  part = (name: string) => this.page.locator(`main .${name}`);
  dialog = () => this.page.getByRole("dialog");
  alerts = () => this.page.locator(".alerts");

  async click(...names: (string | RegExp)[]) {
    // One locator for both, since a dialog may still be closing, as when it reads a file.
    const front = this.dialog().or(this.page.locator("body").filter({ hasNot: this.dialog() }));
    for (const name of names) {
      const button = front.getByRole("button", { name, exact: true });
      await button.scrollIntoViewIfNeeded();
      const box = (await button.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
      const [x, y, last] = [box.x + box.width / 2, box.y + box.height / 2, this.lastClick];
      const isSoon = this.isClockStopped || Date.now() < last.at + LOOK_MS;
      if (isSoon && Math.hypot(x - last.x, y - last.y) < 40) await this.look();
      await (this.hasTouch ? button.tap() : button.click());
      this.lastClick = { x, y, at: Date.now() };
    }
  }

  /** Takes in what has changed, as a person does before pressing the same thing again. */
  look = () =>
    this.isClockStopped ? this.page.clock.runFor(LOOK_MS) : this.page.waitForTimeout(LOOK_MS);

  /** Ends turns until the game is over. */
  async giveUp() {
    while (!(await this.part("ending").isVisible())) {
      await this.click("End turn");
      // A question is read, which breaks the rhythm of the presses.
      const isAsked = await this.page.locator("main .advice.bad").isVisible();
      for (let time = 0; isAsked && time < 4; time++) await this.look();
    }
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Has the page's time pass only by `page.clock`. It is called before the page is opened. */
  async stopClock() {
    await this.page.clock.install({ time: 0 });
    await this.page.clock.pauseAt("2000-01-01");
    this.isClockStopped = true;
  }

  async command(line: string) {
    await this.press(":");
    await this.dialog().getByRole("textbox").pressSequentially(line);
    await this.press("Enter");
  }

  /** Opens a built-in scenario as it stands after so many of the solver's turns. */
  async openAfter(pvz: Program, id: string, turns: number) {
    const moves = solve(pvz, ["--scenario", id]);
    const ends = moves.flatMap((line, index) => (line === "none" ? [index + 1] : []));
    await this.openAt(pvz, ["--scenario", id], moves.slice(0, ends[turns - 1]));
  }

  /** Opens the game that `pvz` plays with these arguments, as it stands after these moves. */
  async openAt(pvz: Program, args: string[], moves: string[]) {
    pvz(args, [...moves, "save position.json"]);
    await this.open(packed("game", readFileSync(`${pvz.folder}/position.json`)));
  }

  /** The text of the file that the last of these buttons downloads. */
  async download(...names: string[]) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.click(...names)]);
    return readFileSync(await file.path(), "utf8");
  }

  save = async () => JSON.parse(await this.download("Menu", "Download save"));

  upload = (input: Locator, name: string, text: string | Buffer) =>
    input.setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

  async openFile(name: string, text: string | Buffer) {
    await this.click("Open");
    await this.upload(this.page.getByLabel("Choose a file"), name, text);
  }

  stored = (prefix: string) =>
    this.page.evaluate(
      (start) => Object.entries(localStorage).filter(([key]) => key.startsWith(start)),
      `pvz/${prefix}`,
    );
}

/** Runs `pvz` in a folder that is also its home. */
export type Program = ((args: string[], input?: string[]) => string) & { folder: string };

/** The solver's moves in the game that `pvz` plays with these arguments. */
export const solve = (pvz: Program, args: string[]) =>
  pvz(["solve", ...args])
    .trim()
    .split("\n");

export const test = base.extend<{ player: Player; pvz: Program }>({
  // Every test also checks that the page logs no error and asks for nothing but itself.
  player: async ({ page, context, hasTouch }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      const isOwn = request.isNavigationRequest() || request.url().startsWith("blob:");
      if (!isOwn) faults.push(request.url());
    });
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  pvz: async ({}, use, info) => {
    const folder = info.outputPath("home");
    mkdirSync(folder, { recursive: true });
    const run = (args: string[], input: string[] = []) =>
      execFileSync(process.env.PVZ_XTASK ?? "", ["pvz", ...args], {
        cwd: folder,
        env: { ...process.env, PVZ_HOME: folder },
        input: input.map((line) => `${line}\n`).join(""),
        encoding: "utf8",
      });
    await use(Object.assign(run, { folder }));
  },
});
