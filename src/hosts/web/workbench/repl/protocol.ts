// What the page and the worker say to each other.
import type { Edition, Source } from "../../../../liscript/tooling.ts";

export type Request =
  /** `edition` is that of the file which the source is, or is part of. An entry in the REPL has none. */
  | {
      readonly kind: "evaluate";
      readonly tab: number;
      readonly source: Source;
      readonly edition?: Edition;
    }
  | { readonly kind: "answer"; readonly tab: number; readonly line: string }
  | { readonly kind: "stop"; readonly tab: number }
  | { readonly kind: "click" | "close"; readonly id: number }
  | { readonly kind: "select"; readonly id: number; readonly index: number }
  /** The page has shown the last update. The worker sends no other until then, so none queue up. */
  | { readonly kind: "shown" };

export type Activity = "idle" | "running" | "reading";

/** A stretch of a tab's transcript. */
export interface Piece {
  readonly kind: "entry" | "output" | "value" | "warning" | "error" | "note";
  readonly text: string;
}

export interface Update {
  readonly tabs: readonly { id: number; activity: Activity; pieces: readonly Piece[] }[];
  /** How many requests other than `shown` it reflects. */
  readonly handled: number;
  /** The program's own globals, if they may have changed. */
  readonly names: readonly string[] | undefined;
  readonly screen: ScreenUpdate | undefined;
}

export interface ScreenUpdate {
  readonly windows: readonly WindowView[];
  /** The images on show. */
  readonly imageIds: readonly number[];
  /** Those of them that are new or have changed. */
  readonly pictures: readonly { id: number; pixels: ImageData }[];
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface WindowView {
  readonly id: number;
  readonly title: string;
  readonly size: Size | undefined;
  readonly content: View;
}

export type View = { readonly id: number } & (
  | { readonly kind: "panel"; readonly columns: number | undefined; readonly children: View[] }
  | {
      readonly kind: "label";
      readonly text: string;
      readonly align: "left" | "center" | "right";
      readonly font: string | undefined;
      readonly color: string | undefined;
      readonly imageId: number | undefined;
    }
  | {
      readonly kind: "button";
      readonly text: string;
      readonly isEnabled: boolean;
      readonly size: Size | undefined;
    }
  | { readonly kind: "choice"; readonly items: readonly string[]; readonly selected: number }
  | { readonly kind: "omitted" }
);
