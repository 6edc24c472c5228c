import fc from "fast-check";
import { expect, test } from "vitest";
import { linesOf } from "../../src/hosts/terminal/device/input-lines.ts";

async function collect(chunks, longest = 100) {
  const lines = [];
  for await (const line of linesOf(chunks, longest)) lines.push(line);
  return lines;
}

test.each(["utf8", "utf16le"])("lines in %s do not depend on where chunks end", (encoding) => {
  const bytes = Buffer.from("\ufeffé😀\r\n\r\nb\rc\n\nlast", encoding);
  const cuts = fc.uniqueArray(fc.integer({ min: 3, max: bytes.length }));
  return fc.assert(
    fc.asyncProperty(cuts, async (unsorted) => {
      const starts = [0, ...unsorted.sort((a, b) => a - b)];
      const chunks = starts.map((start, index) => bytes.subarray(start, starts[index + 1]));
      expect(await collect(chunks)).toEqual(["é😀", "", "b", "c", "", "last"]);
    }),
  );
});

test("a line without end is refused", async () => {
  function* endless() {
    while (true) yield Buffer.from("yyy");
  }
  await expect(collect(endless())).rejects.toThrow("at most 100 characters");
});
