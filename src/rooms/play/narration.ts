// What a room is told about its match.
import type { GridPanel } from "../../kernel/frame.ts";
import type { Seat, Viewer } from "../../kernel/game.ts";
import type { Match } from "../../kernel/match.ts";
import type { Choice, Reply, User } from "../messages.ts";
import { frameText, gridLines } from "./frame-text.ts";

/** One who plays alone has no secrets from the room. */
const roomViewer = ({ setup }: Match): Viewer => (setup.seats === 1 ? 0 : "spectator");

/** What onlookers see of the grids, to tell whether a move has changed that. */
function gridsOf({ game, state }: Match): string {
  const { panels } = game.view(state, "spectator");
  const grids = panels.filter((panel): panel is GridPanel => panel.kind === "grid");
  return grids.flatMap(gridLines).join("\n");
}

export class Narrator {
  readonly #match: Match;
  readonly #players: readonly User[];

  constructor(match: Match, players: readonly User[]) {
    this.#match = match;
    this.#players = players;
  }

  /** Games speak of "Player 2". */
  named(text: string): string {
    return text.replace(
      /\bPlayer (\d+)\b/g,
      (all, number) => this.#players[number - 1]?.name ?? all,
    );
  }

  board(viewer = roomViewer(this.#match)): Reply {
    const { game, state } = this.#match;
    const text = frameText(game.view(state, viewer)) || "There is nothing to see.";
    return { text: this.named(text), isPreformatted: true };
  }

  #status(seat: Seat): string {
    const { game, state } = this.#match;
    return this.named(game.view(state, seat).status ?? "");
  }

  #choices(): Choice[] | undefined {
    return this.#match.game.controls.moves?.map((move) => ({ label: move, text: `!move ${move}` }));
  }

  #ending(): string {
    const { game, state, setup, outcome } = this.#match;
    const winners = outcome?.winners.map((seat) => this.#players[seat]?.name) ?? [];
    const scores = this.#players.flatMap(({ name }, seat) => {
      const { score } = game.figures(state, seat);
      return score === 0 ? [] : `${name} ${score}`;
    });
    const parts = [
      "Game over.",
      this.named(outcome?.error?.split("\n")[0] ?? outcome?.reason ?? ""),
      winners.length > 0 ? `Won by ${winners.join(" and ")}.` : "",
      scores.length > 0 ? `Scores: ${scores.join(", ")}.` : "",
      `The seed was ${setup.seed}.`,
    ];
    return parts.filter((part) => part !== "").join(" ");
  }

  /** What to do next, for the player whose turn it is or else for the one who moved. */
  prompt(mover?: Seat): Reply {
    const { game, state } = this.#match;
    const turn = game.turn?.(state);
    const seat = turn ?? mover;
    if (seat === undefined) return { text: game.controls.text ?? "", choices: this.#choices() };
    // A game with views of its own for each player may have secrets in their status lines.
    const isPublic = this.#players.length === 1 || turn === undefined;
    const status = isPublic ? this.#status(seat) : "";
    const text = status || (turn === undefined ? "Done." : "Your turn.");
    return { text, to: this.#players[seat], choices: this.#choices() };
  }

  /** After the start, or after the move that led here from `before`. */
  news(before?: { readonly match: Match; readonly mover: Seat }): Reply[] {
    const { game, said, outcome } = this.#match;
    const isAlone = this.#players.length === 1;
    const messages = said.map(({ to, text }): Reply => {
      const named = this.named(text);
      return to === "all" || isAlone
        ? { text: named }
        : { text: named, to: this.#players[to], isSecret: true };
    });
    // The result comes first, since a board can take long to send.
    if (outcome) return [...messages, { text: this.#ending() }, this.board()];
    // In a race, a board for every move would bury the moves.
    const isFollowed = !before || game.turn !== undefined || game.seats.max === 1;
    const isNew = gridsOf(this.#match) !== (before ? gridsOf(before.match) : "");
    return [
      ...messages,
      ...(isFollowed && isNew ? [this.board("spectator")] : []),
      this.prompt(before?.mover),
    ];
  }
}
