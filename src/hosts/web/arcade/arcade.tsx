// Which of the arcade's pages the address names.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PlayScreen } from "../play-screen.tsx";
import { Loaded } from "../site.tsx";
import type { ArcadeContext, Opened } from "./context.ts";
import { FrontPage } from "./front-page.tsx";
import { GamePage } from "./game-page.tsx";
import { ReplayScreen } from "./replay-screen.tsx";

const HOME = "#/arcade";
/** What is opened gets an address under the page that opened it, so that the browser's Back leads there. */
const OPENED = "opened";

export function Arcade({
  context,
  path,
}: {
  readonly context: ArcadeContext;
  readonly path: readonly string[];
}): JSX.Element {
  const parts = path.filter(Boolean);
  const here = [HOME, ...parts].join("/");
  const [byAddress] = useState(() => new Map<string, Opened>());
  const open = (opened: Opened): void => {
    byAddress.set(`${here}/${OPENED}`, opened);
    location.hash = `${here}/${OPENED}`;
  };
  // A match that was left is in its save, and the browser's Forward must not begin it a second time.
  for (const address of byAddress.keys())
    if (!here.startsWith(address) && !location.hash.startsWith(address)) byAddress.delete(address);

  const opened = byAddress.get(here);
  const back = [HOME, ...parts.slice(0, -1)].join("/");
  if (opened && "match" in opened)
    return <PlayScreen key={here} {...opened} storage={context.storage} back={back} />;
  if (opened && "playback" in opened) return <ReplayScreen key={here} {...opened} back={back} />;
  if (opened) return <GamePage key={here} game={opened.game} context={context} open={open} />;
  const listed = [...context.registry.games, ...context.examples].find(({ id }) => id === parts[0]);
  // After a reload in mid-game, the first page offers the save.
  if (!listed || parts.length > 1) return <FrontPage context={context} open={open} />;
  return (
    <Loaded key={listed.id} load={listed.load}>
      {(game) => <GamePage game={game} context={context} open={open} />}
    </Loaded>
  );
}
