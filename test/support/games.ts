// Small games for trying the runner and the screens.
import { loadCartridge } from "../../src/index.ts";
import { messageTo, nameOf, notYourTurn, phrase } from "../../src/kernel/phrase.ts";
import { BARE } from "./cartridge.ts";

const GOAL = 6;

/** People and one computer add 1 or 2 in turn, with no clock. Whoever reaches 6 wins. */
export const counting = {
  id: "counting",
  rulesVersion: 1,
  title: "Counting",
  summary: "Reach 6.",
  seats: { min: 1, max: 2 },
  opponents: () => 1,
  controls: { buttons: [], text: "Type 1 or 2." },
  options: {},
  isOpen: true,
  init: ({ seats }) => ({ total: 0, turn: 0, seats }),
  step({ total, turn, seats }, { seat, text }) {
    if (seat !== turn) return notYourTurn(turn);
    if (text !== "1" && text !== "2") return { refused: "Only 1 or 2." };
    const state = { total: total + Number(text), turn: (turn + 1) % seats, seats };
    const told = messageTo("all", phrase`${nameOf(seat)} makes ${state.total}.`);
    return { state, say: [told, { to: seats - 1, text: "For the computer alone." }] };
  },
  turn: ({ turn }) => turn,
  view: ({ total }) => ({ panels: [], status: `At ${total}.` }),
  outcome: ({ total, turn, seats }) =>
    total >= GOAL ? { winners: [(turn + seats - 1) % seats], reason: "Six." } : null,
  figures: () => ({ score: 0 }),
  ranking: () => null,
  bot: () => ({ next: () => [{ kind: "text", text: "2" }] }),
};

/** For one or two, in real time. The state lists the keys so far, as (player key). */
export const DUEL_SOURCE = `${BARE} (def title "Duel" width 12 players '(1 2))
  (defn init () nil)
  (defn on-tick (keys) keys)
  (defn on-key (keys key player) (cons (list player key) keys))
  (defn view (keys) (caption "Keys: " (reverse keys)))`;

/** Two take turns, and each sees a number of their own. The fourth move ends it. */
export const SECRETS_SOURCE = `${BARE} (def title "Secrets" width 12 players 2)
  (defn whose-turn (n) (+ 1 (mod n 2)))
  (defn on-key (n key player) (tell player "Psst " player) (+ n 1))
  (defn outcome (n) (if (= n 4) (winner 2 "Player 2 moved last.") false))
  (defn view (n player) (caption "Mine is " (* player 111)))`;

export const duel = loadCartridge(DUEL_SOURCE);
export const secrets = loadCartridge(SECRETS_SOURCE);
