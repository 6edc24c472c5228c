// The entry of a page whose game is in JavaScript: an exported page, which holds the game's modules,
// or the frame that `mountGame` makes, which is handed the game itself.
import { fromBase85 } from "../common/base85.ts";
import { CodeError } from "../common/user-error.ts";
import type { PageModule } from "../hosts/web/exported-page.ts";
import { newSeed } from "../hosts/web/seed.ts";
import type { Game } from "../kernel/game.ts";
import type { Match } from "../kernel/match.ts";
import { isReplayOf, rulesOf } from "../kernel/registry.ts";
import { type Origin, thrownIn } from "../modules/faults.ts";
import { gameIn } from "../modules/guard-game.ts";
import { type PlayWishes, startWished } from "../modules/wishes.ts";
import { showPlayer } from "./player.tsx";

/** The frame's element carries this, for the page inside to pick up. */
interface Handover {
  readonly game: Game;
  readonly wishes: PlayWishes;
}

/** Hiding the game takes the focus from it, which pauses and saves it. */
function showFault(error: unknown): void {
  const main = document.querySelector("main") as HTMLElement;
  if (main.style.display === "none") return;
  main.style.display = "none";
  const message = Object.assign(document.createElement("p"), { className: "error", role: "alert" });
  message.textContent = `The game has stopped.\n${error instanceof Error ? error.message : error}`;
  const card = Object.assign(document.createElement("div"), { className: "card" });
  card.append(message);
  document.body.append(card);
}

function play(game: Game, first?: Match): void {
  showPlayer({
    game,
    first,
    rulesOf: (replay) => rulesOf(isReplayOf(game, replay) ? game : undefined, replay),
    isCurrent: (replay) => isReplayOf(game, replay) && replay.rulesVersion === game.rulesVersion,
  });
}

function unpacked(packed: string): Promise<string> {
  const bytes = fromBase85(packed);
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).text();
}

async function urlOf(module: PageModule): Promise<string> {
  const { specifier, isJson, isPacked } = module;
  const code = isPacked ? await unpacked(module.code) : module.code;
  const text = isJson ? code : `${code}\n//# sourceURL=${specifier}`;
  return URL.createObjectURL(
    new Blob([text], { type: isJson ? "application/json" : "text/javascript" }),
  );
}

/** An import map leads from the names in the modules' imports to their code. */
async function loadGame(modules: readonly PageModule[]): Promise<Game> {
  const imports: Record<string, string> = {};
  for (const module of modules) imports[module.specifier] = await urlOf(module);
  const text = JSON.stringify({ imports });
  document.head.append(
    Object.assign(document.createElement("script"), { type: "importmap", text }),
  );
  const entry = modules[0]?.specifier ?? "";
  const origin: Origin = {
    name: entry.replace("game/", ""),
    placeIn: (stack) => /[ (@]game\/(\S+:\d+:\d+)/.exec(stack)?.[1],
  };
  const exports = await import(entry).catch((thrown) => {
    throw thrownIn(origin, "loading it", thrown);
  });
  return gameIn(exports, origin);
}

async function start(): Promise<void> {
  const modules = document.getElementById("modules")?.textContent;
  if (modules) return play(await loadGame(JSON.parse(modules)));
  const { game, wishes } = (frameElement as Element & { playfold: Handover }).playfold;
  const match = startWished(game, wishes, newSeed());
  play(match.game, Object.keys(wishes).length > 0 ? match : undefined);
}

/** The console gets what the game threw, with its whole stack. */
function onUncaught(event: Event, error: unknown): void {
  if (!(error instanceof CodeError)) return;
  event.preventDefault();
  console.error(error.cause ?? error);
  showFault(error);
}

addEventListener("error", (event) => onUncaught(event, event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event, event.reason));
start().catch(showFault);
