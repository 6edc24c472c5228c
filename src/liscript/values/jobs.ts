import type { Job } from "./values.ts";

/** For a caller that has nothing else to do meanwhile. */
export function finish<Result>(job: Job<Result>): Result {
  while (true) {
    const progress = job.next();
    if (progress.done) return progress.value;
  }
}
