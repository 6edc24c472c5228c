import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT, scratchFolder } from "../../support/cli.ts";

/** A puzzle: reach 7 by adding one and doubling. `members` replace its own, from line 16 on. */
export const counting = (members = "", head = "") => `${head}
export default {
  id: "counting",
  rulesVersion: 1,
  title: "Counting",
  summary: "Reach 7.",
  seats: { min: 1, max: 1 },
  controls: { buttons: ["add", "double"].map((name) => ({ name, label: name, keys: [name[0]] })) },
  options: {},
  init: () => 0,
  step: (n, { kind, button }) => (kind === "press" ? { state: button === "add" ? n + 1 : 2 * n } : { refused: "" }),
  view: (n) => ({ panels: [], status: "You have " + n + "." }),
  outcome: (n) => (n < 7 ? null : { winners: n === 7 ? [0] : [], reason: "It is " + n + "." }),
  figures: (n) => ({ score: n }),
  ranking: () => null,
  ${members}
};`;

/** A folder with the example modules and these files, where Playfold is not installed. */
export function folderWith(files = {}) {
  const folder = scratchFolder();
  cpSync(join(ROOT, "examples/modules"), folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}
