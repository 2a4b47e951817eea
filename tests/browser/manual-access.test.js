// Everyone, on every page: contrast and semantics, a narrow phone, and a slow connection.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, assertNoSidewaysScroll, useSite } from "./support.js";

const site = useSite();
const OTHER_PAGES = ["/", "/manual/042", "/manual?seed=abc&from=42"];

/** Brings out what a manual hides at first. */
async function use(page) {
  await page.click("#wires-3-1");
  await page.click("summary");
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe-core finds no violation in the ${colorScheme} theme`, async (t) => {
    const page = await site.open(t, "/manual/1#wires-4-2", { colorScheme });
    await use(page);
    await page.fill("#seed", "0");
    await page.keyboard.press("Enter");
    await page.getByText("too small").waitFor();
    await assertAccessible(page);
    await page.click("#show-keys");
    await assertAccessible(page);
    for (const path of OTHER_PAGES) {
      await page.goto(path);
      await assertAccessible(page);
    }
  });
}

test("axe-core finds no violation on a phone", async (t) => {
  const page = await site.open(t, "/manual/42", PHONE);
  await assertAccessible(page);
  await page.tap("#menu");
  await assertAccessible(page);
});

test("at 360 px nothing scrolls sideways or spills out of its cell", async (t) => {
  const page = await site.open(t, "/", PHONE);
  for (const path of ["/manual/1", "/manual/42", "/manual/999999", ...OTHER_PAGES]) {
    await page.goto(path);
    if (!OTHER_PAGES.includes(path)) await use(page);
    await assertNoSidewaysScroll(page);
    const spilled = await page.$$eval("main :is(td, th, li, dl > div), .bar", (cells) =>
      cells
        .filter((cell) => cell.scrollWidth > cell.clientWidth + 1)
        .map((cell) => cell.textContent),
    );
    assert.deepEqual(spilled, [], path);
  }
});

test("on a phone every control is big enough for a finger", async (t) => {
  const page = await site.open(t, "/manual/42", PHONE);
  await use(page);
  await page.tap("#menu");
  const controls = "button, summary, input:not([type=checkbox]), .seen label, aside a, .practice a";
  const small = await page.locator(controls).filter({ visible: true }).evaluateAll((found) =>
    found
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
      .map((control) => control.outerHTML),
  );
  assert.deepEqual(small, []);
});

test("seed and check code stay in view", async (t) => {
  for (const options of [{}, PHONE]) {
    const page = await site.open(t, "/manual/42#glossary", options);
    const { check } = await (await page.request.get("/api/manual/42")).json();
    assert.deepEqual(await page.locator(".stamp dd").allTextContents(), ["42", check]);
    const { y } = await page.locator(".stamp").boundingBox();
    assert.ok(y >= 0 && y < 50, `the stamp is at ${y}`);
  }
});

test("a first load is at most 50 KB with gzip alone, all from one host", async (t) => {
  const page = await site.open(t, "about:blank");
  const requested = new Set();
  page.on("request", (request) => requested.add(request.url()));
  await page.goto("/manual/999999");
  requested.add(await page.$eval("link[rel=icon]", (icon) => icon.href));

  let bytes = 0;
  for (const url of requested) {
    assert.ok(url.startsWith(`${site.url}/`), url);
    const { headers } = await fetch(url, { headers: { "accept-encoding": "gzip" } });
    assert.ok(headers.has("content-length"), url);
    bytes += Number(headers.get("content-length")) + [...headers].join("\r\n").length;
  }
  t.diagnostic(`${bytes} bytes in ${requested.size} responses, headers included`);
  assert.ok(bytes <= 50_000, `${bytes} bytes`);
});
