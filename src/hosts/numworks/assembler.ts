// Gathers the instructions and constants of a whole game.
import { positionIn, type Source } from "../../liscript/tooling.ts";
import { Constants } from "./constants.ts";
import {
  type Instruction,
  MOST_ENTRIES,
  MOST_OPERAND,
  type Operation,
  type Word,
} from "./format.ts";
import { type Origin, OutsideSubset } from "./subset.ts";

export class Assembler {
  readonly instructions: Instruction[] = [];
  readonly constants = new Constants();
  readonly #source: Source;

  constructor(source: Source) {
    this.#source = source;
  }

  /** The address of the next instruction. */
  get here(): number {
    return this.instructions.length;
  }

  /** Throws an OutsideSubset if the format has no room for it. */
  emit(operation: Operation, origin: Origin, a = 0, b = 0): Instruction {
    if (a > MOST_OPERAND) {
      const reason = `a call has at most ${MOST_OPERAND} arguments, and a function as many variables`;
      throw new OutsideSubset(reason, origin);
    }
    if (this.here === MOST_ENTRIES || this.constants.words.length > MOST_ENTRIES)
      throw new OutsideSubset(
        `the game takes over ${MOST_ENTRIES} instructions or constants`,
        origin,
      );
    const line = origin.inside ? 0 : positionIn(this.#source, origin.offset).line;
    const instruction = { operation, a, b, line: line > MOST_ENTRIES ? 0 : line };
    this.instructions.push(instruction);
    return instruction;
  }

  emitWord(word: Word, origin: Origin): void {
    this.emit("constant", origin, 0, this.constants.indexOf(word));
  }

  /** Makes the jumps lead to the next instruction. */
  land(jumps: readonly Instruction[]): void {
    for (const jump of jumps) jump.b = this.here;
  }
}
