// Where a source mentions each name, for messages about a definition as a whole.
import {
  isDefiner,
  type Position,
  positionIn,
  type Source,
  tokensOf,
} from "../liscript/tooling.ts";

export class Mentions {
  readonly source: Source;
  readonly #byName = new Map<string, { count: number; offset: number }>();

  constructor(source: Source) {
    this.source = source;
    let previous = "";
    for (const { kind, text, start } of tokensOf(source.text)) {
      if (kind === "symbol" || kind === "keyword") {
        const { count = 0, offset = start } = this.#byName.get(text) ?? {};
        this.#byName.set(text, { count: count + 1, offset: isDefiner(previous) ? start : offset });
      }
      previous = text;
    }
  }

  count(name: string): number {
    return this.#byName.get(name)?.count ?? 0;
  }

  /** Where it is defined, or else first mentioned. */
  offsetOf(name: string): number | undefined {
    return this.#byName.get(name)?.offset;
  }

  positionOf(name: string): Position | undefined {
    const offset = this.offsetOf(name);
    return offset === undefined ? undefined : positionIn(this.source, offset);
  }
}
