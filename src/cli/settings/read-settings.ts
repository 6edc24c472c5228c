// The settings file is typed by hand, so comments, trailing commas and any letter case are fine.

import * as v from "valibot";
import { checkShape } from "../../common/checked-data.ts";
import { refusingDeepNesting } from "../../common/typed-json.ts";
import { blaming } from "../../common/user-error.ts";
import { APPEARANCE_CHOICES } from "../../hosts/terminal/device/appearance.ts";
import { keyNamed, NAMED_KEYS } from "../../kernel/keys.ts";
import { readTextFile } from "../../store/text-file.ts";
import type { Settings } from "./settings.ts";
import { parseSettingsJson } from "./settings-json.ts";

const word = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.toLowerCase());

const key = v.pipe(
  word,
  v.check(
    (name) => keyNamed(name) !== null,
    ({ input }) => `"${input}" is not a key; give one character, or ${NAMED_KEYS.join(", ")}`,
  ),
  v.transform((name) => keyNamed(name) ?? name),
);

const keyList = v.pipe(
  v.unknown(),
  v.transform((keys) => (Array.isArray(keys) ? keys : [keys])),
  v.array(key),
);

const SETTINGS = v.partial(
  v.strictObject({
    version: v.pipe(word, v.literal("1", "this Playfold reads only version 1")),
    color: v.pipe(word, v.picklist(APPEARANCE_CHOICES.color)),
    background: v.pipe(word, v.picklist(APPEARANCE_CHOICES.background)),
    palette: v.pipe(word, v.picklist(APPEARANCE_CHOICES.palette)),
    ascii: v.boolean(),
    keys: v.record(v.string(), v.record(v.string(), keyList)),
  }),
);

function withLowerCaseNames(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [name.toLowerCase(), withLowerCaseNames(inner)]),
  );
}

function parseSettings(text: string): Settings {
  return checkShape(SETTINGS, withLowerCaseNames(parseSettingsJson(text)));
}

export async function readSettings(path: string): Promise<Settings> {
  const text = await readTextFile(path, { maxMegabytes: 1 });
  return blaming(path, () => refusingDeepNesting(() => parseSettings(text)));
}
