// The cartridge in the editor, loaded anew after each pause in typing.
import { useEffect, useState } from "preact/hooks";
import { type Cartridge, loadCartridge } from "../../../../cartridge/cartridge.ts";
import { UserError } from "../../../../common/user-error.ts";
import { isUnclosed, tokensOf } from "../../../../liscript/tooling.ts";
import { PAUSE_IN_TYPING } from "../editor/editor.tsx";
import type { Document } from "../files/documents.ts";

const NEEDED_NAMES = ["title", "width", "height", "init", "view"];
/** One may be missing, so that a misspelt name is reported rather than taken for a program. */
const ENOUGH_NAMES = 4;
/** A program with windows may well have a title, a width and a height of its own. */
const WINDOW_MAKER = /^(new-window|"?javax\.swing\.JFrame"?)$/;
const MILLISECONDS_BETWEEN_LOOKS = 1000;

export function looksLikeCartridge(text: string): boolean {
  const names = new Set(Array.from(tokensOf(text), (token) => token.text));
  const opensWindows = [...names].some((name) => WINDOW_MAKER.test(name));
  if (opensWindows || !(names.has("view") || names.has("init"))) return false;
  return NEEDED_NAMES.filter((name) => names.has(name)).length >= ENOUGH_NAMES;
}

export interface LiveCartridge {
  readonly isCartridge: boolean;
  /** The last version that loaded. */
  readonly game?: Cartridge | undefined;
  readonly error?: string | undefined;
  readonly warnings: readonly string[];
}

type Loaded = Omit<LiveCartridge, "warnings"> & { readonly document: Document };

export function fileOf({ name }: Document): string {
  return `${name}.liscript`;
}

function reloaded(document: Document, earlier: Loaded | undefined): Loaded {
  const last = earlier?.document === document ? earlier : undefined;
  // A string or a comment that is being typed hides the names after it.
  const isHalfTyped = last?.isCartridge && [...tokensOf(document.text)].some(isUnclosed);
  const isCartridge = isHalfTyped || looksLikeCartridge(document.text);
  if (!isCartridge || document.isHeld) return { document, isCartridge };
  try {
    return { document, isCartridge, game: loadCartridge(document.text, fileOf(document)) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { document, isCartridge, game: last?.game, error: error.message };
  }
}

export function useLiveCartridge(document: Document): LiveCartridge {
  const [loaded, setLoaded] = useState<Loaded>();
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const current = loaded?.document === document ? loaded : undefined;
  const game = current?.game;

  useEffect(() => {
    const reload = (): void => setLoaded((earlier) => reloaded(document, earlier));
    const timer = setTimeout(reload, current ? PAUSE_IN_TYPING : 0);
    return () => clearTimeout(timer);
  }, [document, document.text, document.name, document.isHeld]);

  // Warnings gather as the game is played.
  useEffect(() => {
    const look = (): void => setWarnings(game?.warnings() ?? []);
    look();
    const timer = game && setInterval(look, MILLISECONDS_BETWEEN_LOOKS);
    return () => clearInterval(timer);
  }, [game]);

  return { isCartridge: false, ...current, warnings };
}
