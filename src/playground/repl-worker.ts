// The worker in which the workbench's REPL evaluates.
import { freshSeed, SYSTEM_CLOCK } from "../hosts/embed/platform.ts";
import { Engine } from "../hosts/web/workbench/repl/engine.ts";
import type { Opening, Request, Update } from "../hosts/web/workbench/repl/protocol.ts";

function send(update: Update): void {
  const transfer = update.screen?.pictures.map(({ pixels }) => pixels.data.buffer) ?? [];
  postMessage(update, { transfer });
}

function open({ data: { seed } }: MessageEvent<Opening>): void {
  const engine = new Engine({ clock: SYSTEM_CLOCK, newSeed: () => seed ?? freshSeed() }, send);
  addEventListener("message", ({ data }: MessageEvent<Request>) => engine.handle(data));
}

addEventListener("message", open, { once: true });
