// Closed tours through streets that wrap, where the rule of zones is not the whole truth.
//
// Two opposite cells have the same two cells ahead, and a tour takes one from each. However each
// pair chooses, the streets fall into closed loops. Swapping the choices of a pair that lies on two
// loops makes them one. So a body lies on a closed tour if the pairs that it leaves free join all loops.
import { NOWHERE, type Position } from "./bot-grid.ts";
import { junctionAt, type Streets } from "./bot-streets.ts";

/** By cell, the next one. */
export type Tour = Int32Array;

/** Sends a cell to `to`, and its opposite the other way. False if no street leads there. */
function direct(streets: Streets, next: Tour, cell: number, to: number): boolean {
  const ways = junctionAt(streets, cell).streets;
  const other = ways.find((way) => way.to !== to);
  next[cell] = to;
  if (other && other.opposite !== NOWHERE) next[other.opposite] = other.to;
  return ways.some((way) => way.to === to);
}

/** By cell, the lowest cell of its loop. */
function loopsOf(next: Tour): Int32Array {
  const loops = new Int32Array(next.length).fill(NOWHERE);
  for (let first = 0; first < next.length; first++)
    for (let cell = first; loops[cell] === NOWHERE; cell = next[cell] as number)
      loops[cell] = first;
  return loops;
}

function rootOf(loops: Int32Array, cell: number): number {
  let root = cell;
  while (loops[root] !== root) {
    loops[root] = loops[loops[root] as number] as number;
    root = loops[root] as number;
  }
  return root;
}

/** A closed tour of the whole board that the body lies on, or null. */
export function tourThrough(streets: Streets, body: readonly number[]): Tour | null {
  const next = new Int32Array(streets.length).fill(NOWHERE);
  for (let index = 1; index < body.length; index++)
    if (!direct(streets, next, body[index - 1] as number, body[index] as number)) return null;
  const free: number[] = [];
  for (const [cell, { streets: ways }] of streets.entries()) {
    if (next[cell] !== NOWHERE || !ways[0]) continue;
    direct(streets, next, cell, ways[0].to);
    if (ways.length > 1) free.push(cell);
  }
  const loops = loopsOf(next);
  for (const cell of free) {
    const other = junctionAt(streets, cell).streets[1];
    if (!other || rootOf(loops, cell) === rootOf(loops, other.opposite)) continue;
    loops[rootOf(loops, cell)] = rootOf(loops, other.opposite);
    direct(streets, next, cell, other.to);
  }
  const root = rootOf(loops, 0);
  return loops.every((_, cell) => rootOf(loops, cell) === root) ? next : null;
}

/** Follows the tour as far as a fruit. */
export function routeAlong(tour: Tour, { head, fruits }: Position): number[] {
  const route = [tour[head] as number];
  while (!fruits.includes(route.at(-1) as number))
    route.push(tour[route.at(-1) as number] as number);
  return route;
}
