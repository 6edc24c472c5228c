// The clock and the randomness that Liscript itself does not have.
import type { Clock } from "../../liscript/running.ts";

export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now(),
  localTime(milliseconds) {
    const date = new Date(milliseconds);
    return {
      year: date.getFullYear(),
      month: date.getMonth() + 1,
      day: date.getDate(),
      hour: date.getHours(),
      minute: date.getMinutes(),
      second: date.getSeconds(),
    };
  },
};

export function freshSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}
