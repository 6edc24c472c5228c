// Many people double-click whatever they click. In the workbench the second click would repeat a
// command such as Delete, or land on whatever the first has moved under the pointer.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** Buttons that nobody means to press twice in a row. Undo and a game's own buttons are not among them. */
const COMMANDS = ":is(.bench-head, .bench-notice, .bench-shelf) button:not(.painter-button)";
const PANES = ".bench-pane, .bench-stage";

/** Pointer events do not count clicks, so these are the usual limits of a double click. */
const MOST_MILLISECONDS = 500;
const MOST_PIXELS = 5;

interface Press {
  readonly event: PointerEvent;
  readonly isOnCommand: boolean;
  readonly pane: Element | null;
}

function pressOf(event: PointerEvent): Press {
  const target = event.target as Element;
  return { event, isOnCommand: target.closest(COMMANDS) !== null, pane: target.closest(PANES) };
}

function isUnintended(first: Press, second: Press): boolean {
  const [before, now] = [first.event, second.event];
  const isDouble =
    now.timeStamp - before.timeStamp < MOST_MILLISECONDS &&
    Math.hypot(now.clientX - before.clientX, now.clientY - before.clientY) < MOST_PIXELS;
  return isDouble && (first.isOnCommand || first.pane !== second.pane);
}

/** Drops the second half of a double click that began on a command, or in another pane. */
export function useSecondClickGuard(page: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    let first: Press | undefined;
    let isDropping = false;
    const onPointerDown = (event: PointerEvent): void => {
      const press = pressOf(event);
      isDropping = first !== undefined && isUnintended(first, press);
      if (isDropping) event.stopPropagation();
      else first = press;
    };
    const onMouseEvent = (event: MouseEvent): void => {
      if (!isDropping || event.detail < 2) return;
      event.stopPropagation();
      event.preventDefault();
    };
    const ending = new AbortController();
    const options = { capture: true, signal: ending.signal };
    page.current?.addEventListener("pointerdown", onPointerDown, options);
    page.current?.addEventListener("mousedown", onMouseEvent, options);
    page.current?.addEventListener("click", onMouseEvent, options);
    return () => ending.abort();
  }, []);
}
