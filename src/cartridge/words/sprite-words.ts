// The words that make sprites, pose them and draw them.
import { graphemes } from "../../common/text.ts";
import type { Facing, Layer, Shape, Sprite } from "../../kernel/frame.ts";
import { expectInteger, instanceOf, WrongValue } from "../../liscript/extending.ts";
import { HostClass, HostObject, Text, type Value } from "../../liscript/values.ts";
import { nearestColor, readPalette } from "../notation/colors.ts";
import { readSprite } from "../notation/sprite.ts";
import { DIRECTIONS } from "../spots.ts";
import { ConstantKind, expectOneOf, readNotation } from "./constants.ts";
import { DRAW, drawing, expectSpots } from "./drawing-words.ts";
import { ofEdition, type Word } from "./word.ts";

/** The layer's shape, colour and text are the sprite's stand-in. */
export type SpriteLayer = Layer & { readonly sprite: Sprite };

export const SPRITE = new ConstantKind<SpriteLayer>("sprite");
/** Its fields are a sprite, the index of a frame or else false, and a facing. */
export const POSE = new HostClass({ name: "pose", isValue: true });

const STAND_IN_SHAPES = {
  square: "block",
  disc: "disc",
  outline: "outline",
  wall: "wall",
  dot: "floor",
} as const satisfies Record<string, Shape>;

/** An emoji of a family is 11 units long. */
const LONGEST_STAND_IN = 16;

function standIn(value: Value = null): Pick<Layer, "shape" | "text"> {
  if (!(value instanceof Text)) {
    const names = Object.keys(STAND_IN_SHAPES) as (keyof typeof STAND_IN_SHAPES)[];
    return { shape: STAND_IN_SHAPES[expectOneOf(value, names, "a string or a shape to stand in")] };
  }
  if (value.value.length > LONGEST_STAND_IN || graphemes(value.value).length > 1)
    throw new WrongValue("a stand-in first, of one letter or emoji", value);
  return value.value.trim() === "" ? { shape: "none" } : { shape: "none", text: value.value };
}

type PoseFields = [sprite: Value, frame: number | false, facing: Facing];

function poseOf(value: Value = null): PoseFields {
  if (value instanceof HostObject && value.type === POSE) return value.fields as PoseFields;
  SPRITE.expect(value);
  return [value, false, "right"];
}

/** How a sprite or a pose is drawn. Undefined for any other value. */
export function layerOf(value: Value): SpriteLayer | undefined {
  if (!(value instanceof HostObject && value.type === POSE)) return SPRITE.meaningOf(value);
  const [sprite, frame, facing] = value.fields as PoseFields;
  return {
    ...SPRITE.expect(sprite),
    ...(frame !== false && { frame }),
    ...(facing !== "right" && { facing }),
  };
}

function expectFacing(value: Value = null): Facing {
  const known = [...DIRECTIONS].find(([name, step]) => value === name || value === step);
  if (known || value === 0) return known?.[0] ?? "right";
  throw new WrongValue("'up, 'down, 'left, 'right or a step such as (spot 0 1)", value);
}

export const SPRITE_WORDS: readonly Word[] = ofEdition(2, [
  {
    usage: "(sprite stand-in colours pixels)",
    summary: "A small picture. The stand-in is shown where there are no pixels.",
    run: (args, { call }) =>
      SPRITE.make(args, call, () => {
        const look = standIn(args[0]);
        const colors = readNotation(args[1], call, readPalette);
        const sprite = readNotation(args[2], call, (pixels) => readSprite(pixels, colors));
        return { ...look, color: nearestColor(colors[0] as number), sprite };
      }),
  },
  {
    usage: "(draw sprite spots)",
    summary: "Draws the sprite on one spot or on a list of them.",
    run([sprite = null, spots], stage) {
      poseOf(sprite);
      return drawing(DRAW, [sprite, expectSpots(spots)], stage);
    },
  },
  {
    usage: "(frame n sprite)",
    summary:
      "The sprite, showing only its frame `n`. Frames count from 0, and wrap around after the last.",
    run([number, value]) {
      const [sprite, , facing] = poseOf(value);
      const count = SPRITE.expect(sprite).sprite.frames.length;
      return instanceOf(POSE, [sprite, ((expectInteger(number) % count) + count) % count, facing]);
    },
  },
  {
    usage: "(facing direction sprite)",
    summary:
      "The sprite, turned to face `'up`, `'down` or `'left`, or along a step such as `(spot 0 1)`. Paint it facing right.",
    run([direction, value]) {
      const [sprite, frame] = poseOf(value);
      return instanceOf(POSE, [sprite, frame, expectFacing(direction)]);
    },
  },
]);
