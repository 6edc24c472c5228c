// Where a source mentions each name, for messages about a definition as a whole.
import {
  editionOfFile,
  isDefiner,
  type Position,
  pathOf,
  positionIn,
  type Source,
  tokensOf,
} from "../liscript/tooling.ts";

export class Mentions {
  readonly source: Source;
  readonly #byName = new Map<string, { count: number; offset: number }>();

  constructor(source: Source) {
    this.source = source;
    const edition = editionOfFile(source.text);
    let previous = "";
    for (const { kind, text, start } of tokensOf(source.text)) {
      if (kind === "symbol" || kind === "keyword") {
        const [name] = pathOf(text, edition);
        const { count = 0, offset = start } = this.#byName.get(name) ?? {};
        this.#byName.set(name, { count: count + 1, offset: isDefiner(previous) ? start : offset });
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
