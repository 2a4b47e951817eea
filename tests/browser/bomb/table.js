// Arms a bomb on the test server, and gives the tests its faces, its timer and its connection.

import assert from "node:assert/strict";

import { useSite } from "../support.js";
import { skip, TEST_SERVER } from "../time.js";

/** What the timer shows with so many seconds left. */
export const display = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** One module on a bomb. A control is named by its place among the controls, or by its label. */
class Face {
  constructor(bay) {
    this.bay = bay;
    this.page = bay.page();
  }

  locator(...query) {
    return this.bay.locator(...query);
  }

  control(which) {
    return typeof which === "number"
      ? this.locator("[role=button]").nth(which)
      : this.locator(`[role=button][aria-label*="${which}"]`);
  }

  texts(selector) {
    return this.locator(selector).allTextContents();
  }

  labels() {
    return this.locator("[role=button]").evaluateAll((all) =>
      all.map(({ ariaLabel }) => ariaLabel),
    );
  }

  summary() {
    return this.locator("svg").getAttribute("aria-label");
  }

  isSolved() {
    return this.bay.evaluate((bay) => bay.hasAttribute("data-solved"));
  }

  /** Does something, and waits until a screen reader would find the face changed. */
  async changes(action) {
    const watch = await this.bay.evaluateHandle((bay) => {
      const said = () =>
        [...bay.querySelectorAll("[aria-label]")].map((part) => part.ariaLabel).join();
      const before = said();
      return () => said() !== before;
    });
    await action();
    await this.page.waitForFunction((changed) => changed(), watch);
  }

  /** The part of a control to aim at. A wire's middle may be bare plate, or another wire. */
  target(which) {
    return this.control(which).locator(".a-target, .a-cap, .a-handle");
  }

  click(which) {
    // A wire lies over its own target, which Playwright would take for an obstacle.
    return this.changes(() => this.aim(which).then((at) => this.page.mouse.click(...at)));
  }

  touch(which) {
    return this.changes(() => this.aim(which).then((at) => this.page.touchscreen.tap(...at)));
  }

  type(which, key) {
    return this.changes(() => this.control(which).press(key));
  }

  /** Puts the mouse down on the first control, and leaves it there. */
  async hold() {
    await this.page.mouse.move(...(await this.aim(0)));
    await this.page.mouse.down();
  }

  aim(which) {
    return this.target(which).evaluate((target) => {
      target.closest("[data-slot]").scrollIntoView({ block: "center", behavior: "instant" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  }
}

/** Stands between a page and its round, to slow the messages or to cut them off. */
class Network {
  delay = 0;
  silent = false;
  #ends = [];

  carry(browser) {
    const server = browser.connectToServer();
    const relay = (to) => (message) =>
      this.silent || setTimeout(() => to.send(message), this.delay);
    browser.onMessage(relay(server));
    server.onMessage(relay(browser));
    server.onClose(() => setTimeout(() => browser.close(), this.delay));
    this.#ends = [browser, server];
  }

  /** Speaks for the server. */
  say(message) {
    this.#ends[0].send(JSON.stringify(message));
  }

  cut() {
    return Promise.all(this.#ends.map((end) => end.close()));
  }
}

class Bomb {
  constructor(site, page, manual, network) {
    Object.assign(this, { site, page, manual, network });
    this.timer = page.getByRole("timer");
  }

  /** Waits until the connection is in this state. */
  is(connection) {
    return this.page.locator(`[data-connection=${connection}]`).waitFor({ state: "attached" });
  }

  /** Every face, or every face of one module. */
  async faces(module) {
    const bays = await this.page
      .locator(module ? `[data-module=${module}]` : "[data-module]")
      .all();
    return bays.map((bay) => new Face(bay));
  }

  async face(module) {
    return (await this.faces(module))[0];
  }

  async edgework() {
    const labels = await this.page
      .locator(".edgework [role=img]")
      .evaluateAll((pieces) => pieces.map(({ ariaLabel }) => ariaLabel));
    const all = (pattern) => labels.flatMap((label) => label.match(pattern)?.[1] ?? []);
    const serial = all(/^Serial number (.*)/)[0].replaceAll(" ", "");
    return {
      serial,
      parity: serial.at(-1) % 2 === 1 ? "odd" : "even",
      batteries: all(/^Holder with (\d)/).reduce((sum, count) => sum + Number(count), 0),
      lit: all(/^Lit indicator (.*)/),
      ports: all(/^(\w+) port$/).map((port) => port.toLowerCase()),
    };
  }

  /** A finger that can rest and slide, which Playwright's own cannot. */
  async finger() {
    const session = await this.page.context().newCDPSession(this.page);
    return (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async strikes() {
    return parseInt(await this.page.locator(".bomb-strikes").getAttribute("aria-label"));
  }

  async seconds() {
    const [minutes, seconds] = (await this.timer.textContent()).split(":").map(Number);
    return 60 * minutes + seconds;
  }

  /** Jumps the server's clock forward, and waits until the timer follows or the round ends. */
  async skip(seconds) {
    await this.is("live");
    const atMost = (await this.seconds()) - seconds;
    await skip(this.site, 1000 * seconds);
    await this.page.waitForFunction((atMost) => {
      const [minutes, seconds] = document.querySelector("[role=timer]").textContent.split(":");
      return 60 * minutes + Number(seconds) <= atMost || document.querySelector("[data-outcome]");
    }, atMost);
  }

  /** Skips to the next time at which the seconds left pass a test. */
  async skipUntil(passes) {
    const now = await this.seconds();
    let ahead = 1;
    while (!passes(now - ahead)) assert.ok(++ahead < now, "the timer never shows that");
    await this.skip(ahead);
  }

  /** Waits for the debrief to take the focus, and gives how the round ended. */
  async outcome() {
    await this.page.locator(".round-debrief:focus-within").waitFor();
    return this.page.locator(".bomb").getAttribute("data-outcome");
  }
}

/** One test server and one browser for a test file. Gives a function that arms a bomb. */
export function useBombs() {
  const site = useSite(TEST_SERVER);
  return async (t, settings, contextOptions) => {
    const { seed = 42, ...rest } = settings;
    const query = new URLSearchParams({ seed, modules: 1, minutes: 60, ...rest });
    const page = await site.open(t, `/play?${query}`, contextOptions);
    const network = new Network();
    await page.routeWebSocket("**/ws/round/*", (browser) => network.carry(browser));
    const manual = await (await page.request.get(`/api/manual/${seed}`)).json();
    await page.getByRole("button", { name: "Arm the bomb" }).click();
    const bomb = new Bomb(site, page, manual, network);
    await bomb.is("live");
    return bomb;
  };
}
