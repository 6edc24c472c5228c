// The names that an environment has before a program defines any: its host's, and then the library's.
import { type Edition, existsIn } from "../editions.ts";
import type { Builtins } from "../machine/globals.ts";
import { KEYWORD_EDITIONS } from "../values/keywords.ts";
import type { Primitive } from "../values/values.ts";
import type { Library } from "./library.ts";

export function builtinsOf(
  functions: ReadonlyMap<string, Primitive>,
  library: Library,
  describeNewer: (since: Edition) => string,
): Builtins {
  const addedIn = (name: string): Edition | undefined =>
    functions.get(name)?.since ?? library.entryFor(name)?.since ?? KEYWORD_EDITIONS.get(name);
  return {
    get(name, edition) {
      const primitive = functions.get(name);
      return primitive && existsIn(edition, primitive) ? primitive : library.get(name, edition);
    },
    names(edition) {
      const primitives = [...functions.values()].filter((each) => existsIn(edition, each));
      return [...primitives.map(({ name }) => name), ...library.names(edition)];
    },
    differsByEdition: (name) =>
      addedIn(name) !== undefined || library.entryFor(name)?.revised !== undefined,
    describeNewer(name, edition) {
      const since = addedIn(name);
      return since !== undefined && since > edition ? describeNewer(since) : undefined;
    },
  };
}
