// A round over a connection that is slow, that drops, or that another tab takes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { buttonAction, releaseDigit } from "./bomb/expert.js";
import { display, useBombs } from "./bomb/table.js";

const arm = useBombs();

const INTERRUPTIONS = {
  "a reload": (bomb) => bomb.page.reload(),
  "a dropped connection": (bomb) => bomb.network.cut(),
  "leaving the window": (bomb) => bomb.page.evaluate(() => dispatchEvent(new Event("blur"))),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} cancels a held button without a strike, and lets go of the lever`, async (t) => {
    const bomb = await arm(t, { needy: 1, pool: "big-button,discharge-lever" });
    const [button, lever] = [await bomb.face("big-button"), await bomb.face("discharge-lever")];
    const { serial } = await bomb.edgework();
    while (!(await lever.locator("[data-move]").count())) await bomb.skip(5);

    const holds = [
      [lever, lever.locator("svg[aria-label$=draining]")],
      [button, button.locator("[data-from][data-on]")],
    ];
    for (const [face, held] of holds) {
      await face.hold();
      await held.waitFor();
      await interrupt(bomb);
      await held.waitFor({ state: "detached" });
      await bomb.is("live");
      assert.equal(await held.count(), 0);
      await bomb.page.mouse.up();
    }

    await bomb.skip(1);
    assert.equal(await bomb.strikes(), 0);
    assert.equal(await button.isSolved(), false);
    assert.equal((await bomb.edgework()).serial, serial);
  });
}

/** Arms bombs until one has a Big Button that must be held. */
async function armForHolding(t) {
  for (;;) {
    const bomb = await arm(t, { modules: 6, pool: "big-button" });
    const [rules, edgework] = [bomb.manual.modules["big-button"], await bomb.edgework()];
    for (const face of await bomb.faces()) {
      if ((await buttonAction(face, rules, edgework)) === "hold") return { bomb, face, rules };
    }
  }
}

test("a release late in the right second is right, with 150 ms of delay each way", async (t) => {
  const { bomb, face, rules } = await armForHolding(t);
  bomb.network.delay = 150;
  // A new connection, so that the clock too has only ever known the delay.
  await bomb.page.reload();
  await bomb.is("live");
  await face.control(0).focus();
  await bomb.page.keyboard.down("Enter");
  const digit = String(await releaseDigit(face, rules));

  // A last chance is a second that shows the digit, before one that does not.
  const shows = (seconds) => display(seconds).includes(digit);
  const isLastChance = (seconds) => shows(seconds) && !shows(seconds - 1);
  const lastChances = [...Array(3600).keys()].filter(isLastChance).map(display);
  await bomb.skipUntil((seconds) => isLastChance(seconds - 2));

  // Judged by its arrival, 300 ms on, this release would fall in the next second. Only the page
  // can time it that closely; should it stall past the second, it waits for another.
  await bomb.timer.evaluate(async (timer, lastChances) => {
    const frame = () => new Promise(requestAnimationFrame);
    const due = () => lastChances.includes(timer.textContent);
    do {
      while (due()) await frame();
      while (!due()) await frame();
      await new Promise((resolve) => setTimeout(resolve, 750));
    } while (!due());
    dispatchEvent(new KeyboardEvent("keyup", { code: "Enter" }));
  }, lastChances);
  await face.locator("[data-from]").waitFor({ state: "detached" });
  assert.equal(await bomb.strikes(), 0);
  assert.ok(await face.isSolved());
});

test("a second tab takes the round, and the first can take it back", async (t) => {
  const bomb = await arm(t, {});
  const other = await bomb.page.context().newPage();
  await other.goto(bomb.page.url());
  await bomb.is("elsewhere");
  await bomb.page.getByRole("button", { name: "Play it here" }).click();
  await bomb.is("live");
  await other.getByText("open in another tab").waitFor();
});

test("a silent connection is given up for a new one", async (t) => {
  const bomb = await arm(t, {});
  await bomb.page.clock.install();
  await bomb.page.reload();
  await bomb.is("live");
  bomb.network.silent = true;
  await bomb.page.clock.fastForward(12_000);
  await bomb.page.getByText("Connection lost").waitFor();
  bomb.network.silent = false;
  await bomb.page.clock.fastForward(12_000);
  await bomb.is("live");
});

test("a server that is restarting says so, and is tried again", async (t) => {
  const bomb = await arm(t, {});
  bomb.network.silent = true;
  bomb.network.say({ type: "restarting" });
  await bomb.page.getByText("The server is restarting").waitFor();
  await bomb.network.cut();
  bomb.network.silent = false;
  await bomb.is("live");
});
