// Help on one name, for every REPL.
import { type Edition, existsIn, NEWEST_EDITION } from "../editions.ts";
import { type Description, nameOf, type Section } from "./entry.ts";
import { KEYWORD_SECTION } from "./keywords.ts";
import { SECTIONS } from "./sections.ts";

export const MANUAL: readonly Section<Description>[] = [KEYWORD_SECTION, ...SECTIONS];

/** The keywords and the library's names that the edition has. */
export function descriptionsIn(edition: Edition): Description[] {
  return MANUAL.flatMap(({ entries }) => entries).filter((entry) => existsIn(edition, entry));
}

export function describeName(name: string, edition: Edition): Description | undefined {
  return descriptionsIn(edition).find((entry) => nameOf(entry) === name);
}

/** For a keyword or a library name that not every edition has. */
export function editionThatAdded(name: string): Edition | undefined {
  return describeName(name, NEWEST_EDITION)?.since;
}

/** What the example does, such as `prints "hi" and gives 3`. */
function outcomeOf({ gives, prints, input }: Description): string {
  if (gives === undefined) return "is an error";
  const printing = prints === undefined ? "" : `prints ${JSON.stringify(prints)} and `;
  return `${printing}gives ${gives}${input === undefined ? "" : ` for the input ${input}`}`;
}

export function helpOn(name: string, edition: Edition): string | undefined {
  const entry = describeName(name, edition);
  return (
    entry &&
    `${entry.usage}\n${entry.summary.replaceAll("`", "")}\nExample: ${entry.example}  ${outcomeOf(entry)}`
  );
}
