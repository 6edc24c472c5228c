// The modules that scripts/build-web.js generates.

declare module "playfold:examples" {
  /** The source of each .liscript file under examples/, by its name in the workbench. */
  const sources: Readonly<Record<string, string>>;
  export default sources;
}

declare module "playfold:covers" {
  const covers: Awaited<ReturnType<typeof import("./covers.ts").makeCovers>>;
  export default covers;
}

declare module "playfold:guides" {
  const guides: readonly import("../hosts/web/workbench/guide.tsx").Guide[];
  export default guides;
}

declare module "playfold:workbench-styles" {
  const css: string;
  export default css;
}

declare module "playfold:words-styles" {
  const css: string;
  export default css;
}

declare module "playfold:online-styles" {
  const css: string;
  export default css;
}

/** The whole page of the frame that `mountGame` makes. */
declare module "playfold:frame" {
  const html: string;
  export default html;
}
