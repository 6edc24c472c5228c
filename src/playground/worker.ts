// The workbench's worker, in which Liscript is evaluated.
import { freshSeed, SYSTEM_CLOCK } from "../hosts/embed/platform.ts";
import { Engine } from "../hosts/web/workbench/repl/engine.ts";
import type { Request } from "../hosts/web/workbench/repl/protocol.ts";

const engine = new Engine({ clock: SYSTEM_CLOCK, newSeed: freshSeed }, (update) => {
  const transfer = update.screen?.pictures.map(({ pixels }) => pixels.data.buffer) ?? [];
  postMessage(update, { transfer });
});

addEventListener("message", ({ data }: MessageEvent<Request>) => engine.handle(data));
