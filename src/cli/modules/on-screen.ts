// Showing a scene in which a user's JavaScript runs.
import { Console } from "node:console";
import { Writable } from "node:stream";
import type { Appearance } from "../../hosts/terminal/device/appearance.ts";
import { runScenes } from "../../hosts/terminal/run-scenes.ts";
import type { Scene } from "../../hosts/terminal/scene.ts";
import { supervisedScene } from "../../hosts/terminal/supervised-scene.ts";
import { report } from "../failure.ts";
import { watchdog } from "./watchdog.ts";

const MOST_LOGS_HELD = 100;

/** What the code logs would spoil the screen, so the last of it is shown when the shell's is back. */
function holdConsole(): void {
  if (!process.stderr.isTTY) return;
  const held: string[] = [];
  const write = (chunk: Buffer, _: string, done: () => void): void => {
    if (held.push(String(chunk).trimEnd()) > MOST_LOGS_HELD) held.shift();
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
  process.prependListener("exit", () => held.forEach(report));
}

/** `runScenes`, which throws the code's error once the terminal is as it was. */
export async function runWithModules(
  scene: Scene,
  appearance: Appearance,
  names: readonly string[],
): Promise<void> {
  const errors: unknown[] = [];
  holdConsole();
  await runScenes(
    supervisedScene(scene, (error) => errors.push(error), watchdog(names)),
    appearance,
  );
  if (errors.length > 0) throw errors[0];
}
