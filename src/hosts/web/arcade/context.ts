// What the arcade's pages are given, and what they can open.

import type { Playback } from "../../../arcade/playback.ts";
import type { Storage } from "../../../arcade/storage.ts";
import type { GridPanel } from "../../../kernel/frame.ts";
import type { Game } from "../../../kernel/game.ts";
import type { ListedGame, Registry } from "../../../kernel/registry.ts";
import type { Start } from "../matches.ts";

/** What the arcade gets from the page that holds it. */
export interface ArcadeContext {
  readonly registry: Registry;
  /** Example cartridges. Their ids serve only as addresses. */
  readonly examples: readonly ListedGame[];
  readonly storage: Storage;
  /** The pictures for the cards, by a game's id. */
  loadCovers(): Promise<Readonly<Record<string, GridPanel>>>;
  /** Throws a UserError. */
  loadCartridge(source: string, name: string): Promise<Game>;
}

/** A cartridge or a replay, as its text. */
export interface OpenedFile {
  readonly name: string;
  readonly text: string;
}

/** What cannot be told from an address, since it comes from a file, a form or storage. */
export type Opened = { readonly game: Game } | Start | { readonly playback: Playback };

export interface PageProps {
  readonly context: ArcadeContext;
  open(opened: Opened): void;
  /** Throws a UserError or a ReplayMismatch. */
  openFile(file: OpenedFile, signal: AbortSignal): Promise<void>;
}
