// The set-up form at /play, a round that is lost, and run files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { PHONE, assertAccessible, assertNoSidewaysScroll, useSite } from "./support.js";
import { TEST_SERVER, skip } from "./time.js";

const site = useSite(TEST_SERVER);

const seedField = (page) => page.getByLabel("Manual (rule seed)");
const arm = (page) => page.getByRole("button", { name: "Arm the bomb" }).click();
const manualButton = (page, seed) => page.getByRole("link", { name: `Open manual ${seed}`, exact: true });

test("the seed is corrected when its field is left, and never during typing", async (t) => {
  const page = await site.open(t, "/play?seed=7");
  const cases = [
    ["1,234,567", "999999", "Changed to manual 999,999."],
    [" ４２ ", "42", ""],
    ["-5", "1", "Changed to manual 1."],
    ["https://example.org/manual/43#wires", "43", ""],
    ["", "1", "Changed to manual 1."],
  ];
  for (const [typed, seed, notice] of cases) {
    await seedField(page).fill(typed);
    await manualButton(page, seed).waitFor();
    assert.equal(await seedField(page).inputValue(), typed);

    await seedField(page).blur();
    await page.waitForURL(`/play?seed=${seed}&modules=3&needy=0&minutes=5&strikes=3`);
    assert.equal(await seedField(page).inputValue(), seed);
    const said = await page.locator("#seed-notice").innerText();
    assert.ok(notice ? said.endsWith(notice) : said === "", said);
    const { check } = await (await fetch(`${site.url}/api/manual/${seed}`)).json();
    await page.getByText(`Check code ${check}`).waitFor();
  }
});

test("a seed that is pulled back as the form is sent is announced over the bomb", async (t) => {
  for (const send of [arm, (page) => seedField(page).press("Enter")]) {
    const page = await site.open(t, "/play");
    await seedField(page).fill("1000000");
    await send(page);
    await page.locator("[data-move]").first().waitFor();
    assert.match(await page.locator(".stage > .notice").innerText(), /Changed to manual 999,999/);
  }
});

test("text that is no number is marked and deals nothing, and the rest is kept", async (t) => {
  const page = await site.open(t, "/play?minutes=9");
  await page.getByLabel("Recall").uncheck();
  await seedField(page).fill("4.5");
  await seedField(page).blur();
  await page.locator("#seed[aria-invalid=true]").waitFor();
  assert.equal(await page.getByRole("link", { name: "Open manual" }).count(), 0);

  await arm(page);
  await page.waitForURL("/play");
  await page.getByText("That is not a whole number.").waitFor();
  assert.equal(await seedField(page).inputValue(), "4.5");
  assert.equal(await page.getByLabel("Minutes").inputValue(), "9");
  assert.equal(await page.getByLabel("Recall").isChecked(), false);
});

test("a debrief links to the rule, saves a run that verifies, and plays again", async (t) => {
  const page = await site.open(t, "/play?seed=42&modules=1&strikes=1&minutes=7&pool=passcode");
  await arm(page);
  await page.locator("[data-move*=submit]").click();
  const word = (await page.getByText(/^Enter [A-Z]{5},/).innerText()).slice(6, 11);

  const opened = page.waitForEvent("popup");
  await page.getByRole("link", { name: "See the rule" }).click();
  assert.equal(await (await opened).locator(":target").innerText(), word);

  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the run file" }).click();
  const buffer = await readFile(await (await saved).path());
  const runs = await site.open(t, "/runs", PHONE);
  await runs.getByLabel("Run file").setInputFiles({ name: "run.json", mimeType: "application/json", buffer });
  await runs.getByRole("button", { name: "Replay" }).click();
  await runs.getByText("Verified.").waitFor();
  await assertAccessible(runs);
  await assertNoSidewaysScroll(runs);

  const first = page.url();
  await page.getByRole("button", { name: "Play again" }).click();
  await page.waitForURL((url) => url.href !== first);
  assert.equal(new URL(page.url()).search, new URL(first).search);
  await page.locator("[data-move*=submit]").waitFor();
});

test("a round that has expired says so and offers the same settings", async (t) => {
  const page = await site.open(t, "/play?seed=42&minutes=1");
  await arm(page);
  await page.locator("[data-move]").first().waitFor();
  await skip(site, 61_000);
  await page.getByRole("heading", { name: "Exploded: out of time" }).waitFor();
  await skip(site, 3_600_000);
  await page.reload();
  await page.getByText("The server no longer has that round").waitFor();
  assert.equal(await seedField(page).inputValue(), "42");
  assert.equal(await page.getByLabel("Minutes").inputValue(), "1");
});

test("the form is accessible in both themes and fits a phone", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await site.open(t, "/play?seed=0&modules=99&pool=", { ...PHONE, colorScheme });
    await assertAccessible(page);
    await assertNoSidewaysScroll(page);
  }
});
