// Plans for a board that has a closed tour: how to get onto one, and how to eat without leaving it.
import type { Rng } from "../../kernel/rng.ts";
import { movesBetweenSearches, type Planner, type Position, type Route } from "./bot-grid.ts";
import { shortRoute } from "./bot-search.ts";
import { junctionAt, type Streets, Trail } from "./bot-streets.ts";
import { routeAlong, tourThrough } from "./bot-tours.ts";

const JOINING_ATTEMPTS = 20;

/** Follows one closed tour as far as a fruit. It may be long, but it always exists. */
function sureRoute(streets: Streets, { body, fruits }: Position): number[] {
  const trail = new Trail(streets, body);
  const route: number[] = [];
  for (let way = trail.ways()[0]; way; way = trail.ways()[0]) {
    route.push(way.to);
    if (fruits.includes(way.to)) break;
    trail.extend(way.to);
  }
  return route;
}

/**
 * For a body that lies on a closed tour. The sure route is given up only for another that ends at
 * a fruit, never planned afresh, so the snake cannot circle.
 */
export function fillingPlanner(streets: Streets): Planner {
  let sure: number[] | undefined;
  return (position) => {
    const short = shortRoute(streets, position);
    if (short) return short;
    sure ??= sureRoute(streets, position);
    return sure.splice(0, movesBetweenSearches(streets.length));
  };
}

/**
 * The same for streets that wrap, or undefined unless the body lies on a closed tour. A short route is
 * taken only if the grown body lies on one again.
 */
export function wrappingPlanner(streets: Streets, first: Position): Planner | undefined {
  const tour = tourThrough(streets, first.body);
  const isBackward = junctionAt(streets, first.head).streets.some(({ to }) => to === first.behind);
  if (!tour || isBackward) return undefined;
  const sure = routeAlong(tour, first);
  return (position) => {
    const short = shortRoute(streets, position);
    const grown = short && [...position.body, ...short].slice(-position.body.length - 1);
    if (short && grown && tourThrough(streets, grown)) return short;
    return sure.splice(0, movesBetweenSearches(streets.length));
  };
}

/** A random walk by the streets' rule, as long as the body. Null if it runs into the old body. */
function walkOntoTour(streets: Streets, position: Position, rng: Rng): Route | null {
  const { body, head, behind, fruits } = position;
  const indexInBody = new Map(body.map((cell, index) => [cell, index]));
  const trail = new Trail(streets, [head]);
  const route: number[] = [];
  let segmentsGone = 0;
  const isFree = (cell: number): boolean =>
    (indexInBody.get(cell) ?? -1) < segmentsGone && (route.length > 0 || cell !== behind);

  while (segmentsGone < body.length) {
    const ways = trail.ways().filter(({ to }) => isFree(to));
    if (ways.length === 0) return null;
    const { to } = rng.pick(ways);
    route.push(to);
    trail.extend(to);
    if (!fruits.includes(to)) segmentsGone++;
  }
  return route;
}

/** For a body that a person has laid: a route after which it lies on a closed tour, if one is found. */
export function joiningRoute(streets: Streets, position: Position, rng: Rng): Route | null {
  for (let attempt = 0; attempt < JOINING_ATTEMPTS; attempt++) {
    const route = walkOntoTour(streets, position, rng);
    if (route) return route;
  }
  return null;
}
