import { afterEach, expect, test, vi } from "vitest";
import { NO_STORAGE } from "../../src/arcade/storage.ts";
import { PacedMatch } from "../../src/hosts/web/pacing/paced-match.ts";
import { BARE, begin, stateOf } from "../support/cartridge.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("moves that wait for a slow game are made although it has been paused since", () => {
  vi.useFakeTimers();
  let now = 0;
  // Every instalment is over as soon as it has begun.
  vi.spyOn(performance, "now").mockImplementation(() => ++now * 1000);
  const match = begin(`${BARE} (defn on-key (n) (+ n 1))`);
  const link = new PacedMatch({ match, storage: NO_STORAGE });
  const press = () => link.act(0, { kind: "press", button: "up", held: false });
  press();
  press();
  link.pause();
  expect([stateOf(link.match), press()]).toEqual(["0", { refused: "The game is paused." }]);
  vi.runAllTimers();
  expect([stateOf(link.match), link.status.isPaused]).toEqual(["2", true]);
});
