import { BASICS } from "./basics.ts";
import { DICTS, VECTORS } from "./collections.ts";
import type { Section } from "./entry.ts";
import { GRAPHICS } from "./graphics.ts";
import { HIGHER_ORDER } from "./higher-order.ts";
import { LIST_TOOLS } from "./list-tools.ts";
import { LISTS } from "./lists.ts";
import { MATHEMATICS } from "./mathematics.ts";
import { PREDICATES } from "./predicates.ts";
import { RECORDS } from "./records.ts";
import { SORTING } from "./sorting.ts";
import { STRINGS } from "./strings.ts";

export const SECTIONS: readonly Section[] = [
  BASICS,
  PREDICATES,
  MATHEMATICS,
  LISTS,
  HIGHER_ORDER,
  LIST_TOOLS,
  SORTING,
  STRINGS,
  RECORDS,
  VECTORS,
  DICTS,
  GRAPHICS,
];
