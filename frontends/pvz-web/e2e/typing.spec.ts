// The editor, typed in key by key.

import { expect, type Player, test } from "./harness";

const field = ({ page }: Player, label: string) => page.getByLabel(label, { exact: true });
const source = (player: Player) => field(player, "The scenario as TOML");
const status = ({ page }: Player) => page.getByRole("status");

async function typeIn(player: Player, label: string, text: string) {
  await field(player, label).click();
  await player.press("Control+End");
  await player.page.keyboard.type(text);
}

test.beforeEach(async ({ player }) => {
  await player.open();
  await player.click("Editor", "New scenario");
});

test("a table is typed without losing the focus, and a faulty one costs no brush", async ({
  player,
}) => {
  const brush = player.page.getByRole("region", { name: "Lawn" }).getByLabel("Gatling");
  await player.page.getByText("As text").click();
  const before = await source(player).inputValue();
  const typed = '[plants.gatling] # mine\nlike = "repeater"\n[zombies.cone]\nlike = "zombei"\n';
  await typeIn(player, "The scenario as TOML", typed);
  await expect(source(player)).toHaveValue(before + typed);
  await expect(status(player)).toContainText('did you mean "zombie"?');
  await brush.click();
  await player.click("Column 0, row 0: empty");
  await expect(player.button("Column 0, row 0: Gatling")).toBeVisible();
  expect(await source(player).inputValue()).toContain(typed);
});

test("a field holds just what is typed, and a slip in it is named", async ({ player }) => {
  const coins = field(player, "Suncoins at the start");
  await typeIn(player, "Suncoins at the start", "100");
  await player.press("Home", "Delete", "2");
  await expect(coins).toHaveValue("200");
  await expect(source(player)).toHaveValue(/coins = 200\n/);

  await typeIn(player, "Suncoins a turn", "1.5");
  await expect(field(player, "Suncoins a turn")).toHaveValue("1.5");
  await expect(status(player)).toContainText('whole number from 0 to 1000000, not "1.5"');
  await player.click("Undo");
  await expect(field(player, "Suncoins a turn")).toHaveValue("");
  await expect(coins).toHaveValue("200");

  await typeIn(player, "What to notice", ' Two  "words" ');
  await player.press("Home", "ArrowRight", "x");
  await expect(field(player, "What to notice")).toHaveValue(' xTwo  "words" ');
});

test("the mowers go and come back, by a click and by a key", async ({ player }) => {
  const mowers = field(player, "A mower in each row");
  await player.page.getByText("A mower in each row").click();
  await expect(mowers).not.toBeChecked();
  await expect(source(player)).toHaveValue(/mowers = false/);
  await player.press("Space");
  await expect(mowers).toBeChecked();
  await expect(source(player)).not.toHaveValue(/mowers/);
});

test("a par that the battle has outgrown is not passed off as checked", async ({ player }) => {
  await player.click("Solve");
  await expect(status(player)).toContainText("Par is now");
  await typeIn(player, "Name", " again");
  await expect(status(player)).toContainText("Par is now");
  await player.click(/^Turn 8, row 0/);
  await expect(status(player)).toContainText(/Par \d+ is not checked/);
  await player.page.reload();
  await player.click("Share");
  await expect(player.dialog()).toContainText(/Par \d+ is not checked/);
});

test("a plant and a zombie are made from the form, and drawn as their models, tinted", async ({
  player,
}) => {
  const like = player.page.getByRole("group", { name: "Like", exact: true });
  await like.getByLabel("Repeater").click();
  await typeIn(player, "Call it", "Garlic\n");
  await expect(player.page.getByText('"Garlic" already stands for the Garlic.')).toBeVisible();
  await player.press("Control+a");
  await player.page.keyboard.type("Gatling Pea\n");
  await player.page.getByRole("group", { name: "Gatling Pea" }).getByLabel("Cost").click();
  await player.press("7", "5", "Tab", "3");

  await like.getByLabel("Zombie", { exact: true }).click();
  await typeIn(player, "Call it", "ゾンビ");
  await player.click("Add", /^Turn 1, row 0/);
  await expect(source(player)).toHaveValue(/like = "repeater"\n.*\ncost = 75\ndamage = 3\n/);

  await player.click("Try it");
  await player.packet("Gatling Pea").click();
  await player.tile(0, 0).click();
  await expect(player.tile(0, 0)).toHaveAccessibleName(/Gatling Pea/);
  for (const model of ["repeater", "zombie"])
    await expect(
      player.page.locator(`main use[href="#art-${model}"][filter]`).first(),
    ).toBeAttached();
});
