// A room, in three browsers that share nothing.

import assert from "node:assert/strict";
import { test } from "node:test";

import { everyone, manualOf, press, seat, solvePasscode } from "./room/players.js";
import { PHONE, assertAccessible, assertNoSidewaysScroll, useSite } from "./support.js";
import { TEST_SERVER, skip } from "./time.js";

const site = useSite(TEST_SERVER);

test("three players go from a new room to a debrief, through a reload and a change of host", async (t) => {
  const ada = await site.open(t, "/");
  await press(ada, "Create a room");
  await ada.waitForURL(/\/room\/\w{5}$/);
  const code = ada.url().slice(-5);
  await press(ada, "Copy link");
  await ada.getByRole("button", { name: "Copied" }).waitFor();
  await ada.getByLabel("Your name").fill("Ada");
  const bo = await site.open(t, `/room/${code}`, { colorScheme: "dark" });
  await bo.getByLabel("Your name").fill("<i>Bo</i>");
  await seat(ada, "<i>Bo</i>").waitFor();
  const cy = await site.open(t, "/", PHONE);
  await cy.getByLabel("Room code").fill([...code.toLowerCase()].join(" "));
  await press(cy, "Join");
  await cy.getByLabel("Your name").fill("Cy");
  const all = [ada, bo, cy];
  await everyone(all, (page) => seat(page, "Cy").waitFor());

  // The host's form is freeplay's, and everybody sees what it comes to.
  const seed = ada.getByLabel("Manual (rule seed)");
  await seed.fill("2 000 000");
  await seed.blur();
  await ada.getByText("Changed to manual 999,999.").waitFor();
  await everyone(all, (page) => page.getByText("Manual 999999", { exact: true }).waitFor());
  assert.ok(await bo.getByLabel("Manual (rule seed)").isDisabled());
  await seed.fill("42");
  await seed.press("Enter");
  await ada.getByLabel("Modules", { exact: true }).fill("1");
  for (const box of await ada.getByRole("checkbox").all()) {
    await box.setChecked((await box.inputValue()) === "passcode");
  }
  const { check } = await (await fetch(`${site.url}/api/manual/42`)).json();
  await everyone(all, (page) => page.getByText(`Manual 42 ${check}`).waitFor());
  await assertAccessible(bo);
  await assertNoSidewaysScroll(cy);

  await press(cy, "Take the bomb");
  await seat(ada, "Cy").getByText("Defuser", { exact: true }).waitFor();
  await press(ada, "Arm the bomb");
  await everyone([ada, bo], (page) => manualOf(page).getByText("42").waitFor());
  await cy.locator("[data-move*=submit]").click();
  await everyone([ada, bo], (page) => page.getByText("Strikes 1/3").waitFor());

  await everyone([bo, cy], (page) => page.reload());
  await bo.getByText("Strikes 1/3").waitFor();
  await manualOf(bo).waitFor();
  assert.match(await bo.getByRole("timer").innerText(), /^[34]:\d\d$/);
  assert.equal(await bo.locator("[data-move]").count(), 0);

  // The host's phone goes to sleep.
  await ada.goto("about:blank");
  await bo.locator("#seats li", { hasText: "away" }).waitFor({ state: "attached" });
  await skip(site, 10_000);
  await bo.getByRole("button", { name: "End round" }).waitFor();
  await ada.goto(`/room/${code}`);

  await solvePasscode(cy, bo);
  await everyone(all, (page) => page.locator("#debrief").getByText("Bomb defused").waitFor());
  assert.equal(await ada.locator("#seats li").count(), 3);
  assert.match(await seat(ada, "Ada").innerText(), /you, host/);
  await assertAccessible(cy);

  await press(ada, "Play again with a new manual");
  await cy.locator("[data-move*=submit]").waitFor();
  const [first, second] = await everyone([ada, bo], (page) => manualOf(page).textContent());
  assert.ok(first === second && !first.endsWith(" 42"), `${first}, ${second}`);

  ada.once("dialog", (dialog) => dialog.accept());
  await press(ada, "End round");
  await press(ada, "Play again");
  await cy.locator("[data-move*=submit]").waitFor();
  assert.equal(await manualOf(ada).textContent(), first);
});

test("an Expert's status line sounds the needy alarm, and an idle room expires", async (t) => {
  const host = await site.open(t, "/");
  await press(host, "Create a room");
  await host.waitForURL(/\/room\//);
  const expert = await site.open(t, host.url(), PHONE);
  await seat(host, "Player 2").waitFor();
  await host.getByLabel("Needy modules").fill("1");
  await host.getByLabel("Discharge Lever").uncheck();
  await press(host, "Arm the bomb");
  await host.locator("[data-move]").first().waitFor();
  await skip(site, 48_500);
  await expert.getByText("Needy module!").waitFor();
  await assertNoSidewaysScroll(expert);

  await skip(site, 4 * 3_600_000);
  await everyone([host, expert], (page) => page.getByText("That room has expired").first().waitFor());
  await assertAccessible(expert);
});

test("an Expert who sleeps through a change of round wakes to its manual and clean notes", async (t) => {
  const host = await site.open(t, "/");
  await press(host, "Create a room");
  await host.waitForURL(/\/room\//);
  const expert = await site.open(t, "/");
  let asleep = false;
  let wire;
  await expert.routeWebSocket(/\/ws\?/, (socket) => {
    wire = socket;
    if (asleep) socket.close();
    else socket.connectToServer();
  });
  await expert.goto(host.url());
  await seat(host, "Player 2").waitFor();

  await host.getByLabel("Manual (rule seed)").fill("5000000");
  await press(host, "Arm the bomb");
  await host.locator("#room-notice").getByText("Changed to manual 999,999.").waitFor();
  const serial = expert.frameLocator("iframe").locator("#note-serial");
  await serial.evaluate((input) => (input.closest("details").open = true));
  await serial.fill("AB1CD2");
  const exits = 'a[href]:not([href^="#"], [href^="/download/"], [target]):visible, form:visible [name=seed]';
  assert.equal(await expert.frameLocator("iframe").locator(exits).count(), 0);

  /** Lets the host end the round and start the next, all unseen. */
  const sleepThrough = async (again) => {
    asleep = true;
    await wire.close();
    await skip(site, 304_000);
    await press(host, again);
    await host.locator("[data-move]").first().waitFor();
    const old = await expert.locator("iframe").elementHandle();
    asleep = false;
    await old.waitForElementState("hidden");
  };
  await sleepThrough("Play again");
  await manualOf(expert).getByText("999999").waitFor();
  await expert.frames().at(-1).waitForLoadState();
  assert.equal(await serial.inputValue(), "");
  await sleepThrough("Play again with a new manual");
  const chosen = (await host.locator("#chosen-manual").textContent()).split(" ")[1];
  await manualOf(expert).getByText(chosen, { exact: true }).waitFor();
});
