// Delta debugging: leaves out ever smaller runs of steps, for as long as the fault stays.

/** These bound the time. They count attempts, and the steps in all attempts together. */
const MOST_ATTEMPTS = 1500;
const MOST_STEPS = 150_000;

/** `attempt` gives the steps that mattered if the fault is still there. */
export function shortest<Step>(
  steps: readonly Step[],
  attempt: (steps: readonly Step[]) => readonly Step[] | undefined,
): readonly Step[] {
  let best = steps;
  let attempts = 0;
  let stepsTried = 0;
  const pass = (length: number): void => {
    for (let from = 0; from < best.length; ) {
      if (++attempts > MOST_ATTEMPTS || stepsTried > MOST_STEPS) return;
      stepsTried += best.length;
      const shorter = attempt(best.toSpliced(from, length));
      if (shorter) best = shorter;
      else from += length;
    }
  };
  for (let before = Infinity; best.length < before; ) {
    before = best.length;
    for (let length = before; length > 1; length = Math.ceil(length / 2)) pass(length);
    pass(2);
    pass(1);
  }
  return best;
}
