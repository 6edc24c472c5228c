// A finger's swipe as a press of one of the four directions.
import { useState } from "preact/hooks";
import { isSplit } from "../../../arcade/keyboard.ts";
import { clamp } from "../../../common/clamp.ts";
import type { MatchInfo } from "../../../runner/view.ts";
import { preventFling } from "../board/fling.ts";
import type { Control } from "../use-ticking.ts";

const DIRECTIONS: readonly string[] = ["up", "down", "left", "right"];
/** In CSS pixels. */
const SHORTEST_SWIPE = 22;

interface Swipe {
  /** Where the finger came down, or last changed its direction or went on in it. */
  from: PointerEvent;
  direction?: string;
  /** Of several who play at once, from 0. */
  readonly person: number | undefined;
}

type Handlers = Record<
  `onPointer${"Down" | "Move" | "Up" | "Cancel"}`,
  (event: PointerEvent) => void
> & { onTouchMove(event: TouchEvent): void };

export function isDirection(name: string | undefined): name is string {
  return DIRECTIONS.includes(name ?? "");
}

/** Not where a finger that moves over the board is a drag. */
export function takesSwipes({ controls: { buttons, pointer, gestures } }: MatchInfo): boolean {
  const drags = gestures ? gestures.includes("drag") || gestures.includes("drop") : pointer;
  return !drags && DIRECTIONS.every((way) => buttons.some(({ name }) => name === way));
}

function directionOf(from: PointerEvent, to: PointerEvent): string | undefined {
  const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.hypot(across, down) < SHORTEST_SWIPE) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/** Several who play at once each have a strip of the board, in the order of their pads. */
function personUnder(event: PointerEvent, info: MatchInfo): number | undefined {
  if (!isSplit(info)) return undefined;
  const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return clamp(Math.floor(((event.clientX - left) / width) * info.people), 0, info.people - 1);
}

/** Where a clock runs, a finger steers for as long as it is down. Elsewhere each touch is one move. */
export function useSwipes(info: MatchInfo, control: Control): Handlers | undefined {
  const [swipes] = useState(() => new Map<number, Swipe>());
  if (!takesSwipes(info)) return undefined;
  const end = ({ pointerId }: PointerEvent): void => {
    if (swipes.delete(pointerId)) control((controller) => controller.release(`swipe ${pointerId}`));
  };
  return {
    onPointerDown(event) {
      if (event.pointerType === "mouse" || (event.target as Element).closest(".overlay")) return;
      swipes.set(event.pointerId, { from: event, person: personUnder(event, info) });
    },
    onPointerMove(event) {
      const swipe = swipes.get(event.pointerId);
      const direction = swipe && directionOf(swipe.from, event);
      if (!swipe || !direction) return;
      swipe.from = event;
      if (swipe.direction === direction || (swipe.direction && !info.hasClock)) return;
      swipe.direction = direction;
      const holder = `swipe ${event.pointerId}`;
      control((controller) => {
        controller.cancelPoint();
        controller.release(holder);
        controller.press(direction, holder, swipe.person);
      });
    },
    onPointerUp: end,
    onPointerCancel: end,
    onTouchMove: (event) => swipes.size > 0 && preventFling(event),
  };
}
