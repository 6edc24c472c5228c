// The entry `playfold/browser`. Each name is a promise to users, and has its line in docs/authors/library.md.
import frameHtml from "playfold:frame";
import type { Game } from "../kernel/game.ts";
import { type PlayWishes, startWished } from "../modules/wishes.ts";

export interface MountedGame {
  /** Saves the match, and takes away all that was added. Calling it again does nothing. */
  unmount(): void;
}

/**
 * Adds the game to the element, which it fills. It lives in a frame of its own, so no style, key or
 * listener passes between it and the page. Throws a UserError if the game or the wishes will not do.
 */
export function mountGame<State, Options>(
  game: Game<State, Options>,
  element: Element,
  wishes: PlayWishes<Options> = {},
): MountedGame {
  // The frame starts a match of its own, but a mistake is best thrown at the caller.
  startWished(game, wishes, 0);
  const frame = document.createElement("iframe");
  frame.title = game.title;
  frame.style.cssText = "display: block; width: 100%; height: 100%; min-height: 30rem; border: 0";
  frame.srcdoc = frameHtml;
  Object.assign(frame, { playfold: { game, wishes } });
  element.append(frame);
  return { unmount: () => frame.remove() };
}
