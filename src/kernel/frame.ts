// What a game shows. Games name colours and shapes; each host decides how they look.

export const COLORS = [
  "plain",
  "gray",
  "red",
  "orange",
  "yellow",
  "lime",
  "green",
  "cyan",
  "blue",
  "purple",
  "pink",
] as const;

/** `plain` is the host's ordinary text colour. */
export type Color = (typeof COLORS)[number];

export const SHAPES = [
  "none",
  "floor",
  "block",
  "outline",
  "cursor",
  "wall",
  "disc",
  "face-up",
  "face-down",
  "face-left",
  "face-right",
] as const;

/** Shapes stay distinct where there is no colour, so never let colour alone carry a rule. */
export type Shape = (typeof SHAPES)[number];

/** A plain or grey floor is the faint ground of a board. In any other colour it is a dot to be noticed. */
export function isFaint({ shape, color }: Cell): boolean {
  return shape === "floor" && (color === "plain" || color === "gray");
}

/** One square of a grid. */
export interface Cell {
  readonly shape: Shape;
  readonly color: Color;
  /** One grapheme, drawn on top of a `block` or `cursor`, inside an `outline`, or alone on `none`. */
  readonly text?: string;
}

interface PanelBase {
  /** Unique within a frame, and the same from one frame to the next. */
  readonly name: string;
  /** Columns stand left to right in rising order. Panels of one column stack downward. */
  readonly column: number;
  readonly title?: string;
}

export interface GridPanel extends PanelBase {
  readonly kind: "grid";
  readonly width: number;
  readonly height: number;
  /** `width * height` cells, row by row from the top left. */
  readonly cells: readonly Cell[];
  /** `open` tells the player that the edge can be crossed. */
  readonly border: "solid" | "open" | "none";
  /** Names for the columns and the rows, by which a player can refer to a cell. */
  readonly rulers?: { readonly columns: readonly string[]; readonly rows: readonly string[] };
  /** Pointer inputs count cells of this grid. At most one grid in a frame has it. */
  readonly takesPointer?: boolean;
  /** Just now a press can mean only one of these cells, by index, so a host may take the nearest. */
  readonly targets?: readonly number[];
}

export interface ValuesPanel extends PanelBase {
  readonly kind: "values";
  readonly values: readonly { readonly label: string; readonly value: string }[];
}

export interface TextPanel extends PanelBase {
  readonly kind: "text";
  /** A line with `done` is an item on a checklist. */
  readonly lines: readonly {
    readonly text: string;
    readonly color?: Color;
    readonly done?: boolean;
  }[];
}

/** Room for the latest messages. A host that delivers them in its own way leaves it out. */
export interface LogPanel extends PanelBase {
  readonly kind: "log";
  /** In characters and in lines. */
  readonly width: number;
  readonly height: number;
  /** Oldest first. A game leaves them out, and `viewMatch` fills them in. */
  readonly messages?: readonly string[];
}

export type Panel = GridPanel | ValuesPanel | TextPanel | LogPanel;

export interface Frame {
  readonly panels: readonly Panel[];
  /** A sentence or two under the panels. A game that has one gives it in every frame, if only empty. */
  readonly status?: string;
}
