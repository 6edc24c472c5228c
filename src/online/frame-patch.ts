// A frame as its difference from the last that the same connection was sent. A patch depends on
// nothing but the content of those frames, so it tells no more than they do.
import * as v from "valibot";
import { checkShape } from "../common/checked-data.ts";
import { UserError } from "../common/user-error.ts";
import type { Cell, Frame, Layer, Panel, Sprite } from "../kernel/frame.ts";
import { CELL, PANEL_HEAD, SPRITE } from "../kernel/shapes.ts";

/** Both ends then forget them all, and start afresh. */
const MOST_KINDS_OF_CELL = 4096;

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const FRAME_PATCH = v.object({
  /** It builds on nothing. */
  isFresh: v.optional(v.boolean()),
  sprites: v.optional(v.array(SPRITE)),
  /** More kinds of cell, which are numbered on from those before. They name their sprites by id. */
  kinds: v.optional(v.array(v.string())),
  panels: v.array(
    v.object({
      /** All of the panel but its cells, unless that is as before. */
      head: v.optional(PANEL_HEAD),
      /** The index of each cell that has changed, followed by its kind. */
      cells: v.optional(v.array(index)),
    }),
  ),
  status: v.optional(v.string()),
});

export type FramePatch = v.InferOutput<typeof FRAME_PATCH>;
type PanelPatch = FramePatch["panels"][number];

interface SentPanel {
  readonly head: string;
  readonly kinds: readonly number[];
}

/** Connections to the same game have been sent much the same texts, so they share one copy of each. */
const SHARED = { texts: new Map<string, string>(), mostTexts: 20_000, mostCharacters: 1000 };

function shared(text: string): string {
  const { texts, mostTexts, mostCharacters } = SHARED;
  const known = text.length > mostCharacters ? text : texts.get(text);
  if (known !== undefined) return known;
  if (texts.size >= mostTexts) texts.clear();
  texts.set(text, text);
  return text;
}

/** The index of each cell that differs, followed by its kind. */
function changesBetween(last: readonly number[] | undefined, now: readonly number[]): number[] {
  const changes: number[] = [];
  for (const [cell, kind] of now.entries()) if (kind !== last?.[cell]) changes.push(cell, kind);
  return changes;
}

/** A server has one for each connection, and most of those are idle, so it keeps only plain lists. */
export class FrameEncoder {
  /** The JSON of each kind of cell that the other end has, by its number. */
  #kinds: readonly string[] = [];
  #spriteIds: readonly string[] = [];
  #panels: readonly SentPanel[] = [];
  #status: string | undefined;

  /** Undefined if the frame looks as the last did. */
  patchTo(frame: Frame): FramePatch | undefined {
    const isFresh = this.#kinds.length > MOST_KINDS_OF_CELL;
    if (isFresh) {
      this.#kinds = [];
      this.#spriteIds = [];
    }
    const before = isFresh ? [] : this.#panels;
    const sprites: Sprite[] = [];
    const kinds: string[] = [];
    const kindOf = this.#numbering(sprites, kinds);
    const panels: PanelPatch[] = [];
    this.#panels = frame.panels.map((panel, at): SentPanel => {
      const { cells = [], ...head } = panel as Panel & { cells?: readonly Cell[] };
      const last = before[at];
      const now = { head: shared(JSON.stringify(head)), kinds: cells.map(kindOf) };
      const changes = changesBetween(last?.kinds, now.kinds);
      const patch: PanelPatch = {};
      if (now.head !== last?.head) patch.head = head as PanelPatch["head"];
      if (changes.length > 0) patch.cells = changes;
      panels.push(patch);
      return now;
    });
    if (kinds.length > 0) this.#kinds = this.#kinds.concat(kinds);
    if (sprites.length > 0) this.#spriteIds = this.#spriteIds.concat(sprites.map(({ id }) => id));
    const isSame =
      panels.length === before.length &&
      frame.status === this.#status &&
      panels.every(({ head, cells }) => !head && !cells);
    this.#status = frame.status && shared(frame.status);
    if (isSame) return undefined;
    const patch: FramePatch = { panels, status: frame.status };
    if (isFresh) patch.isFresh = true;
    if (sprites.length > 0) patch.sprites = sprites as FramePatch["sprites"];
    if (kinds.length > 0) patch.kinds = kinds;
    return patch;
  }

  /** Gives the function that numbers cells. It adds what the other end does not have yet to the two lists. */
  #numbering(newSprites: Sprite[], newKinds: string[]): (cell: Cell) => number {
    const spriteIds = new Set(this.#spriteIds);
    const withSpriteId = (layer: Layer): object => {
      const { sprite } = layer;
      if (!sprite) return layer;
      if (!spriteIds.has(sprite.id)) newSprites.push(sprite);
      spriteIds.add(sprite.id);
      return { ...layer, sprite: sprite.id };
    };
    const byJson = new Map(this.#kinds.map((json, kind) => [json, kind]));
    // A frame has the same few objects in most of its cells.
    const byObject = new Map<Cell, number>();
    return (cell) => {
      const known = byObject.get(cell);
      if (known !== undefined) return known;
      const { layers } = cell;
      const json = JSON.stringify(layers ? { ...cell, layers: layers.map(withSpriteId) } : cell);
      if (!byJson.has(json)) {
        newKinds.push(shared(json));
        byJson.set(json, byJson.size);
      }
      const kind = byJson.get(json) as number;
      byObject.set(cell, kind);
      return kind;
    };
  }
}

export class FrameDecoder {
  #kinds: Cell[] = [];
  readonly #sprites = new Map<string, Sprite>();
  #panels: readonly Panel[] = [];

  /** Throws for a patch that does not fit. */
  apply({ isFresh, sprites = [], kinds = [], panels, status }: FramePatch): Frame {
    if (isFresh) {
      this.#kinds = [];
      this.#sprites.clear();
    }
    for (const sprite of sprites) this.#sprites.set(sprite.id, sprite);
    for (const json of kinds) this.#kinds.push(this.#readCell(json));
    this.#panels = panels.map((patch, at) => this.#patched(this.#panels[at], patch));
    return { panels: this.#panels, status };
  }

  #readCell(json: string): Cell {
    const cell = JSON.parse(json, (key, value) =>
      key === "sprite" ? this.#sprites.get(value) : value,
    );
    checkShape(CELL, cell);
    return cell;
  }

  #patched(last: Panel | undefined, { head, cells: changes = [] }: PanelPatch): Panel {
    const panel = (head ?? last) as Panel | undefined;
    if (!panel) throw new UserError("a panel has no head");
    if (panel.kind !== "grid" || (!head && changes.length === 0)) return panel;
    const size = panel.width * panel.height;
    const cells: (Cell | undefined)[] = last?.kind === "grid" ? last.cells.slice(0, size) : [];
    for (let at = 0; at < changes.length; at += 2) {
      const [cell = 0, kind = 0] = [changes[at], changes[at + 1]];
      if (cell < size) cells[cell] = this.#kinds[kind];
    }
    if (cells.length < size || cells.includes(undefined))
      throw new UserError("a grid lacks some cells");
    return { ...panel, cells: cells as Cell[] };
  }
}
