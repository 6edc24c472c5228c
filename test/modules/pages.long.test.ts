// Games in JavaScript in a browser: exported as a page, and mounted in somebody's own.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { playfold, ROOT } from "../support/cli.ts";
import { alerts, button, eventually, usePlayground } from "../web/support/browser.ts";
import { counting, folderWith } from "./support/files.ts";

const open = usePlayground();

function exported(files) {
  const cwd = folderWith(files);
  const result = playfold(["export", "game.js", "-o", "game.html"], { cwd });
  return { ...result, url: pathToFileURL(join(cwd, "game.html")).href, cwd };
}

test("a page holds the module, its own files and the library, and keeps the game", async () => {
  const { url, cwd } = exported({
    "game.js": counting("init: () => start", 'import { start } from "./parts/start.js";'),
    "parts/start.js": `
      import { Rng } from "playfold";
      import data from "../data.json" with { type: "json" };
      const { more } = await import('./more.js');
      export const start = data.start + more + new Rng(1).below(1);`,
    "parts/more.js": 'export const more = 1; export const tag = "</script><!--";',
    "data.json": '{ "start": 2 }',
  });
  expect(readFileSync(join(cwd, "game.html"), "utf8")).not.toContain(cwd);
  const page = await open(url);
  await page.getByText("You have 3.").first().waitFor();
  await page.keyboard.press("d");
  await page.getByText("You have 6.").first().waitFor();
  await page.reload();
  await page.getByText("You have 6.").first().waitFor();
});

test.each([
  ['import { Rng as Dice,\n startMatch, } from "playfold"; const one = new Dice(1);', 150_000],
  ['import {} from "playfold"; const one = true;', 150_000],
  ['import { Rng, snake } from "playfold"; const one = snake;', 400_000],
  ['import { Rng, /* } */ snake } from "playfold"; const one = snake;', 400_000],
  ['import * as all from "playfold"; const one = all.tetris;', 400_000],
  ['const one = (await import("playfold")).makePuzzle;', 400_000],
])("a page with %j works, within %i bytes", async (head, most) => {
  const { url, cwd } = exported({ "game.js": counting("init: () => (one ? 1 : 0)", head) });
  expect(readFileSync(join(cwd, "game.html")).length).toBeLessThan(most);
  await (await open(url)).getByText("You have 1.").first().waitFor();
});

test("a fault in a page is shown with its place", async () => {
  const page = await open(exported({ "game.js": counting("step: (n) => n.a.b") }).url);
  await page.getByText("You have 0.").first().waitFor();
  await page.keyboard.press("a");
  await eventually(() => alerts(page)).toMatch(/game.js:16:\d+: step threw TypeError/);
});

test("what a page cannot hold is refused", () => {
  expect(exported({ "game.js": counting("", 'import "node:fs";') })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('game.js imports "node:fs"'),
  });
});

const HOST = `<!doctype html><title>Host</title><style>button { display: none }</style>
<input autofocus><div id="place" style="height: 600px"></div>
<script type="module">
  import { mountGame } from "./dist/browser.js";
  import game from "./game.js";
  document.querySelector("input").focus();
  window.mounted = mountGame(game, document.getElementById("place"));
</script>`;

test("a mounted game leaves its host's focus, keys and styles alone, and can be taken away", async () => {
  const page = await open();
  const files = { "host.html": HOST, "game.js": counting() };
  await page.route("**/site/**", (route) => {
    const name = route.request().url().split("/site/")[1];
    const contentType = name.endsWith(".js") ? "text/javascript" : "text/html";
    return route.fulfill({ contentType, body: files[name] ?? readFileSync(join(ROOT, name)) });
  });
  await page.goto(new URL("site/host.html", page.url()).href);
  const game = page.frameLocator("iframe");
  await game.getByText("You have 0.").first().waitFor();
  await page.keyboard.type("ad");
  expect(await page.locator("input").inputValue()).toBe("ad");
  expect(await page.evaluate("document.styleSheets.length")).toBe(1);

  await game.getByRole("heading", { name: "Counting" }).click();
  await page.keyboard.type("aa");
  await game.getByText("You have 2.").first().waitFor();
  expect(await button(game, "Save replay").isVisible()).toBe(true);

  await page.evaluate("mounted.unmount()");
  expect(await page.locator("#place").innerHTML()).toBe("");
  await page.reload();
  await game.getByText("You have 2.").first().waitFor();
});
