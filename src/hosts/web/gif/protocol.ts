// What the page and the worker that makes a GIF say to each other.
import type { GifWishes } from "../../../gif/wishes.ts";
import type { Replay } from "../../../kernel/replay.ts";

export interface GifOrder {
  readonly replay: Replay;
  readonly wishes: GifWishes;
}

/** The worker tells its progress, and then one of the others. */
export type GifNews =
  | { readonly kind: "progress"; readonly share: number }
  | { readonly kind: "done"; readonly bytes: Uint8Array<ArrayBuffer>; readonly description: string }
  | { readonly kind: "failed"; readonly message: string };
