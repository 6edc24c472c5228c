// What can be asked of a GIF, and its limits. Forms need this without the rest.
import { UserError } from "../common/user-error.ts";

export const GIF_LIMITS = {
  /** A longer replay is sped up to fit, unless a speed has been asked for. */
  seconds: 120,
  megabytes: 50,
  /** In pixels. */
  side: 4096,
  scale: 3,
  leastSpeed: 0.1,
  mostSpeed: 1000,
} as const;

export interface GifWishes {
  /** Seconds into the replay, as its viewer counts them. By default it is shown whole. */
  readonly from?: number | undefined;
  readonly to?: number | undefined;
  /** How many times faster than life. */
  readonly speed?: number | undefined;
  /** A whole number of pixels for each one of the usual picture. */
  readonly scale?: number | undefined;
}

/** Seconds, from 90 or 1:30. Throws a UserError. */
export function readTime(typed: string): number {
  const [, minutes = 0, seconds] = /^(?:(\d{1,6}):)?(\d{1,8}(?:\.\d+)?)$/.exec(typed.trim()) ?? [];
  if (seconds === undefined) throw new UserError("Give seconds, or a time such as 1:30.");
  return Number(minutes) * 60 + Number(seconds);
}

/** Throws a UserError. */
export function readSpeed(typed: string): number {
  const { leastSpeed, mostSpeed } = GIF_LIMITS;
  const speed = Number(typed);
  if (speed >= leastSpeed && speed <= mostSpeed) return speed;
  throw new UserError(`Give a speed from ${leastSpeed} to ${mostSpeed}.`);
}
