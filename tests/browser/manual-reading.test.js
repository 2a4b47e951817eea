// Finding and keeping one's place: search, keys, marks, notes and the theme.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, useSite } from "./support.js";

const site = useSite();

const waitForSection = (page, id) =>
  page.waitForSelector(`#contents [aria-current][href="#${id}"]`);
const marked = (page) => page.$$eval("main [aria-current]", (items) => items.map(({ id }) => id));
const background = (page) => page.$eval("body", (body) => getComputedStyle(body).backgroundColor);

test("Find a module knows what a Defuser would say", async (t) => {
  const page = await site.open(t, "/manual/42");
  for (const [said, id] of [
    ["maze", "labyrinth"],
    ["symbols", "glyph-keypad"],
    ["flashing light", "blinker"],
    ["four flashing colours", "color-echo"],
    ["wires", "wires"],
    ["wires with stars", "tangled-wires"],
    ["wires going to A B C", "wire-panels"],
    ["a big red button", "big-button"],
    ["numbers", "recall"],
    ["six words", "word-grid"],
    ["letters", "passcode"],
    ["YES or NO?", "pressure-vent"],
    ["lev", "discharge-lever"],
    ["knob", "dial-alignment"],
    ["batteries", "edgework"],
  ]) {
    await page.keyboard.press("/");
    await page.keyboard.type(said);
    await page.keyboard.press("Enter");
    assert.equal(new URL(page.url()).hash, `#${id}`, said);
    await waitForSection(page, id);
  }
});

test("a search narrows the list, and one that finds nothing leaves it whole", async (t) => {
  const page = await site.open(t, "/manual/42");
  const listed = () => page.locator("#contents a:visible").allTextContents();
  await page.getByLabel("Find a module").fill("wire");
  assert.deepEqual(await listed(), ["Wires", "Tangled Wires", "Wire Panels"]);
  await page.getByLabel("Find a module").fill("xylophone");
  await page.getByText("No match").waitFor();
  assert.equal((await listed()).length, 17);
});

test("j and k step through every section, and stop at the ends", async (t) => {
  const page = await site.open(t, "/manual/42");
  const ids = await page.$$eval("section", (sections) => sections.map(({ id }) => id));
  for (const [key, stops] of [
    ["j", [...ids.slice(1), "glossary"]],
    ["k", [...ids.toReversed().slice(1), "introduction"]],
  ]) {
    for (const id of stops) {
      await page.keyboard.press(key);
      assert.equal(new URL(page.url()).hash, `#${id}`);
      await waitForSection(page, id);
    }
  }
});

test("? lists the keys, and no key fires while typing or with a modifier", async (t) => {
  const page = await site.open(t, "/manual/42#wires");
  const list = page.getByRole("dialog", { name: "Keys" });
  await page.keyboard.press("?");
  await list.waitFor();
  await page.keyboard.press("Escape");
  await page.keyboard.press("Alt+j");

  await page.getByText("Notes", { exact: true }).click();
  const place = await page.evaluate(() => scrollY);
  for (const field of ["#seed", "#find", "#note-ports"]) {
    await page.click(field);
    await page.keyboard.type("jjk/?");
    assert.equal(await page.inputValue(field), "jjk/?");
  }
  assert.equal(await page.evaluate(() => scrollY), place);
  assert.equal(await list.isVisible(), false);
});

test("lines, rows and columns take marks, and one control clears them", async (t) => {
  const page = await site.open(t, "/manual/42", PHONE);
  const ids = ["wires-3-1", "glyph-keypad-2", "recall-2-3", "tangled-wires-5", "labyrinth-9"];
  for (const id of [...ids, "wires-4-1", "wires-4-1"]) await page.tap(`#${id}`);
  await page.getByLabel("Seen the first red wire").tap();
  await page.reload();
  assert.deepEqual(await marked(page), ids);
  await page.getByRole("button", { name: "Clear marks" }).tap();
  assert.deepEqual(await marked(page), []);
});

test("the keyboard marks too", async (t) => {
  const page = await site.open(t, "/manual/42#wires");
  for (const key of ["Tab", "Tab", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  assert.deepEqual(await marked(page), ["wires-4-2"]);
});

test("notes survive a reload, stay with their manual, and can be cleared", async (t) => {
  const page = await site.open(t, "/manual/42");
  const serial = page.getByRole("textbox", { name: "Serial" });
  const position = page.getByLabel("Stage 2 position");
  const seen = page.getByLabel("Seen the third blue wire");
  const notes = () => Promise.all([serial.inputValue(), position.inputValue(), seen.isChecked()]);
  await page.click("summary");
  await serial.fill("K4E9X7");
  await position.fill("3");
  await seen.check();
  await page.reload();
  assert.deepEqual(await notes(), ["K4E9X7", "3", true]);

  await page.goto("/manual/43");
  assert.equal(await position.inputValue(), "");
  await page.goto("/manual/42");
  await page.getByRole("button", { name: "Clear notes" }).click();
  await page.reload();
  assert.deepEqual(await notes(), ["", "", false]);
});

test("a debrief's link shows its line clear of the bar, highlighted", async (t) => {
  const page = await site.open(t, "/manual/42", PHONE);
  const word = async (selector) =>
    (await page.locator(selector).first().textContent()).toLowerCase();
  for (const id of [
    ...["wires-6-4", "big-button-5", "big-button-green", "glyph-keypad-6", "color-echo-vowel-0"],
    ...["color-echo-no-vowel-2", "recall-5-4", "tangled-wires-0", "tangled-wires-15"],
    ...["wire-panels-black-7", "labyrinth-9", "pressure-vent-6", "dial-alignment-left"],
    `word-grid-${await word(".word-lists tbody th")}`,
    `blinker-${await word(".stations dt")}`,
    `passcode-${await word(".passwords li")}`,
  ]) {
    await page.goto(`/manual/42#${id}`);
    const [line, bar] = [page.locator(`#${id}`), await page.locator(".bar").boundingBox()];
    const { y } = await line.boundingBox();
    assert.ok(y > bar.y + bar.height && y < PHONE.viewport.height / 2, `${id} is at ${y}`);
    assert.equal(await line.evaluate((it) => getComputedStyle(it).outlineStyle), "solid", id);
  }
});

test("the theme follows the system until it is switched, and is set before the body", async (t) => {
  const page = await site.open(t, "/manual/42", { colorScheme: "light" });
  const light = await background(page);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await background(page), light);
  await page.getByRole("button", { name: "Dark theme", pressed: true }).click();
  assert.equal(await background(page), light);

  await page.addInitScript(() => {
    new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("/");
  assert.equal(await page.evaluate(() => window.firstTheme), "light");
});

test("in a frame the manual offers no way to another manual or a bomb", async (t) => {
  const page = await site.open(t, "/");
  await page.evaluate(() => {
    const frame = { src: "/manual/42", width: 1100, height: 600 };
    document.body.replaceChildren(Object.assign(document.createElement("iframe"), frame));
  });
  const manual = page.frameLocator("iframe");
  await manual.getByLabel("Find a module").fill("maze");
  await manual.getByText("Enter opens Labyrinth.").waitFor();
  const ways = manual.locator('#seed, [href="/"], [href="/random"], [href^="/play"]');
  assert.equal(await ways.filter({ visible: true }).count(), 0);
});
