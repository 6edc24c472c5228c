// A book as a printer would see it: rendered by poppler, and measured in inches.
import { execFileSync } from "node:child_process";
import { expect } from "vitest";

const DOTS_PER_INCH = 48;

export const poppler = (program, input, ...args) =>
  execFileSync(program, [...args, "-", ...(program === "pdftotext" ? ["-"] : [])], {
    input,
    maxBuffer: 2 ** 29,
  });

function marginsOf(pixels, width, height) {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let index = 0; index < pixels.length; index++) {
    if (pixels[index] === 255) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = y;
  }
  const dots = { width, height, left, top, right: width - 1 - right, bottom: height - 1 - bottom };
  return Object.fromEntries(Object.entries(dots).map(([name, n]) => [name, n / DOTS_PER_INCH]));
}

/** Each page's size, and how far its ink is from each edge. */
function renderedPages(pdf) {
  const images = poppler("pdftoppm", pdf, "-gray", "-r", `${DOTS_PER_INCH}`);
  const pages = [];
  for (let at = 0; at < images.length; ) {
    const [header, ...sides] = /^P5\n(\d+) (\d+)\n255\n/.exec(
      images.toString("latin1", at, at + 30),
    );
    const [width, height] = sides.map(Number);
    const start = at + header.length;
    at = start + width * height;
    pages.push(marginsOf(images.subarray(start, at), width, height));
  }
  return pages;
}

/** Checks what KDP asks of any book, and gives its pages. */
export function expectPrintable(pdf, [width, height], gutter) {
  const pages = renderedPages(pdf);
  expect(pages.length).toBeGreaterThanOrEqual(24);
  expect(pages.length % 2).toBe(0);
  for (const [index, page] of pages.entries()) {
    const [inside, outside] = index % 2 === 0 ? [page.left, page.right] : [page.right, page.left];
    const where = `page ${index + 1}`;
    expect(page.width, where).toBeCloseTo(width, 1);
    expect(page.height, where).toBeCloseTo(height, 1);
    expect(inside, where).toBeGreaterThanOrEqual(gutter);
    expect(Math.min(outside, page.top, page.bottom), where).toBeGreaterThanOrEqual(0.25);
  }
  const fonts = poppler("pdffonts", pdf).toString().trim().split("\n").slice(2);
  expect(fonts.map((line) => / yes yes yes /.test(line))).toEqual([true, true]);
  return pages;
}
