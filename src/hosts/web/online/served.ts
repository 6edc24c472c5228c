// The games that this page's server offers, and opening a match of one.
import { clamp } from "../../../common/clamp.ts";
import type { Game } from "../../../kernel/game.ts";
import { hasEffect } from "../../../kernel/options.ts";
import type { ListedGame } from "../../../kernel/registry.ts";
import { readOffers, readOpened } from "../../../online/client/opening.ts";
import { MATCH_FRAGMENT } from "../../../online/link.ts";
import { type Offer, type Opening, ROUTES } from "../../../online/protocol.ts";
import type { ArcadeContext, Inviter, Served } from "../arcade/context.ts";
import { ask } from "./ask-server.ts";
import { beginVisit, knownName, unfinishedMatch } from "./visits.ts";

function inviter(game: Game, { name, fewestSeats, mostSeats }: Offer): Inviter {
  return async (chosen, players, signal) => {
    const seats = clamp(players, fewestSeats, mostSeats);
    // The form may be set for one player. A default is not sent, since it may be a long file.
    const changed = Object.entries(chosen).filter(([key, value]) => {
      const option = game.options[key];
      return option && value !== option.default && hasEffect(option, chosen, seats);
    });
    const opening: Opening = { game: name, seats, options: Object.fromEntries(changed) };
    const answer = await ask(ROUTES.matches, {
      method: "POST",
      body: JSON.stringify(opening),
      signal,
    });
    const match = readOpened(answer);
    const known = knownName();
    if (known) beginVisit(match, known, "seat");
    location.hash = MATCH_FRAGMENT + match;
  };
}

/** `examples` are the sources that ship, by name. An operator's file may have taken one of those names. */
export async function fetchServed(
  context: ArcadeContext,
  examples: Readonly<Record<string, string>>,
): Promise<Served> {
  const offers = readOffers(await ask(ROUTES.games));
  const ids: string[] = [];
  const ownGames: ListedGame[] = [];
  for (const { name, title, summary, source } of offers) {
    const file = `${name}.liscript`;
    const isListed = context.registry.games.some(({ id, isExample }) => id === name && isExample);
    if (source === undefined || (isListed && source === examples[name])) ids.push(name);
    else if (source === examples[name] && context.examples.some(({ id }) => id === file))
      ids.push(file);
    else {
      const id = `served-${encodeURIComponent(name)}`;
      ids.push(id);
      ownGames.push({
        id,
        title,
        summary: summary === title ? "" : summary,
        load: () => context.loadCartridge(source, file),
      });
    }
  }
  const unfinished = unfinishedMatch();
  return {
    unfinished: unfinished && { title: unfinished.title, link: MATCH_FRAGMENT + unfinished.match },
    ids,
    ownGames,
    inviterTo(game) {
      const offer = offers.find(({ name, source }) =>
        source === undefined ? name === game.id : source === game.source,
      );
      return offer && inviter(game, offer);
    },
  };
}
