import { writeFileSync } from "node:fs";
import { expect, SKIRMISH, test } from "./harness";

test("a scenario is painted, solved, tried, shared and played in pvz", async ({ player, pvz }) => {
  const region = (name: RegExp) => player.page.getByRole("region", { name });
  await player.open();
  await player.click("Editor", "New scenario");
  await player.page.getByLabel("Name").click({ clickCount: 3 });
  await player.page.keyboard.type('Tom\'s "lawn"');
  await region(/Lawn/).getByRole("button", { name: "Repeater" }).click();
  await player.button("Column 0, row 0: empty").focus();
  await player.press("ArrowDown", "Enter");
  await region(/Arrivals/)
    .getByRole("button", { name: "Vaulter" })
    .click();
  await player.click(/^Turn 1, row 1/, /^Turn 1, row 1/);
  const garlic = region(/Packets/).getByRole("button", { name: "Garlic" });
  await garlic.click();
  await expect(garlic).toHaveAttribute("aria-pressed", "true");

  await player.page.reload();
  await player.click("Solve");
  await expect(player.page.getByRole("status")).toContainText(
    /The solver wins in (\d+) turns. Par is now \1/,
  );
  const text = await player.download("Download");
  expect(text).toMatch(/par = \d+\npackets = .*"garlic"[\s\S]*repeater[\s\S]*"vaulter", count = 2/);
  writeFileSync(`${pvz.folder}/own.toml`, text);
  expect(pvz(["--scenario", "own.toml"], ["none"])).toContain('Tom\'s "lawn"');

  await player.click("Solution");
  await player.press("End");
  await expect(player.part("talk")).toContainText("Player wins!");
  await player.click("Back", "Try it");
  await expect(player.tile(0, 1)).toHaveAccessibleName(/Repeater/);
  await player.click("Menu", "Editor", "Share");
  await player.page.goto(await player.page.getByLabel("Link").inputValue());
  await expect(player.page.locator("h1")).toHaveText('Tom\'s "lawn"');
});

test("the solver can be cancelled, and the page answers meanwhile", async ({ player }) => {
  // A worker that is sent nothing never answers, however quick the solver is.
  await player.page.addInitScript(() => {
    Worker.prototype.postMessage = () => {};
  });
  await player.open();
  await player.click("Editor", "New scenario", "Solve");
  await expect.poll(() => player.page.workers().length).toBe(1);
  await expect(player.page.getByRole("status")).toContainText("looking for a win");
  await player.click("Cancel");
  await expect.poll(() => player.page.workers().length).toBe(0);
  await expect(player.page.getByRole("status")).toContainText("No mistakes.");
});

test("a mistake in the text is named, and can be mended or undone", async ({ player }) => {
  await player.open();
  await player.click("Editor");
  await player.upload(player.page.getByLabel("Open a file"), "bad.toml", `${SKIRMISH}coinz = 1`);
  await expect(player.page.getByRole("status")).toContainText(/Line 5.*coins/);
  await expect(player.button("Try it")).toHaveCount(0);
  await player.page.getByLabel("The scenario as TOML").click();
  await player.press("Control+End", ...Array(4).fill("ArrowLeft"), "Backspace", "s");
  await expect(player.page.getByLabel("Suncoins at the start")).toHaveValue("1");
  await player.click("Undo");
  await expect(player.page.getByRole("status")).toContainText("Line 5");
});
