// Where named things are on their way from one cell to the next. Times are in milliseconds.
import { clamp } from "../common/clamp.ts";
import type { GridPanel } from "../kernel/frame.ts";
import type { GridPoint } from "../kernel/gestures.ts";

/** How a frame follows from the one before. */
export interface Motion {
  /** Nothing slides when this changes, as from one level to the next. */
  readonly scene?: unknown;
  /** It does not follow from the last at all, as after a restart. */
  readonly isCut: boolean;
  /** In a game with a clock: its time, and how many times faster than life it is shown. */
  readonly clock?: { readonly seconds: number; readonly speed: number };
  /** As the Controller's. */
  readonly lastPressed?: string;
}

/** A thing that is not at rest. Its place is in cells. */
export interface Moving extends GridPoint {
  readonly name: string;
  /** The cell that the frame has it in. */
  readonly index: number;
  /** Under 1 while it grows out of nothing. */
  readonly scale: number;
}

type Grid = Pick<GridPanel, "width" | "height" | "cells"> & Partial<Pick<GridPanel, "border">>;

interface Span {
  readonly start: number;
  readonly length: number;
}

interface Slide extends Span {
  /** Undefined for a thing that is new. */
  readonly from: GridPoint | undefined;
  /** It keeps its speed, so that it joins up with the next tick's slide. */
  readonly isSteady: boolean;
}

/** The cells of the things that share a name, each with its slide if it has had one. */
type Things = Map<number, Slide | undefined>;

const ONE_CELL_SLIDE = 110;
const GROWTH = { delay: 60, length: 120 };
/** A tick is shown at the display's next refresh. One that is late by no more than this keeps to the beat. */
const LATEST_TICK = 25;
/** With more ways than this to pair the things of one name, each looks only at the cells around it. */
const MOST_PAIRS = 5000;

const DIRECTIONS: Readonly<Record<string, GridPoint>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

function pointOf(index: number, width: number): GridPoint {
  return { x: index % width, y: Math.floor(index / width) };
}

function distance(a: GridPoint, b: GridPoint): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function shareOf({ start, length }: Span, now: number): number {
  return clamp((now - start) / length, 0, 1);
}

function namedIn({ cells }: Grid): Map<string, Things> {
  const named = new Map<string, Things>();
  cells.forEach(({ layers = [] }, index) => {
    for (const { name } of layers)
      if (name !== undefined) named.set(name, (named.get(name) ?? new Map()).set(index, undefined));
  });
  return named;
}

/** For each gained cell, the lost one from which its thing comes. The nearest pairs are made first. */
function origins(lost: number[], gained: number[], width: number): Map<number, number> {
  const free = new Set(lost);
  const around = (to: number): number[] =>
    [to - width, to, to + width]
      .flatMap((middle) => [middle - 1, middle, middle + 1])
      .filter((from) => free.has(from));
  const isCrowded = lost.length * gained.length > MOST_PAIRS;
  const pairs = gained.flatMap((to) =>
    (isCrowded ? around(to) : lost).map((from) => ({
      from,
      to,
      length: distance(pointOf(from, width), pointOf(to, width)),
    })),
  );
  const found = new Map<number, number>();
  for (const { from, to } of pairs.sort((a, b) => a.length - b.length))
    if (!found.has(to) && free.delete(from)) found.set(to, from);
  return found;
}

/**
 * Whether a thing went out at one edge and came in at the other. Without a clock, a tile may well
 * slide from edge to edge, so that is a wrap only if it goes against the key that was pressed.
 */
function isWrap(from: GridPoint, to: GridPoint, grid: Grid, motion: Motion): boolean {
  const { clock, lastPressed = "" } = motion;
  return (["x", "y"] as const).some((axis) => {
    const way = to[axis] - from[axis];
    const side = axis === "x" ? grid.width : grid.height;
    if (Math.abs(way) < 2) return false;
    if (clock || grid.border === "open") return Math.abs(way) > side / 2;
    const isAgainstKey = way * (DIRECTIONS[lastPressed]?.[axis] ?? 0) < 0;
    return Math.abs(way) === side - 1 && (isAgainstKey || lastPressed === "undo");
  });
}

