// The stored form as text: what `JSON.stringify` gives, made in slices.

import type { Job } from "../values/values.ts";
import type { Stored } from "./format.ts";
import { Pace } from "./pace.ts";

const LISTS = ["globals", "threads", "contents", "rows"] as const;

function* writeList(items: readonly unknown[]): Job<string> {
  const pace = new Pace();
  const batches: string[] = [];
  let from = 0;
  for (const [index, item] of items.entries()) {
    pace.addCells(Array.isArray(item) ? item.length : Infinity);
    if (!pace.isDue() && index < items.length - 1) continue;
    batches.push(JSON.stringify(items.slice(from, index + 1)).slice(1, -1));
    from = index + 1;
    if (from < items.length) yield;
  }
  return `[${batches.join(",")}]`;
}

export function* writeStored(stored: Stored): Job<string> {
  const { format, version, edition, randomState } = stored;
  let json = JSON.stringify({ format, version, edition, randomState }).slice(0, -1);
  for (const name of LISTS) json += `,"${name}":${yield* writeList(stored[name])}`;
  return `${json}}`;
}
