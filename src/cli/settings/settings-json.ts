// The JSON of settings.json and of the bot's configuration.
import { visit } from "jsonc-parser";
import { faultAt, parseTypedJson, refusingDeepNesting } from "../../common/typed-json.ts";
import { UserError } from "../../common/user-error.ts";

/** A parser keeps only the last. Letter case does not count, since it does not in the settings. */
function refuseRepeatedNames(text: string): void {
  const openObjects: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void openObjects.push(new Set()),
    onObjectEnd: () => void openObjects.pop(),
    onObjectProperty(name, offset) {
      const names = openObjects.at(-1) as Set<string>;
      if (names.has(name.toLowerCase())) throw faultAt(text, offset, `"${name}" is given twice`);
      names.add(name.toLowerCase());
    },
  });
}

/** An empty text is an empty object. Throws a UserError that names the line. */
export function parseSettingsJson(text: string): unknown {
  return refusingDeepNesting(() => {
    const value = parseTypedJson(text);
    refuseRepeatedNames(text);
    if (Array.isArray(value)) throw new UserError("the settings must stand between { and }");
    return value ?? {};
  });
}
