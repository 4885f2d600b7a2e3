import { writeFileSync } from "node:fs";
import { expect, PHONE, type Player, packed, SKIRMISH, test } from "./harness";

const region = ({ page }: Player, name: RegExp) => page.getByRole("region", { name });

test("a scenario is painted, solved, tried, shared and played in pvz", async ({ player, pvz }) => {
  await player.open();
  await player.click("Editor", "New scenario");
  await player.page.getByLabel("Name").click({ clickCount: 3 });
  await player.page.keyboard.type('Tom\'s "lawn"');
  await region(player, /Lawn/).getByRole("button", { name: "Repeater" }).click();
  await player.button("Column 0, row 0: empty").focus();
  await player.press("ArrowDown", "Enter");
  await region(player, /Arrivals/)
    .getByRole("button", { name: "Vaulter" })
    .click();
  await player.click(/^Turn 1, row 1/, /^Turn 1, row 1/);
  const garlic = region(player, /Packets/).getByRole("button", { name: "Garlic" });
  await garlic.click();
  await expect(garlic).toHaveAttribute("aria-pressed", "true");

  await player.page.reload();
  await player.click("Solve");
  const status = player.page.getByRole("status");
  await expect(status).toContainText("The solver wins");
  const [turns = 0, par] = (await status.innerText()).match(/\d+/g)?.map(Number) ?? [];
  expect(par).toBe(turns + 1);
  await player.click("Undo", "Solve");
  await expect(player.button("Solution")).toBeVisible();
  await player.page.reload();
  await expect(status).toContainText("Par is now");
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

test("a new kind can be removed, and a friend's link is not one's own draft", async ({
  player,
}) => {
  await player.open();
  await player.click("Editor", "New scenario");
  await player.page.getByLabel("Call it").fill("Moonflower");
  await player.click("Add", "Remove");
  await expect(player.page.getByText("Moonflower")).toHaveCount(0);
  await player.open(packed("custom", SKIRMISH));
  await player.click("Menu", "Edit a copy");
  await expect(player.page.getByLabel("Name")).toHaveValue("Skirmish");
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

test.describe("on a phone", () => {
  test.use(PHONE);

  const take = (player: Player, board: RegExp, name: string) =>
    region(player, board).getByRole("button", { name, exact: true }).tap();

  test("ground, goals, a boss, a perk and a rising zombie are set, and played", async ({
    player,
  }) => {
    await player.open();
    await player.click("Editor", "New scenario", /^Column 0, row 3/);
    await take(player, /Lawn/, "Guard");
    await player.click(/^Column 0, row 3/);
    await take(player, /Lawn/, "Gravestone");
    await expect(region(player, /Lawn/)).toContainText("Gravestone. Stops peas");
    await player.click(/^Column 5, row 2/, "Rising in column 5", /^Turn 1, row 0/);
    await expect(player.page.getByRole("status")).toContainText("no gravestone at (5, 0)");
    await player.click("Undo", /^Turn 1, row 2/, "By the road");
    await take(player, /Arrivals/, "Drummer");
    await player.click(/^Turn 1, row 1/);
    await take(player, /Perks/, "Thorns");
    await player.page.getByLabel("Hold out for").pressSequentially("12");

    await player.click("Try it");
    await expect(player.part("standing")).toContainText(/end of turn 12\..*Guard the Sunflower/);
    await expect(player.button("1 perk: Thorns")).toBeVisible();
    await expect(player.tile(5, 2)).toHaveAccessibleName(/Gravestone.*Zombie rising/);
    await expect(player.page.getByRole("img", { name: "1 Drummer in row 1" })).toBeVisible();
    await player.page.goBack();
    await expect(player.button("Column 0, row 3: Sunflower, to be guarded")).toBeVisible();
  });

  test("a file of version 1 stays so until it is upgraded", async ({ player }) => {
    await player.open();
    await player.click("Editor");
    await player.upload(player.page.getByLabel("Open a file"), "old.toml", SKIRMISH);
    await player.click(/^Column 0, row 0/);
    await expect(player.button("Mud")).toHaveCount(0);
    const old = await player.download("Download");
    expect(old).toMatch(/^version = 1/);
    await player.click("Upgrade");
    await expect(player.button("Mud")).toBeVisible();
    expect(await player.download("Download")).toBe(old.replace("version = 1", "version = 2"));
  });
});
