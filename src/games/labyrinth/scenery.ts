// The layers at each spot of a notepad or a map, for hosts that draw sprites.
import type { Size } from "../../common/size.ts";
import type { Layer, Sprite } from "../../kernel/frame.ts";
import { layerOf } from "../../kernel/sprite.ts";
import * as art from "./art.ts";
import {
  ARSENAL,
  EXIT,
  FAKE,
  FLOWS,
  flowOf,
  isPit,
  type Marks,
  MIRROR,
  MOUTH,
  TREASURE,
  WALL,
} from "./maze.ts";
import { WATER } from "./notepad.ts";
import {
  DIRECTIONS,
  type Direction,
  edgeOf,
  isCell,
  isEdge,
  isInside,
  isOnBorder,
  neighbor,
  OPPOSITE,
  type Spot,
  yOf,
} from "./spots.ts";

const THINGS: Readonly<Record<string, Sprite>> = {
  [TREASURE]: art.TREASURE_CHEST,
  [FAKE]: art.FAKE_CHEST,
  [ARSENAL]: art.GRENADE,
  [MIRROR]: art.LOOKING_GLASS,
};

const POOL_RADIUS = 5.5;

/** The way in which a river crosses that edge, if one does. */
export function flowOver(marks: Marks, edge: Spot): Direction | undefined {
  return DIRECTIONS.find((way) => marks[edgeOf(edge, OPPOSITE[way])] === FLOWS[way]);
}

function river(marks: Marks, cell: Spot, mark: string): Layer[] {
  const facing = flowOf(mark);
  const arms = DIRECTIONS.filter(
    (way) => way === facing || marks[neighbor(cell, way)] === FLOWS[OPPOSITE[way]],
  );
  if (facing) return [layerOf(art.water(arms)), layerOf(art.current(), { facing })];
  const surface = mark === MOUTH ? art.whirlpool() : art.RIPPLES;
  return [layerOf(art.water(arms, POOL_RADIUS)), layerOf(surface)];
}

function cellLayers(marks: Marks, cell: Spot, isKnown: boolean): Layer[] {
  const mark = marks[cell];
  if (mark === undefined) return [layerOf(isKnown ? art.grass() : art.unknown())];
  if (isPit(mark)) return [layerOf(art.pit(Number(mark)))];
  if (flowOf(mark) || mark === MOUTH || mark === WATER) return river(marks, cell, mark);
  const thing = THINGS[mark];
  return [layerOf(art.grass()), ...(thing ? [layerOf(thing)] : [])];
}

function isWall(size: Size, marks: Marks, edge: Spot): boolean {
  return edge >= 0 && (marks[edge] === WALL || (isOnBorder(size, edge) && marks[edge] !== EXIT));
}

function edgeLayers(size: Size, marks: Marks, edge: Spot): Layer[] {
  if (marks[edge] === EXIT) {
    const facing = DIRECTIONS.find((way) => isInside(size, edgeOf(edge, OPPOSITE[way])));
    return [layerOf(art.WAY_OUT, { facing })];
  }
  if (isWall(size, marks, edge))
    return [layerOf(art.wall(yOf(edge) % 2 === 0 ? ["left", "right"] : ["up", "down"]))];
  const facing = flowOver(marks, edge);
  return facing ? [layerOf(art.water([facing, OPPOSITE[facing]]))] : [];
}

/** On the real map, which `isKnown`, a cell without a mark is land. */
export function sceneryAt(size: Size, marks: Marks, spot: Spot, isKnown: boolean): Layer[] {
  if (isCell(spot)) return cellLayers(marks, spot, isKnown);
  if (isEdge(spot)) return edgeLayers(size, marks, spot);
  const arms = DIRECTIONS.filter((way) => isWall(size, marks, edgeOf(spot, way)));
  return arms.length > 0 ? [layerOf(art.wall(arms))] : [];
}

type Legend = { readonly sprite: Sprite; readonly label: string }[];

/** One sprite that looks like the two on top of each other. */
function flattened(under: Sprite, over: Sprite): Sprite {
  const [below = "", above = ""] = [under.frames[0], over.frames.at(-1)];
  const pixel = (top: string, index: number): string =>
    top === "." ? below.charAt(index) : String(under.colors.length + Number(top));
  return {
    ...under,
    id: `${under.id} under ${over.id}`,
    colors: [...under.colors, ...over.colors],
    frames: [Array.from(above, pixel).join("")],
  };
}

export function classicLegend(): Legend {
  const pool = art.water([], POOL_RADIUS);
  return [
    { sprite: art.grass(), label: "land" },
    { sprite: flattened(art.water(["left", "right"]), art.current()), label: "river" },
    { sprite: flattened(pool, art.RIPPLES), label: "flow unknown" },
    { sprite: flattened(pool, art.whirlpool()), label: "mouth" },
    { sprite: art.pit(2), label: "pit 2" },
  ];
}

export function huntLegend(): Legend {
  return [
    { sprite: art.TREASURE_CHEST, label: "treasure" },
    { sprite: flattened(art.grass(), art.GRENADE), label: "arsenal" },
    { sprite: art.LOOKING_GLASS, label: "mirror" },
    { sprite: art.WAY_OUT, label: "exit" },
  ];
}
