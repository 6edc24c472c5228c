// A button on the screen that acts as it goes down, and can be held like a key.
import { useLayoutEffect, useRef } from "preact/hooks";

const REPEAT = { delay: 350, interval: 130 };

export interface Holding {
  /** `isHeld` is false where no `letGo` will follow. */
  press(isHeld: boolean): void;
  letGo?(): void;
  /** It is pressed again and again while it is held. */
  readonly repeats?: boolean;
}

type Handlers = Record<
  `onPointer${"Down" | "Up" | "Cancel"}` | "onClick" | "onContextMenu",
  (event: MouseEvent) => void
>;

export function useHolding({ press, letGo, repeats }: Holding): Handlers {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const stop = (): void => clearTimeout(timer.current);
  useLayoutEffect(() => stop, []);
  const pressAndRepeat = (wait: number): void => {
    press(false);
    timer.current = setTimeout(() => pressAndRepeat(REPEAT.interval), wait);
  };
  const end = (): void => {
    stop();
    letGo?.();
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      (event.currentTarget as HTMLElement).setPointerCapture((event as PointerEvent).pointerId);
      stop();
      if (repeats) pressAndRepeat(REPEAT.delay);
      else press(true);
    },
    onPointerUp: end,
    onPointerCancel: end,
    // A click that no pointer made comes from the keyboard or a screen reader.
    onClick: ({ detail }) => detail === 0 && press(false),
    // A long press opens no menu.
    onContextMenu: (event) => event.preventDefault(),
  };
}
