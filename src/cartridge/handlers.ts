// The names that Playfold looks for among a cartridge's definitions. In an edition that is older
// than a name, a definition of it is the author's own, and is neither checked nor called.
import type { Gesture } from "../kernel/game.ts";
import type { Introduced } from "../liscript/tooling.ts";

/** A function that Playfold calls, or a constant that stands for one. */
export interface Handler extends Introduced {
  /** What it is given. It may leave out the last ones. */
  readonly parameters: readonly string[];
  /** How many of those it must take. */
  readonly fewest: number;
}

export const HANDLERS: ReadonlyMap<string, Handler> = new Map<string, Handler>([
  ["init", { parameters: ["players"], fewest: 0 }],
  ["view", { parameters: ["state", "player"], fewest: 0 }],
  ["on-tick", { parameters: ["state"], fewest: 1 }],
  ["on-key", { parameters: ["state", "key", "player"], fewest: 1 }],
  ["on-text", { parameters: ["state", "text", "player"], fewest: 1 }],
  ["on-release", { parameters: ["state", "key", "player"], fewest: 1, since: 2 }],
  ["on-click", { parameters: ["state", "spot", "player"], fewest: 1, since: 2 }],
  ["on-right-click", { parameters: ["state", "spot", "player"], fewest: 1, since: 2 }],
  ["on-drag", { parameters: ["state", "spot", "from", "player"], fewest: 1, since: 2 }],
  ["on-drop", { parameters: ["state", "spot", "from", "player"], fewest: 1, since: 2 }],
  ["outcome", { parameters: ["state"], fewest: 1 }],
  ["score", { parameters: ["state", "player"], fewest: 0 }],
  ["speed", { parameters: ["state"], fewest: 0 }],
  ["whose-turn", { parameters: ["state"], fewest: 1 }],
  ["legal-moves", { parameters: ["state", "player"], fewest: 0, since: 2 }],
  ["estimate", { parameters: ["state"], fewest: 1, since: 2 }],
  ["imagine", { parameters: ["state", "player"], fewest: 1, since: 2 }],
  ["computer", { parameters: ["state", "player", "strength"], fewest: 1, since: 2 }],
]);

/** The constants in which a cartridge describes itself. The files in declarations/ read them. */
export const DECLARATIONS: ReadonlyMap<string, Introduced> = new Map<string, Introduced>([
  ["title", {}],
  ["help", {}],
  ["width", {}],
  ["height", {}],
  ["players", {}],
  ["buttons", {}],
  ["controls", { since: 2 }],
  ["levels", { since: 2 }],
  ["legend", { since: 2 }],
  ["options", { since: 2 }],
  ["undo", { since: 2 }],
  ["hints", { since: 2 }],
  ["secrets", { since: 2 }],
]);

export const GESTURE_HANDLERS: Readonly<Record<Gesture, string>> = {
  click: "on-click",
  second: "on-right-click",
  drag: "on-drag",
  drop: "on-drop",
};
