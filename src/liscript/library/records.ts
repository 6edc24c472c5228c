import { RecordValue, type Value } from "../values/values.ts";
import type { Section } from "./entry.ts";

const isRecord = (value: Value | undefined): boolean => value instanceof RecordValue;

export const RECORDS: Section = {
  title: "Records",
  note: "A record has named fields and never changes. `hero.lives` reads a field, and so does `(car heroes).lives`.",
  entries: [
    {
      usage: "(record name value ...)",
      since: 2,
      summary: "The record with those fields. The names are not evaluated.",
      example: "(def hero (record lives 3 gold 0)) hero.lives",
      gives: "3",
      macro: "(operands...) %record operands...",
      seesCode: true,
    },
    {
      usage: "(with record name value ...)",
      since: 2,
      summary: "A copy of the record in which those fields have new values.",
      example: "(def at (record x 1 y 2)) (with at x at.y y at.x)",
      gives: "(record x 2 y 1)",
      macro: "(operands...) %with operands...",
      seesCode: true,
    },
    {
      usage: "(record? x)",
      since: 2,
      summary: "Whether it is a record.",
      example: "(record? (dict 'x 1))",
      gives: "false",
      primitive: { min: 1, shortcut: isRecord, run: ([value]) => isRecord(value) },
    },
  ],
};
