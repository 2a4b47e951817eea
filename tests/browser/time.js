// The server whose clock a test can move: `cargo build --example test_server`.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";

/** For `useSite`. */
export const TEST_SERVER = {
  binary:
    process.env.FUSEBOOK_TEST_SERVER ??
    fileURLToPath(new URL("../../target/debug/examples/test_server", import.meta.url)),
  args: [],
};

/** Jumps the clock of every round and room forward. */
export async function skip(site, ms) {
  assert.ok((await fetch(`${site.url}/test/skip?ms=${ms}`, { method: "POST" })).ok);
}

/** Gets a Defuser's page past the countdown, as soon as that has begun. */
export async function skipCountdown(site, page) {
  await page.locator("[data-connection=countdown], [data-connection=live]").waitFor();
  await skip(site, 3000);
  await page.locator("[data-connection=live]").waitFor();
}
