// Functions that call each other last are compiled into one loop. Error messages still list the last
// few of those calls, so the loop keeps an integer that says by which ways it has lately gone round.
import { saveCall, TAIL_CALLS_KEPT } from "../machine/cpu.ts";
import type { Node } from "../machine/node.ts";

const BITS_PER_WAY = Math.floor(30 / TAIL_CALLS_KEPT);
const WAY_MASK = 2 ** BITS_PER_WAY - 1;
const TRAIL_MASK = 2 ** (BITS_PER_WAY * TAIL_CALLS_KEPT) - 1;

export class Trail {
  /** The calls of each way, innermost first. Way 0 stands for none. */
  readonly #ways: (readonly Node[])[] = [[]];

  get isFull(): boolean {
    return this.#ways.length > WAY_MASK;
  }

  /** An expression for the trail in that variable, after going round by those calls. */
  extended(variable: string, calls: readonly Node[]): string {
    const noted = calls.filter(({ place }) => place);
    if (noted.length === 0) return variable;
    const way = this.#ways.push(noted) - 1;
    return `((${variable} << ${BITS_PER_WAY}) | ${way}) & ${TRAIL_MASK}`;
  }

  /** Notes the calls as the interpreter would. */
  save(steps: number): void {
    for (let rest = steps; rest !== 0; rest >>= BITS_PER_WAY)
      for (const call of this.#ways[rest & WAY_MASK] as readonly Node[]) saveCall(call);
  }
}
