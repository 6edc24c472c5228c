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

/** An offset into the content of a string. */
export interface PlaceInString {
  readonly text: string;
  readonly offset: number;
}

/** The same place in each literal that has this content. A literal's CRLF is read as one character. */
function positionsInLiterals(source: Source, { text, offset }: PlaceInString): Position[] {
  const literal = `"${text}"`;
  const lineEnds = text.slice(0, offset).split("\n").length - 1;
  return [...tokensOf(source.text)]
    .filter((token) => token.kind === "string" && token.text.replaceAll("\r\n", "\n") === literal)
    .map(({ text: written, start }) => {
      const returns = written.split("\n", lineEnds).filter((line) => line.endsWith("\r")).length;
      return positionIn(source, start + 1 + offset + returns);
    });
}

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

  /** Undefined for a string that the code has put together. Of equal strings, it takes the first from `near` on. */
  positionInString(place: PlaceInString, near?: Position): Position | undefined {
    const positions = positionsInLiterals(this.source, place);
    return positions.find(({ line }) => line >= (near?.line ?? 0)) ?? positions[0];
  }

  positionOf(name: string): Position | undefined {
    const offset = this.offsetOf(name);
    return offset === undefined ? undefined : positionIn(this.source, offset);
  }
}
