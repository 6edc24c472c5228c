// Other people's files, whose licences keep them outside the project.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";

const BESIDE_PROJECT = join(import.meta.dirname, "../../../shared");

export const SHARED_FOLDER = resolve(process.env.PLAYFOLD_SHARED || BESIDE_PROJECT);

/**
 * For `skipIf`. A folder that is there, or that the variable names, must have all that tests read.
 * `skipped-report.ts` lists what was skipped, and finds it by `NEEDS_SHARED` in the name.
 */
export const LACKS_SHARED = !process.env.PLAYFOLD_SHARED && !existsSync(SHARED_FOLDER);

export const NEEDS_SHARED = "[needs ../shared]";

export const sharedPath = (...path) => join(SHARED_FOLDER, ...path);
