// The text of one page that plays a cartridge, and needs nothing else.
import type { Cartridge } from "../../cartridge/cartridge.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

/** The files of dist/page, from which every such page is made. */
export const PAGE_PARTS = ["player.css", "player.js", "licences.txt"] as const;

export type PagePart = (typeof PAGE_PARTS)[number];

function asText(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Nothing inside a script element may look like the start of a tag or a comment. */
function asJson(text: string): string {
  return JSON.stringify(text).replaceAll("<", "\\u003c");
}

export function pageFor(
  { title, source }: Pick<Cartridge, "title" | "source">,
  built: (part: PagePart) => string,
): string {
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
