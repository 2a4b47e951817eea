// The Rule seed box and its neighbors, with and without JavaScript.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, useSite } from "./support.js";

const site = useSite();
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

async function type(page, text) {
  await page.getByLabel("Rule seed").fill(text);
  await page.keyboard.press("Enter");
}

const message = (page) => page.locator("#seed-message:not(:empty)").textContent();

test("a seed opens its manual at the section being read", async (t) => {
  const page = await site.open(t, "/manual/1#wires");
  await page.locator("#recall").evaluate((section) => section.scrollIntoView());
  for (const [typed, seed] of [
    [" 042 ", 42],
    ["1.234", 1234],
    ["https://example.org/manual/77#wires", 77],
  ]) {
    await type(page, typed);
    await page.waitForURL(`/manual/${seed}#recall`);
    assert.match(await page.title(), new RegExp(`^Manual ${seed} · [A-Z]{4}`));
  }
});

test("text that is no seed leaves the manual where it was, and says why", async (t) => {
  const page = await site.open(t, "/manual/42#blinker");
  const place = await scrolled(page);
  for (const [typed, why] of [
    ["1000000", /too large/],
    ["0", /too small/],
    ["-5", /too small/],
    ["", /blank/],
    ["4.5", /not a whole number/],
    ["<b>7</b>", /not a whole number/],
    ["42", /manual 42 already/],
  ]) {
    await page.getByLabel("Rule seed").fill(typed);
    await page.getByRole("button", { name: "Open" }).click();
    assert.match(await message(page), why, typed);
    assert.equal(page.url(), `${site.url}/manual/42#blinker`);
    assert.equal(await scrolled(page), place);
  }
});

test("the box is not silent when the server is out of reach", async (t) => {
  const page = await site.open(t, "/manual/42");
  await page.context().setOffline(true);
  await type(page, "7");
  assert.match(await message(page), /did not answer/);
});

test("the box says that it is waiting, and gives up on a server that hangs", async (t) => {
  const page = await site.open(t, "/manual/42");
  await page.clock.install();
  await page.route("**/api/seed?*", () => {});
  await type(page, "7");
  await page.getByText("Opening…").waitFor();
  await page.clock.fastForward(8000);
  assert.match(await message(page), /did not answer/);
  assert.equal(await page.getByText("Opening…").count(), 0);
});

test("on a phone the box is in the menu, and keeps the section too", async (t) => {
  const page = await site.open(t, "/manual/42#passcode", { ...PHONE, viewport: { width: 360, height: 640 } });
  await page.tap("summary");
  const place = await scrolled(page);
  await page.getByRole("button", { name: "Menu" }).tap();
  await type(page, "0");
  assert.match(await message(page), /too small/);
  const isInView = (it) => {
    const { x, bottom } = it.getBoundingClientRect();
    return document.elementFromPoint(x + 1, bottom - 1) === it;
  };
  for (const id of ["#seed", "#seed-message"]) assert.ok(await page.$eval(id, isInView), id);
  assert.equal(await scrolled(page), place);
  await type(page, "7");
  await page.waitForURL("/manual/7#passcode");
});

test("without JavaScript a seed opens, and other text gets a page with a way back", async (t) => {
  const page = await site.open(t, "/manual/1", { javaScriptEnabled: false });
  await type(page, "1,234");
  await page.waitForURL("/manual/1234");
  await type(page, "1000000");
  await page.getByText("too large").waitFor();
  await type(page, "0");
  await page.getByText("too small").waitFor();
  await page.locator('a[href="/manual/1234"]').click();
  await page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name: "Labyrinth" }).click();
  await page.waitForURL("/manual/1234#labyrinth");
});

test("without JavaScript a bad seed on the home page leads back to no manual", async (t) => {
  const page = await site.open(t, "/", { javaScriptEnabled: false });
  await type(page, "0");
  await page.getByText("too small").waitFor();
  assert.equal(await page.getByRole("link", { name: "Back to manual" }).count(), 0);
});

test("the home page's box answers in place", async (t) => {
  const page = await site.open(t, "/");
  await type(page, "abc");
  assert.match(await message(page), /not a whole number/);
  await type(page, "42");
  await page.waitForURL("/manual/42");
});

test("Random manual opens a manual", async (t) => {
  const page = await site.open(t, "/");
  await page.getByRole("link", { name: "Random manual" }).click();
  await page.waitForURL(/\/manual\/[1-9]\d*$/);
});

test("Copy link works with and without the clipboard API", async (t) => {
  for (const [seed, secure] of [
    [42, true],
    [43, false],
  ]) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await site.open(t, `/manual/${seed}#wires`, { permissions });
    const clipboard = await page.evaluateHandle(() => navigator.clipboard);
    if (!secure) await page.evaluate(() => delete Navigator.prototype.clipboard);
    await page.getByRole("button", { name: "Copy link" }).click();
    await page.getByText("Link copied.").waitFor();
    assert.equal(await clipboard.evaluate((c) => c.readText()), `${site.url}/manual/${seed}`);
  }
});
