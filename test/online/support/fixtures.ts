import { readFileSync } from "node:fs";
import { join } from "node:path";

export const FIXTURES = join(import.meta.dirname, "../../fixtures/online");

export const fixture = (name) => readFileSync(join(FIXTURES, name), "utf8");
