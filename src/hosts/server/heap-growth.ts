// How far the heap may grow beyond what is alive in it before V8 collects all of it.
//
// V8's own choice is up to 300%, which wastes memory in a large server. A fixed small share would
// have a small server collect every few seconds, and each collection delays its matches.
import { getHeapStatistics, setFlagsFromString } from "node:v8";

const MOST_SPARE_BYTES = 180 * 2 ** 20;
const PERCENTS = [300, 200, 150, 100] as const;
const LEAST_PERCENT = 75;
const REVIEW_MS = 1000;

export function growthPercentFor(usedBytes: number): number {
  return PERCENTS.find((each) => (usedBytes * each) / 100 <= MOST_SPARE_BYTES) ?? LEAST_PERCENT;
}

/** Gives the function that stops it. */
export function steerHeapGrowth(): () => void {
  let present: number | undefined;
  const timer = setInterval(() => {
    const percent = growthPercentFor(getHeapStatistics().used_heap_size);
    if (percent !== present) setFlagsFromString(`--heap-growing-percent=${percent}`);
    present = percent;
  }, REVIEW_MS).unref();
  return () => clearInterval(timer);
}