function placeOn(slide: Slide | undefined, to: GridPoint, now: number): GridPoint {
  if (!slide?.from) return to;
  const share = shareOf(slide, now);
  const left = slide.isSteady ? 1 - share : (1 - share) ** 2;
  return { x: to.x + (slide.from.x - to.x) * left, y: to.y + (slide.from.y - to.y) * left };
}

export class Slides {
  #named = new Map<string, Things>();
  #last: { readonly grid: Grid; readonly motion: Motion } | undefined;
  #tick: Span | undefined;

  #isCut(grid: Grid, motion: Motion): boolean {
    const last = this.#last;
    if (!last || motion.isCut || motion.scene !== last.motion.scene) return true;
    const wentBack = (motion.clock?.seconds ?? 0) < (last.motion.clock?.seconds ?? 0);
    return wentBack || grid.width !== last.grid.width || grid.height !== last.grid.height;
  }

  /** The time that the tick which led to this frame takes on the screen, if it was a tick that did. */
  #nextTick({ clock }: Motion, now: number): Span | undefined {
    const seconds = (clock?.seconds ?? 0) - (this.#last?.motion.clock?.seconds ?? 0);
    if (!clock || seconds <= 0) return undefined;
    const due = this.#tick ? this.#tick.start + this.#tick.length : now;
    const isOnTheBeat = due <= now && now - due <= LATEST_TICK;
    return { start: isOnTheBeat ? due : now, length: (1000 * seconds) / clock.speed };
  }

  /** Takes in the next frame. */
  follow(grid: Grid, motion: Motion, now: number): void {
    const isCut = this.#isCut(grid, motion);
    const tick = isCut ? undefined : this.#nextTick(motion, now);
    const earlier = this.#named;
    this.#named = namedIn(grid);
    this.#last = { grid, motion };
    if (isCut || tick) this.#tick = tick;
    if (isCut) return;

    const slideTo = (to: GridPoint, origin: number | undefined, before: Things) => {
      if (origin === undefined) {
        const growth = { start: now + GROWTH.delay, length: GROWTH.length };
        return motion.clock ? undefined : { ...growth, from: undefined, isSteady: false };
      }
      const left = pointOf(origin, grid.width);
      if (isWrap(left, to, grid, motion)) return undefined;
      const from = placeOn(before.get(origin), left, now);
      const quick = { start: now, length: ONE_CELL_SLIDE * Math.sqrt(distance(left, to)) };
      const { start, length } = tick ?? quick;
      return { start, length, from, isSteady: tick !== undefined };
    };
    for (const [name, things] of this.#named) {
      const before: Things = earlier.get(name) ?? new Map();
      const lost = [...before.keys()].filter((index) => !things.has(index));
      const gained = [...things.keys()].filter((index) => !before.has(index));
      const from = origins(lost, gained, grid.width);
      for (const index of things.keys()) {
        const to = pointOf(index, grid.width);
        things.set(
          index,
          before.has(index) ? before.get(index) : slideTo(to, from.get(index), before),
        );
      }
    }
  }

  /** How much of the latest tick has been shown, from 0 to 1. */
  shareOfTick(now: number): number {
    return this.#tick ? shareOf(this.#tick, now) : 1;
  }

  moving(now: number): Moving[] {
    const width = this.#last?.grid.width ?? 1;
    const moving: Moving[] = [];
    for (const [name, things] of this.#named)
      for (const [index, slide] of things) {
        if (!slide || shareOf(slide, now) === 1) continue;
        const scale = slide.from ? 1 : Math.sqrt(shareOf(slide, now));
        const { x, y } = placeOn(slide, pointOf(index, width), now);
        moving.push({ name, index, scale, x, y });
      }
    return moving;
  }
}
