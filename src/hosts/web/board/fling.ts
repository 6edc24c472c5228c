/**
 * For `touchmove`, while a finger is making a move. Chromium takes a quick stroke for a fling even
 * where nothing scrolls, and the next tap on any button would then only stop that fling.
 */
export function preventFling(event: TouchEvent): void {
  if (event.cancelable && event.touches.length === 1) event.preventDefault();
}
