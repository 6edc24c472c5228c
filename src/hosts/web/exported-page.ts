// The text of one page that plays a game, and needs nothing else.
import type { Cartridge } from "../../cartridge/cartridge.ts";

const SCRIPTS = "'unsafe-inline' 'unsafe-eval'";

const policy = (scripts: string): string =>
  `default-src 'none'; script-src ${scripts}; style-src 'unsafe-inline'; img-src data:`;

/** The files of dist/page, from which every such page is made. */
export const PAGE_PARTS = ["player.css", "player.js", "licences.txt"] as const;

export type PagePart = (typeof PAGE_PARTS)[number];

function asText(text: string): string {
  return text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Nothing inside a script element may look like the start of a tag or a comment. */
function asJson(data: unknown): string {
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}

type Built = (part: PagePart) => string;

interface Contents {
  readonly title: string;
  readonly policy: string;
  /** The player finds `data` in the element with this id. */
  readonly id: string;
  readonly data: unknown;
}

export function pageFor(
  { title, source }: Pick<Cartridge, "title" | "source">,
  built: Built,
): string {
  return page({ title, policy: policy(SCRIPTS), id: "cartridge", data: source }, built);
}

export interface PageModule {
  /** What the others import it as. */
  readonly specifier: string;
  readonly code: string;
  readonly isJson?: boolean;
  /** The code is gzipped, and in base 85. */
  readonly isPacked?: boolean;
}

/** The first module exports the game. A JSON module counts as a connection. */
export function pageForModules(
  title: string,
  modules: readonly PageModule[],
  built: Built,
): string {
  const withBlobs = `${policy(`${SCRIPTS} blob:`)}; connect-src blob:`;
  return page({ title, policy: withBlobs, id: "modules", data: modules }, built);
}

function page({ title, policy, id, data }: Contents, built: Built): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${asText(title)}</title>
<link rel="icon" href="data:,">
<style>${built("player.css")}</style>
</head>
<body>
<main></main>
<noscript>This game needs JavaScript.</noscript>
<script type="application/json" id="${id}">${asJson(data)}</script>
<script>${built("player.js")}</script>
<!--
${built("licences.txt").replaceAll("--", "- -")}
-->
</body>
</html>
`;
}
