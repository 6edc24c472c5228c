// One page that plays a cartridge, and needs nothing else.
import { readFileSync } from "node:fs";
import type { Cartridge } from "../../cartridge/cartridge.ts";
import { startMatch } from "../../kernel/match.ts";
import { checkWritable, writeOutputFile } from "../../store/output-file.ts";
import { ProgramFailed } from "../failure.ts";
import { packagePath } from "../package-files.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

const built = (name: string): string => readFileSync(packagePath(`dist/page/${name}`), "utf8");

function asText(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Nothing inside a script element may look like the start of a tag or a comment. */
function asJson(text: string): string {
  return JSON.stringify(text).replaceAll("<", "\\u003c");
}

function pageFor({ title, source }: Cartridge): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${asText(title)}</title>
<link rel="icon" href="data:,">
<style>${built("player.css")}</style>
</head>
<body>
<main></main>
<noscript>This game needs JavaScript.</noscript>
<script type="application/json" id="cartridge">${asJson(source)}</script>
<script>${built("player.js")}</script>
<!--
${built("licences.txt").replaceAll("--", "- -")}
-->
</body>
</html>
`;
}

export function exportTo(cartridge: Cartridge, path: string, output: string): string {
  const error = startMatch(cartridge, { seed: 1 }).outcome?.error;
  if (error !== undefined) throw new ProgramFailed(error);
  checkWritable(output, [path]);
  const page = pageFor(cartridge);
  writeOutputFile(output, page);
  return `Wrote ${output} (${Math.ceil(Buffer.byteLength(page) / 1000)} KB). It plays in a browser, also offline.`;
}
