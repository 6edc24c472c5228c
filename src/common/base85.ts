// Bytes as text for an exported page: five characters for four bytes, where base 64 takes 5⅓.

/** Printable ASCII from "(" on, without the two that JSON inside a script element must escape. */
const DIGITS = Array.from({ length: 87 }, (_, index) => String.fromCharCode(40 + index))
  .join("")
  .replace(/[<\\]/g, "");
const BASE = DIGITS.length;

/** As in Ascii85, a last group of fewer than four bytes takes one digit more than it has bytes. */
export function toBase85(bytes: Uint8Array): string {
  let text = "";
  for (let start = 0; start < bytes.length; start += 4) {
    let group = 0;
    for (let index = 0; index < 4; index++) group = group * 256 + (bytes[start + index] ?? 0);
    const digits = [4, 3, 2, 1, 0].map((power) => DIGITS[Math.floor(group / BASE ** power) % BASE]);
    text += digits.slice(0, bytes.length - start + 1).join("");
  }
  return text;
}

export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const groups = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let start = 0; start < text.length; start += 5) {
    let group = 0;
    // The highest digit stands in for those that were left out, which keeps the bytes before them.
    for (const digit of text.slice(start, start + 5).padEnd(5, DIGITS.at(-1)))
      group = group * BASE + DIGITS.indexOf(digit);
    groups.setUint32((start / 5) * 4, group);
  }
  return new Uint8Array(groups.buffer, 0, Math.floor((text.length * 4) / 5));
}
