import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Ticker } from "../../src/hosts/terminal/device/ticker.ts";

let stalledMs = 0;

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  stalledMs = 0;
  vi.spyOn(process, "uptime").mockImplementation(() => (Date.now() + stalledMs) / 1000);
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function counting(rate, costMs = 0) {
  const target = {
    hz: rate,
    ticks: 0,
    batches: 0,
    rate: () => target.hz,
    tick: () => target.ticks++,
    ticked() {
      target.batches++;
      stalledMs += costMs;
    },
  };
  const ticker = new Ticker(target);
  ticker.update();
  return { target, ticker };
}

test("slow drawing and whole-millisecond timers do not add up to drift", () => {
  const { target } = counting(60, 3);
  vi.advanceTimersByTime(60_000);
  expect(Math.abs(target.ticks - process.uptime() * 60)).toBeLessThanOrEqual(1);
});

test("keys between ticks do not put the next tick off", () => {
  const { target, ticker } = counting(8);
  for (let key = 0; key < 101; key++) {
    vi.advanceTimersByTime(10);
    ticker.update();
  }
  expect(target.ticks).toBe(8);
});

test("there is no timer while stopped, and the time stopped is not made up", () => {
  const { target, ticker } = counting(10);
  target.hz = null;
  ticker.update();
  expect(vi.getTimerCount()).toBe(0);
  vi.advanceTimersByTime(200);
  target.hz = 10;
  ticker.update();
  vi.advanceTimersByTime(150);
  expect(target.ticks).toBe(1);
});

test("a long stall is dropped, not replayed in a burst", () => {
  const { target } = counting(10);
  stalledMs = 5000;
  vi.advanceTimersByTime(101);
  expect(target.ticks).toBe(1);
});

test("very fast ticks are drawn in batches", () => {
  const { target } = counting(1000);
  vi.advanceTimersByTime(1000);
  expect(target.ticks).toBeGreaterThan(980);
  expect(target.batches).toBeLessThan(65);
});
