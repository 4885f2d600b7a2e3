// All that a player has can be taken along.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./harness";

const sample = (name: string) =>
  readFileSync(new URL(`../../../pvz-cli/tests/samples/${name}`, import.meta.url), "utf8");

test("everything goes into the page, on to pvz, and back into a cleared page", async ({
  player,
  pvz,
}) => {
  const all = "2 battle results, 1 record, 2 unfinished games, 1 finished game and 1 scenario";
  await player.open();
  await player.openFile("mine.json", sample("export-1.json"));
  await expect(player.dialog()).toContainText(`It added ${all}.`);
  await expect(player.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await player.click("Close", "Records");
  const exported = await player.download("Export everything");
  // Later versions of the formats have more fields.
  const withoutVersion = (key: string, value: unknown) => (key === "version" ? undefined : value);
  expect(JSON.parse(exported)).toMatchObject(JSON.parse(sample("export-1.json"), withoutVersion));

  writeFileSync(`${pvz.folder}/there.json`, exported);
  expect(pvz(["import", "there.json"])).toContain(all);
  pvz(["export", "back.json"]);
  await player.page.evaluate(() => [localStorage.clear(), sessionStorage.clear()]);
  await player.click("Close");
  for (const added of [all, "nothing"]) {
    await player.upload(
      player.page.getByLabel("Import"),
      "back.json",
      readFileSync(`${pvz.folder}/back.json`),
    );
    await expect(player.dialog()).toContainText(`It added ${added}.`);
    await player.click("Close");
  }
  await expect(player.page.getByRole("row", { name: /Standard/ })).toContainText("30");
  await player.click("Back", /^Continue/);
  await expect(player.part("clock")).toHaveText("Cycle 2");
});

test("the progress file that release 1.1 exported still imports", async ({ player }) => {
  await player.open();
  await player.openFile(
    "progress.json",
    Buffer.from(`\ufeff${sample("progress-1.json")}`, "utf16le"),
  );
  await expect(player.dialog()).toContainText("It added 2 battle results.");
});

test("lasting storage is asked for once, when there is something to keep", async ({ player }) => {
  await player.page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.title += "?";
      return false;
    };
  });
  await player.open();
  await player.click("Editor", "New scenario");
  await expect(player.page).not.toHaveTitle(/\?/);
  await player.click("Column 0, row 0: empty", "Column 1, row 0: empty");
  await expect(player.button("Column 1, row 0: Sunflower")).toBeVisible();
  await expect(player.page).toHaveTitle(/^[^?]*\?$/);
});
