// What the Make page asks of its two workers, and what they answer.
import * as v from "valibot";
import type { Size } from "../../../../common/size.ts";
import type { Note } from "../../../../words/read/notes.ts";
import type { Layout } from "../links/layout.ts";
import type { Sheet } from "../links/links.ts";
import { STORED_PUZZLES } from "../links/stored-puzzle.ts";
import { TEXT } from "../reading.ts";
import { DRAFT, type Draft } from "./draft.ts";
import type { Errands } from "./errands.ts";
import type { ListRow } from "./list-rows.ts";

/** The puzzles that a draft has led to. They are stored, so that a new release changes no sheet. */
export const MADE = v.object({
  /** A hash of the words and settings that decide the grids. */
  recipe: TEXT,
  puzzles: v.optional(STORED_PUZZLES, []),
  notes: v.fallback(v.array(v.object({ source: v.optional(v.string()), message: v.string() })), []),
});

export type Made = v.InferOutput<typeof MADE>;

/** A draft with its puzzles, kept for when it has been replaced by mistake. */
export const EARLIER = v.object({ draft: v.optional(DRAFT), made: v.optional(MADE) });

export interface ListTableData {
  readonly rows: readonly ListRow[];
  /** Of a very long list, only the first rows and the guesses are listed. */
  readonly wordsNotListed: number;
  readonly hasSavedGrids: boolean;
  /** Those that belong to no row. */
  readonly notes: readonly Note[];
}

/** In points. */
export interface PagePicture extends Size {
  readonly svg: Blob;
}

export type TextFormat = "text" | "json" | "ipuz" | "svg";

export type SheetOrder =
  | { readonly kind: "make"; readonly draft: Draft; readonly last: Made }
  | { readonly kind: "draw"; readonly sheet: Sheet }
  | { readonly kind: "write"; readonly sheet: Sheet; readonly format: TextFormat };

export interface SheetNews {
  /** One for each of the draft's lists, or none if that could not be read. */
  readonly tables?: readonly (ListTableData | undefined)[];
  readonly progress?: string;
}

export interface SheetResults {
  readonly make: { readonly made: Made; readonly layout: Layout; readonly notes: readonly Note[] };
  readonly draw: { readonly pages: readonly PagePicture[]; readonly notes: readonly Note[] };
  readonly write: string;
}

export interface PdfOrder {
  readonly sheet: Sheet;
  readonly font: File | undefined;
}

export interface Workers {
  readonly sheets: Errands<SheetOrder, SheetNews, SheetResults[keyof SheetResults]>;
  readonly pdf: Errands<PdfOrder, never, Uint8Array<ArrayBuffer>>;
}

export function askSheetWorker<Order extends SheetOrder>(
  { sheets }: Workers,
  order: Order,
  signal: AbortSignal,
  hear?: (news: SheetNews) => void,
): Promise<SheetResults[Order["kind"]]> {
  return sheets.run(order, signal, hear) as Promise<SheetResults[Order["kind"]]>;
}
