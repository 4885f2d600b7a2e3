// Every screen can be used by anyone, on any device.

import AxeBuilder from "@axe-core/playwright";
import { EVERY_PACKET, expect, packed, SKIRMISH, test } from "./harness";

test("the lawn, the packets and the end of the turn are in view at any size", async ({
  player,
}) => {
  for (const link of [packed("custom", EVERY_PACKET), "#rules=outbreak&seed=7"]) {
    await player.open(link);
    for (const [width, height] of [
      [360, 640],
      [640, 360],
      [390, 844],
      [844, 390],
      [768, 1024],
      [1024, 600],
      [2560, 1080],
    ]) {
      await player.page.setViewportSize({ width, height });
      const needed = player.page.locator("[role=gridcell], main button:not(.bare)");
      const faults = await needed.evaluateAll((all) =>
        all.flatMap((element) => {
          const box = element.getBoundingClientRect();
          const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
          const isInside =
            Math.min(box.x, box.y, innerWidth - box.right, innerHeight - box.bottom) >= 0;
          const isUsable = element.contains(onTop) && Math.min(box.width, box.height) >= 24;
          return isInside && isUsable ? [] : [`${element.ariaLabel}: ${JSON.stringify(box)}`];
        }),
      );
      expect.soft(faults, `${width} by ${height}`).toEqual([]);
    }
  }
});

const rules = { "label-content-name-mismatch": { enabled: true } };

for (const [colorScheme, viewport] of [
  ["light", { width: 1100, height: 680 }],
  ["dark", { width: 360, height: 640 }],
] as const) {
  test(`axe finds nothing serious, in ${colorScheme} at ${viewport.width}`, async ({ player }) => {
    const { page } = player;
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const check = async (...buttons: (string | RegExp)[]) => {
      await player.click(...buttons);
      const axe = new AxeBuilder({ page }).setLegacyMode().exclude(".gallery");
      const { violations } = await axe.options({ resultTypes: ["violations"], rules }).analyze();
      const serious = violations.filter(
        (it) => it.impact === "serious" || it.impact === "critical",
      );
      const found = serious.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html}`));
      expect.soft(found, `after ${buttons}`).toEqual([]);
    };
    await player.open();
    await check();
    await check(/^Campaign/);
    await check("Back", /^Puzzles/);
    await check("Back", "Almanac");
    await check("Back", "Editor", "New scenario");
    await check("Back", "Back", "More games");
    await check(/^Siege/);
    await check("Start");
    await check(/None$/, "Timeline");
    await check("Close", "Menu", "Help");
    await check("Close", "Menu", "Share");
    await check("Close", "Menu", "Home", "Records");
    await player.open("#rules=expedition&seed=1");
    await check();
    await player.press("1");
    await check();
    await player.open(packed("custom", SKIRMISH));
    await player.press("ArrowDown", "Enter");
    await check("End turn");
    await check("End turn");
    await check("Replay");
    await player.open("#scenario=where-they-will-be");
    await check(/^Row 1/);
    await check("Close", "End turn");
  });
}
