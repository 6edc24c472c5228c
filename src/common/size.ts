import { UserError } from "./user-error.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Reads "30x20" as columns by rows, and "30" as a square. Throws a UserError otherwise. */
export function readSize(text: string, minSide: number, maxSide: number): Size {
  const found = /^(\d+)(?:\s*[x×*,]\s*(\d+))?$/i.exec(text.trim());
  if (!found) throw new UserError(`"${text}" is not a size; write columns and rows, as in 20x15`);
  const width = Number(found[1]);
  const height = Number(found[2] ?? found[1]);
  if (Math.min(width, height) < minSide || Math.max(width, height) > maxSide) {
    throw new UserError(`each side must be from ${minSide} to ${maxSide}, and ${text} is not`);
  }
  return { width, height };
}

export function writeSize({ width, height }: Size): string {
  return `${width}x${height}`;
}
