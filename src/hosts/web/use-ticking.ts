// A value that changes with time and with input, and redraws its component when it does.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Controller } from "../../arcade/controller.ts";

/** After a longer stall the missed time is dropped: replaying it at once would lose the game. */
const LONGEST_CATCH_UP_MILLISECONDS = 250;
/** Slow ticks must leave the page time for input. */
const LONGEST_BATCH_MILLISECONDS = 12;

export type Change<Value> = (change: (value: Value) => Value) => void;

/** Does something to a controller, and draws its screen again. */
export type Control = (action: (controller: Controller) => void) => void;

export interface Ticking<Value> {
  /** Ticks a second, or null while nothing moves. */
  rate(value: Value): number | null;
  tick(value: Value): Value;
}

/** A change takes effect at once, so no tick can come between two inputs and undo one. */
export function useTicking<Value>(
  first: () => Value,
  { rate, tick }: Ticking<Value>,
): [Value, Change<Value>] {
  const [, redraw] = useState({});
  const held = useRef<{ value: Value }>(undefined);
  held.current ??= { value: first() };
  const box = held.current;
  const change: Change<Value> = (changed) => {
    box.value = changed(box.value);
    redraw({});
  };
  const isMoving = rate(box.value) !== null;
  useEffect(() => {
    if (!isMoving) return undefined;
    let last = performance.now();
    let request = requestAnimationFrame(function catchUp() {
      const now = performance.now();
      for (let hertz = rate(box.value); hertz !== null; hertz = rate(box.value)) {
        const due = last + 1000 / hertz;
        if (due > now || performance.now() - now > LONGEST_BATCH_MILLISECONDS) break;
        last = now - due > LONGEST_CATCH_UP_MILLISECONDS ? now : due;
        change(tick);
      }
      request = requestAnimationFrame(catchUp);
    });
    return () => cancelAnimationFrame(request);
  }, [isMoving]);
  return [box.value, change];
}

const CONTROLLER_CLOCK: Ticking<Controller> = {
  rate: (controller) => controller.rate(),
  tick(controller) {
    controller.tick();
    return controller;
  },
};

/** A controller whose match runs for as long as the component is shown. The last function swaps it for another. */
export function useController(
  first: () => Controller,
): [Controller, Control, replace: (next: Controller) => void] {
  const [current, change] = useTicking(first, CONTROLLER_CLOCK);
  const control: Control = (action) =>
    change((controller) => {
      action(controller);
      return controller;
    });
  return [current, control, (next) => change(() => next)];
}
