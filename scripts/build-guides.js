// Makes HTML of the pages in docs/authors/ that the workbench shows beside its editor.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked } from "marked";

/** By their files' names, with the titles that they have on the shelf. */
export const GUIDES = {
  "liscript-tutorial": "Learn Liscript",
  "game-tutorial": "Make a game",
  cartridges: "Cartridges",
  "liscript-library": "The library",
  liscript: "The language",
  workbench: "The workbench",
  computer: "The solver and computer players",
  checking: "Checking a game",
  numworks: "NumWorks",
};

/** The shelf has no room for these. Links in the other guides lead to them. */
export const UNLISTED_GUIDES = ["computer", "checking", "numworks"];

/** As GitHub makes them, so that the docs' own links work. */
export function anchorFor(heading) {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}

/**
 * An example's name in the workbench and in its address. Two files are called dice.liscript, and
 * links to "dice" must go on opening the one in graphics/.
 */
export function exampleName(path) {
  return /examples.dice\.liscript$/.test(path) ? "liars-dice" : basename(path, ".liscript");
}

/** Undefined for a file that the workbench does not have. */
function addressFor(href, page) {
  if (href.startsWith("https:")) return href;
  const [path, anchor] = href.split("#");
  if (path.endsWith(".liscript")) return `#/workbench/example/${exampleName(path)}`;
  const name = path === "" ? page : path.replace(/\.md$/, "");
  if (!Object.hasOwn(GUIDES, name)) return undefined;
  return ["#/workbench/guide", name, ...(anchor ? [anchor] : [])].join("/");
}

export function guideHtml(page) {
  const renderer = {
    // The pane has the title.
    heading({ tokens, text, depth }) {
      if (depth === 1) return "";
      const tag = `h${depth + 1}`;
      return `<${tag} id="${anchorFor(text)}">${this.parser.parseInline(tokens)}</${tag}>`;
    },
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      const address = addressFor(href, page);
      return address ? `<a href="${encodeURI(address)}">${words}</a>` : words;
    },
    image: () => "",
  };
  const html = new Marked({ renderer }).parse(readFileSync(`docs/authors/${page}.md`, "utf8"));
  // These scroll sideways, which the keyboard must be able to do too.
  return html.replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}
