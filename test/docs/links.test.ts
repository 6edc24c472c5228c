import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { anchorFor } from "../../scripts/build-guides.js";
import { ROOT } from "../support/cli.ts";
import { PAGES } from "../support/docs.ts";

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```.*?^```$/gms, "");

function anchorsIn(path) {
  return Array.from(proseOf(path).matchAll(/^#+ (.*)$/gm), ([, heading]) => anchorFor(heading));
}

function linksIn(page) {
  const path = join(ROOT, page);
  return Array.from(proseOf(path).matchAll(/\]\((?!https?:)([^)\s]+)\)/g), ([, link]) => {
    const [file, anchor] = link.split("#");
    return { link, anchor, target: file === "" ? path : join(dirname(path), file) };
  });
}

test.each(PAGES)("each link in %s leads to a file, and to a heading there", (page) => {
  const isBroken = ({ target, anchor }) =>
    !existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
  expect(linksIn(page).filter(isBroken)).toEqual([]);
});

test("the README leads to every page", () => {
  const listed = linksIn("README.md").map(({ target }) => target);
  expect(PAGES.filter((page) => !listed.includes(join(ROOT, page)))).toEqual(["README.md"]);
});
