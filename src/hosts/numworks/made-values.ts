// The values that a cartridge's words make, with their fields as device/numworks/picture/drawings.h has them.
import {
  BACKDROP,
  CELL_TEXT,
  DRAWING_KINDS,
  LETTERS,
  type Paint,
  SHAPE_KINDS,
  WRITE,
} from "../../cartridge/words/drawing-words.ts";
import { LEVEL } from "../../cartridge/words/level-words.ts";
import { ENDING } from "../../cartridge/words/play-words.ts";
import { TUNE } from "../../cartridge/words/sound-words.ts";
import { layerOf, POSE, SPRITE } from "../../cartridge/words/sprite-words.ts";
import { COLORS } from "../../kernel/frame.ts";
import { type HostObject, sketch, Text, type Value } from "../../liscript/values.ts";
import { type Builtin, FACINGS, screenColour } from "./format.ts";
import { SpriteSheet } from "./sprites.ts";
import type { Origin } from "./subset.ts";

type Made = readonly [maker: Builtin, fields: readonly Value[]];

const COLOURED = new Set([...SHAPE_KINDS.keys(), LETTERS, CELL_TEXT, WRITE, BACKDROP]);

function colourNumber(paint: Paint): number {
  return typeof paint === "number" ? COLORS.length + screenColour(paint) : COLORS.indexOf(paint);
}

export class MadeValues {
  readonly sprites = new SpriteSheet();
  /** By their written form, so that `eq?` says the same of two sprites or tunes as in the engine. */
  readonly #numbers = new Map<string, number>();

  /** Undefined for a value that the calculator lacks. Throws an OutsideSubset. */
  describe(value: HostObject, origin: Origin): Made | undefined {
    const { type, fields } = value;
    const [first = null, ...others] = fields;
    if (type === ENDING)
      return [typeof first === "number" ? "winner" : first ? "win" : "lose", others];
    if (type === SPRITE.type) return ["sprite", [this.#spriteNumber(value, origin)]];
    if (type === POSE) {
      const { frame = -1, facing = "right" } = layerOf(value) ?? {};
      return ["frame", [this.#spriteNumber(first, origin), frame + 1, FACINGS.indexOf(facing)]];
    }
    if (type === TUNE.type) return ["tune", [this.#numberOf(value, () => this.#numbers.size)]];
    if (type === LEVEL.type) {
      const { name, text } = LEVEL.expect(value);
      return ["level", [new Text(name), new Text(text)]];
    }
    if (!DRAWING_KINDS.has(type)) return undefined;
    const maker = type.name as Builtin;
    return [maker, COLOURED.has(type) ? [colourNumber(first as Paint), ...others] : fields];
  }

  #spriteNumber(value: Value, origin: Origin): number {
    return this.#numberOf(value, () => this.sprites.add(SPRITE.expect(value).sprite, origin));
  }

  #numberOf(value: Value, make: () => number): number {
    const written = sketch(value, Infinity);
    const number = this.#numbers.get(written) ?? make();
    this.#numbers.set(written, number);
    return number;
  }
}
