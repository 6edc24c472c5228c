// Wires the arcade to the games that ship and to the browser's storage.

import type { JSX } from "preact";
import { REGISTRY } from "../catalog.ts";
import { Arcade } from "../hosts/web/arcade/arcade.tsx";
import type { ArcadeContext, Served } from "../hosts/web/arcade/context.ts";
import { hasServer } from "../hosts/web/online/has-server.ts";
import type { Game } from "../kernel/game.ts";
import type { ListedGame } from "../kernel/registry.ts";
import { StorageTrouble, storage } from "./local-storage.tsx";

async function loadCartridge(source: string, name: string): Promise<Game> {
  return (await import("../cartridge/cartridge.ts")).loadCartridge(source, name);
}

function example(name: string, title: string, summary: string): ListedGame {
  const id = `${name}.liscript`;
  const load = async (): Promise<Game> =>
    loadCartridge((await import("playfold:examples")).default[name] ?? "", id);
  return { id, title, summary, load };
}

async function loadServed(): Promise<Served> {
  const [{ fetchServed }, examples] = await Promise.all([
    import("../hosts/web/online/served.ts"),
    import("playfold:examples"),
  ]);
  // A server offers Liar's Dice as "dice", which in the workbench is another example.
  return fetchServed(CONTEXT, { ...examples.default, dice: examples.default["liars-dice"] ?? "" });
}

const CONTEXT: ArcadeContext = {
  registry: REGISTRY,
  examples: [
    example("starter", "Catch", "The game to start from, in 30 lines."),
    example("snake", "Small Snake", "Lists, and a queue of turns."),
    example("tetris", "Small Tetris", "Turning, clearing and a ghost, with nothing ever changed."),
    example("nim", "Nim", "For two, who type their moves."),
  ],
  loadCovers: async () => (await import("playfold:covers")).default,
  storage,
  loadCartridge,
  loadServed: hasServer() ? loadServed : undefined,
};

export function ArcadeSection({ path }: { readonly path: readonly string[] }): JSX.Element {
  return (
    <>
      <StorageTrouble />
      <Arcade context={CONTEXT} path={path} />
    </>
  );
}
