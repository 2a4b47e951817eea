// What players do in a room.

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const everyone = (pages, each) => Promise.all(pages.map(each));
export const seat = (page, name) => page.locator("#seats li", { hasText: name });
export const manualOf = (page) => page.frameLocator("iframe").getByRole("heading", { level: 1 });

/** Solves the bomb's Passcode, with the words of the manual on an Expert's screen. */
export async function solvePasscode(defuser, expert) {
  const words = await expert.frameLocator("iframe").locator("[id^=passcode-]").allTextContents();
  const letters = defuser.locator("#bomb .a-brass text");
  const turn = async (wheel) => {
    const before = await letters.nth(wheel).textContent();
    await defuser.locator("[data-move*=forward]").nth(wheel).click();
    await letters.nth(wheel).filter({ hasNotText: before }).waitFor();
    return before;
  };
  const wheels = [[], [], [], [], []];
  for (const [wheel, seen] of wheels.entries()) {
    while (seen.length < 6) seen.push(await turn(wheel));
  }
  const word = words.find((word) => wheels.every((seen, wheel) => seen.includes(word[wheel])));
  for (const [wheel, seen] of wheels.entries()) {
    for (let turns = seen.indexOf(word[wheel]); turns > 0; turns -= 1) await turn(wheel);
  }
  await defuser.locator("[data-move*=submit]").click();
}
