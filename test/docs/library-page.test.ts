import { expect, test } from "vitest";
import { MANUAL } from "../../src/liscript/library/help.ts";

const HEAD = `<!-- Generated from src/liscript/library/. To update it: npm test -- test/docs/library-page -u -->

# The Liscript library

Every keyword and library name. In the REPL, \`!help NAME\` shows the same. A program may define any
name that is not a keyword for itself, and the rest of the library goes on working. The
[reference](liscript.md) has the rules of the language.`;

const code = (text) => `\`${text}\``;

function outcome({ gives, prints, input }) {
  if (gives === undefined) return "An error";
  const printing = prints === undefined ? "" : `, after printing ${code(JSON.stringify(prints))}`;
  const reading = input === undefined ? "" : ` and reading ${code(input)}`;
  return code(gives) + printing + reading;
}

function row(entry) {
  const summary = entry.since ? `${entry.summary} Since edition ${entry.since}.` : entry.summary;
  const cells = [code(entry.usage), summary, code(entry.example), outcome(entry)];
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
}

function section({ title, note, entries }) {
  const table = ["| Name | Meaning | Example | Gives |", "|---|---|---|---|", ...entries.map(row)];
  return [`## ${title}`, note, table.join("\n")].filter(Boolean).join("\n\n");
}

function link({ title }) {
  return `- [${title}](#${title.toLowerCase().replaceAll(",", "").replaceAll(" ", "-")})`;
}

test("the library's page is up to date (to update it: npm test -- test/docs/library-page -u)", async () => {
  const page = [HEAD, MANUAL.map(link).join("\n"), ...MANUAL.map(section)].join("\n\n");
  await expect(`${page}\n`).toMatchFileSnapshot("../../docs/authors/liscript-library.md");
});
