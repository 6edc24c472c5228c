import { expect, test } from "vitest";
import { parseSettingsJson } from "../../src/cli/settings/settings-json.ts";

test.each([
  ['{"irc": {"nick": "a"},\n"irc": {"nick": "b"}}', 'line 2: "irc" is given twice'],
  ['{"irc": [{}, {"nick": "a", /* or */ "nick": "b",}]}', 'line 1: "nick" is given twice'],
  ['{"color": 16,\r\r"Color": 256}', 'line 3: "Color" is given twice'],
])("a name that is repeated is refused: %j", (text, message) => {
  expect(() => parseSettingsJson(text)).toThrow(message);
});

test("different objects may have the same names", () => {
  const value = { irc: [{ name: "a" }, { name: "b" }], name: { name: "c" } };
  expect(parseSettingsJson(JSON.stringify(value))).toEqual(value);
});
