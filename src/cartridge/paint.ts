// From a picture's drawings to the cells of a grid.
//
// New fields come before a spread, as in `{ text, ...look }`. The other way round, Node 20 gives
// every such object a hidden class of its own, which is ten times slower and fills the old heap.
import { graphemes } from "../common/text.ts";
import type { Cell, GridPanel, GridText, Layer } from "../kernel/frame.ts";
import type { HostObject, Text, Value } from "../liscript/values.ts";
import { LIMITS } from "./limits.ts";
import { nearestColor } from "./notation/colors.ts";
import { type Canvas, type Mark, spotsIn } from "./picture.ts";
import { columnOf, isOnBoard, rowOf } from "./spots.ts";
import { BANNER, CELL_TEXT, DRAW, type Paint, SHAPE_KINDS } from "./words/drawing-words.ts";
import { layerOf } from "./words/sprite-words.ts";

const EMPTY: Cell = { shape: "none", color: "plain" };

function colorOf(value: Value | undefined): Pick<Layer, "color" | "rgb"> {
  const paint = value as Paint;
  return typeof paint === "number" ? { color: nearestColor(paint), rgb: paint } : { color: paint };
}

function withName(layer: Layer, name: string | undefined): Layer {
  return name === undefined ? layer : { name, ...layer };
}

/** Each layer that a mark draws, with its spots. */
function layersOf({ drawing: { type, fields }, name }: Mark): [Layer, number[]][] {
  if (type === DRAW)
    return [[withName(layerOf(fields[0] as Value) as Layer, name), spotsIn(fields)]];
  const shape = SHAPE_KINDS.get(type);
  const look = withName({ shape: shape ?? "none", ...colorOf(fields[0]) }, name);
  if (shape) return [[look, spotsIn(fields)]];
  const [start, { value }] = [fields[1] as number, fields[2] as Text];
  const texts = type === CELL_TEXT ? [value].filter(Boolean) : graphemes(value);
  return texts.map((text, index) => [{ text, ...look }, [start + index]]);
}

function withoutLayers({ layers: _, ...look }: Cell): Cell {
  return look;
}

/**
 * What a plain host shows of a cell once a layer lies on it: that layer, or its text on the tile
 * beneath. Only a tile keeps its exact colour, since a thin shape in one could vanish on the host's ground.
 */
function standIn(below: Cell, { shape, color, rgb, text }: Layer): Cell {
  if (shape === "none" && text === undefined) return withoutLayers(below);
  const holdsText = below.shape === "block" || below.shape === "outline";
  if (shape === "none" && holdsText) return { ...withoutLayers(below), text };
  if (shape === "block" && rgb !== undefined) return { shape, color, rgb };
  return text === undefined ? { shape, color } : { shape, color, text };
}

function stacked(below: Cell, layer: Layer): Cell {
  const { sprite, name, rgb } = layer;
  if (below === EMPTY && !sprite && name === undefined && rgb === undefined) return layer;
  const lower = below.layers ?? (below === EMPTY ? [] : [below]);
  return { layers: [...lower, layer].slice(-LIMITS.layers), ...standIn(below, layer) };
}

function gridText({ type, fields }: HostObject): GridText {
  if (type === BANNER) return { text: (fields[0] as Text).value, color: "plain" };
  const spot = fields[1] as number;
  const at = { x: columnOf(spot), y: rowOf(spot) };
  return { text: (fields[2] as Text).value, ...colorOf(fields[0]), at };
}

type Painted = Pick<GridPanel, "width" | "height" | "cells" | "texts" | "backdrop" | "isPixelArt">;

/** What is drawn outside the board is left out. */
export function paint(canvas: Canvas): Painted {
  const { width, height, isLayered, backdrop } = canvas;
  const cells = new Array<Cell>(width * height).fill(EMPTY);
  for (const [layer, spots] of canvas.marks.flatMap(layersOf)) {
    /** Cells that look alike are one object, which a host compares and copies once. */
    const results = new Map<Cell, Cell>();
    for (const spot of spots) {
      if (!isOnBoard(spot, canvas)) continue;
      const index = rowOf(spot) * width + columnOf(spot);
      const below = isLayered ? (cells[index] as Cell) : EMPTY;
      const cell = results.get(below) ?? stacked(below, layer);
      results.set(below, cell);
      cells[index] = cell;
    }
  }
  const texts = canvas.texts
    .filter(({ type, fields }) => type === BANNER || isOnBoard(fields[1] as number, canvas))
    .map(gridText);
  return {
    width,
    height,
    cells,
    ...(texts.length > 0 && { texts }),
    ...(backdrop !== undefined && { backdrop }),
    ...(canvas.marks.some(({ drawing }) => drawing.type === DRAW) && { isPixelArt: true }),
  };
}
