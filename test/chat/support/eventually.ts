// These wait on the machine's own clock, so they also work where a test has replaced the others.
import { setTimeout } from "node:timers/promises";
import { PATIENCE_MS } from "../../support/patience.ts";

async function* attempts() {
  const deadline = process.uptime() + PATIENCE_MS / 1000;
  while (process.uptime() < deadline) {
    yield;
    await setTimeout(5);
  }
}

/** Resolves with the first truthy result. */
export async function eventually<T>(look: () => T) {
  for await (const _ of attempts()) {
    const result = look();
    if (result) return result;
  }
  throw new Error(`gave up waiting for ${look}`);
}

/** Resolves once `check` no longer throws. */
export async function until(check: () => void) {
  let failure: unknown;
  for await (const _ of attempts()) {
    try {
      return check();
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}
