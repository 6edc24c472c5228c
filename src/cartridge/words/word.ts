// What the names that only games have are made of.

import type { Message } from "../../kernel/game.ts";
import type { Rng } from "../../kernel/rng.ts";
import { Fault, type Job, withDisplay } from "../../liscript/extending.ts";
import type { Introduced } from "../../liscript/tooling.ts";
import type { Text, Value } from "../../liscript/values.ts";

/** One call into a cartridge. */
export interface Call {
  /** A handler's name, or "the top level". */
  readonly name: string;
  readonly players: number;
  /** Only a call that makes a state has it, and only such a call may say anything. */
  readonly rng?: Rng;
  readonly said: Message[];
  readonly canRefuse?: boolean;
  refusal?: string;
  drawingsMade: number;
}

/** What a word may know of the cartridge that uses it. */
export interface Stage {
  readonly call: Call;
  /** The value of a global. */
  find(name: string): Value | undefined;
}

export interface Word extends Introduced {
  /** Such as `(spot x y)`. Its names give the number of arguments, and `...` allows any more. */
  readonly usage: string;
  readonly summary: string;
  /** What `run` gives in a common case that costs nothing, or undefined. */
  shortcut?(...args: Value[]): Value | undefined;
  run(args: readonly Value[], stage: Stage): Value | Job;
}

/** Gives `use` the display forms of the parts, joined. */
export function withText(
  parts: readonly Value[],
  longest: number,
  use: (text: Text) => Value,
): Value | Job {
  return withDisplay(parts, (text) => {
    if (text.value.length <= longest) return use(text);
    throw new Fault(`this text has ${text.value.length} characters, and the limit is ${longest}`);
  });
}
