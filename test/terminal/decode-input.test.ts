import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeInput, decodeLeftover } from "../../src/hosts/terminal/device/decode-input.ts";

const brief = (event) =>
  event.kind === "key" ? [event.key, event.action].join(" ").replace(" press", "") : event;
const decoded = (input) => decodeInput(input.replaceAll("␛", "\x1b")).events.map(brief);

const CASES = [
  ["␛[A␛OB␛[C␛OD", ["up", "down", "right", "left"]],
  ["wW?ф \r\t\x7f", ["w", "w", "?", "ф", "space", "enter", "tab", "backspace"]],
  ["\x03\x1a␛x", ["ctrl+c", "ctrl+z", "alt+x"]],
  ["␛␛[A", ["escape", "up"]],
  ["␛[3~␛[1;5C␛[1;2A", ["delete", "ctrl+right", "up"]],
  ["␛[15~␛OP␛[[A␛[200~␛[<64;1;1M␛[>1;2cz", ["z"]],
  ["␛[1;1:3D␛[1;129D␛[97;1:2u", ["left release", "left", "a repeat"]],
  ["␛[97;65u␛[97:65;2u␛[47:63;2u", ["a", "a", "?"]],
  ["␛[1092::97u␛[1092:1060:97;2u␛[113::97u", ["a", "a", "q"]],
  ["␛[99;5u␛[1089::99;5u␛[122;69u␛[27u", ["ctrl+c", "ctrl+c", "ctrl+z", "escape"]],
  ["␛[57417u␛[57414u␛[57400;129u␛[57442;5u␛[57441;2u", ["left", "enter", "1", "shift"]],
  ["␛[?62;22c␛[?15u", [{ kind: "device-attributes" }, { kind: "keyboard-flags", flags: 15 }]],
  ["␛[O", [{ kind: "focus", focused: false }]],
  ["␛]11;rgb:ffff/fafa/f0f0␛\\", [{ kind: "background", light: true }]],
  ["␛]11;rgb:00/2b/36\x07", [{ kind: "background", light: false }]],
];

test.each(CASES)("decodes %j", (input, expected) => {
  expect(decoded(input)).toEqual(expected);
});

test("it does not matter where the stream is cut", () => {
  const streams = fc.array(
    fc.constantFrom(...CASES.map(([input]) => input.replaceAll("␛", "\x1b"))),
  );
  const property = fc.property(streams, fc.integer({ min: 1, max: 7 }), (parts, size) => {
    const stream = parts.join("");
    const events = [];
    let rest = "";
    for (let start = 0; start < stream.length; start += size) {
      const result = decodeInput(rest + stream.slice(start, start + size));
      events.push(...result.events);
      rest = result.rest;
    }
    expect(events).toEqual(decodeInput(stream).events);
  });
  fc.assert(property);
});

test("Esc alone waits, and then is the Esc key", () => {
  const { events, rest } = decodeInput("\x1b");
  expect([events, decodeLeftover(rest).map(brief)]).toEqual([[], ["escape"]]);
});

test("noise neither throws nor piles up", () => {
  const noise = fc.string({ unit: fc.constantFrom(..."\x1b[]O;:?19u~\x07é"), maxLength: 400 });
  fc.assert(fc.property(noise, (input) => decodeInput(`\x1b[${input}`).rest.length < 200));
  expect(decodeInput("\x1b[99999999999u").events).toEqual([]);
});
