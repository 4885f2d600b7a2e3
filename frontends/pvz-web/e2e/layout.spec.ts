// Every battle fits every screen: at its start, in its most crowded turn and at its ending.
//
// The markup does not depend on the screen, so each moment is played once, and then laid out at each
// size without being painted.

import { findHiddenZombies, findUnreadableText } from "./clipping";
import { expect, sweep, test } from "./harness";
import { type Moment, playEverything } from "./moments";

/** Phones with and without their bars, both ways up, tablets and laptops. */
const SIZES = sweep(
  [
    [360, 640],
    [375, 553],
    [1366, 650],
  ],
  [
    [390, 844],
    [640, 360],
    [768, 1024],
    [1024, 600],
    [1280, 720],
  ],
);

/** Lays a moment out in place of the page's own screen. It runs in the page. */
function measure({ markup, isWordy }: Moment, hasPieces = true) {
  const app = document.querySelector("#app") ?? document.body;
  app.innerHTML = markup;
  if (!hasPieces) for (const it of app.querySelectorAll(".tiles > *, .tiles ~ *")) it.remove();
  const shown = (selector: string) =>
    [...app.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility({ visibilityProperty: true }),
    );
  const isOutOfReach = (it: Element) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !isInside || !it.contains(hit);
  };
  const overflows = (it: Element) =>
    it.scrollHeight > it.clientHeight + 2 || it.scrollWidth > it.clientWidth + 2;

  const cards = isWordy ? ".card[aria-pressed=true]" : ".card";
  const controls = `:is(.corner, .actions, .strip, .buttons) button, ${cards}:not(.won *)`;
  const isCovered = (it: Element) => it.closest("[inert], :disabled");
  const frames = `main, .viewport, .cover${isWordy ? "" : ", .talk, .account:not(:has(.boast)), .gist > *, .heading > *"}`;
  const { width, height } = shown(".tiles")[0].getBoundingClientRect();
  const faults = [
    ...shown(controls)
      .filter((it) => !isCovered(it) && isOutOfReach(it))
      .map((it) => `${it.ariaLabel ?? it.textContent} is out of reach`),
    ...shown(frames)
      .filter(overflows)
      .map((it) => `${it.className || it.tagName} overflows: ${it.textContent?.slice(0, 300)}`),
  ];
  return { area: width * height, faults };
}

test("every battle leaves the lawn its room, and the controls in view", async ({ player, pvz }) => {
  test.slow();
  const { page } = player;
  const moments = await playEverything(player, pvz);
  // Drawings take most of the time, and have no bearing on where anything goes.
  const bare = moments.map((it) => ({ ...it, markup: it.markup.replace(/<use .*?<\/use>/g, "") }));
  const kept = await page.evaluateHandle((all) => all, bare);
  const tools = await page.evaluateHandle<
    [typeof measure, typeof findUnreadableText, typeof findHiddenZombies]
  >(`[${measure}, ${findUnreadableText}, ${findHiddenZombies}]`);
  const faults: string[] = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const results = await tools.evaluate(
      ([measure, findUnreadableText, findHiddenZombies], all) =>
        all.map((moment) => {
          // The pieces are slow to lay out, and are hardest to tell apart on a phone.
          const hasPieces =
            innerWidth < 700 && innerHeight < 700 && /crowded|defended/.test(moment.name);
          const { area, faults } = measure(moment, hasPieces);
          if (!moment.isWordy) faults.push(...findUnreadableText(), ...findHiddenZombies());
          return { name: moment.name, area, faults };
        }),
      kept,
    );
    expect(results[0].name).toBe("first-day, start");
    for (const { name, area, faults: found } of results) {
      const share = Math.floor((100 * area) / results[0].area);
      if (share < 75) found.push(`the lawn has ${share}% of its room`);
      faults.push(...found.map((fault) => `${width}x${height} ${name}: ${fault}`));
    }
    const folder = process.env.PVZ_SHOTS;
    for (const moment of folder ? moments : []) {
      await page.evaluate(measure, moment);
      await page.screenshot({ path: `${folder}/${width}x${height}/${moment.name}.png` });
    }
  }
  expect(faults).toEqual([]);
});
