import { cpSync, rmSync, utimesSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { inTerminal, ROOT, scratchFolder } from "../support/cli.ts";

/** Other tests write the launcher's caches meanwhile, under temporary names. */
const isShipped = (path) => !basename(path).includes(".cache");

const CHANGES = {
  upgraded: (folder) => utimesSync(join(folder, "playfold.cjs"), 1, 1),
  removed: (folder) => rmSync(join(folder, "playfold.cjs")),
};

test.each(Object.keys(CHANGES))("a menu says so when Playfold was %s under it", async (change) => {
  const folder = scratchFolder();
  for (const name of ["playfold.cjs", "command"])
    cpSync(join(ROOT, "dist", name), join(folder, name), { recursive: true, filter: isShipped });
  const menu = inTerminal(process.execPath, [join(folder, "playfold.cjs")], { cols: 120 });
  await menu.until("Labyrinth");
  CHANGES[change](folder);
  menu.type("\r");
  expect(await menu.ended()).toBe(1);
  expect(menu.screen().trim()).toBe(
    "playfold: Playfold was upgraded or removed while it was running. Start it again",
  );
});
