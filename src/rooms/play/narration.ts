// What a room is told about its match, from the runner's frames and events.
import type { GridPanel } from "../../kernel/frame.ts";
import type { Message, Outcome, Seat, Viewer } from "../../kernel/game.ts";
import { type SeatNames, wordsOf } from "../../kernel/phrase.ts";
import { MISSED_TURNS_TO_REMOVE, type Run, type RunEvent } from "../../runner/runner.ts";
import {
  type FinalFacts,
  finalFacts,
  frameFor,
  infoOf,
  lastSaid,
  statusOf,
} from "../../runner/view.ts";
import type { Choice, Reply, User } from "../messages.ts";
import { frameText, gridLines } from "./frame-text.ts";

/** What onlookers see of the grids, to tell whether a move has changed that. */
function gridsOf(run: Run): string {
  const { panels } = frameFor(run, "spectator");
  const grids = panels.filter((panel): panel is GridPanel => panel.kind === "grid");
  return grids.flatMap(gridLines).join("\n");
}

export class Narrator {
  readonly #run: Run;
  /** By seat. The computers' seats come after them. */
  readonly #users: readonly User[];

  constructor(run: Run, users: readonly User[]) {
    this.#run = run;
    this.#users = users;
  }

  readonly names: SeatNames = (seat) => {
    const number = this.#run.computers.size > 1 ? ` ${seat + 1 - this.#users.length}` : "";
    return this.#users[seat]?.name ?? `Computer${number}`;
  };

  /** One who plays alone has no secrets from the room. */
  get #isAlone(): boolean {
    return this.#users.length === 1;
  }

  board(viewer: Viewer = this.#isAlone ? 0 : "spectator"): Reply {
    const text = frameText(frameFor(this.#run, viewer, this.names)) || "There is nothing to see.";
    return { text, isPreformatted: true };
  }

  #choices(): Choice[] | undefined {
    const { moves } = infoOf(this.#run).controls;
    return moves?.map((move) => ({ label: move, text: `!move ${move}` }));
  }

  /** What to do next, for the player whose turn it is or else for the one who moved. */
  prompt(mover?: Seat): Reply[] {
    const { turn } = statusOf(this.#run);
    const seat = turn ?? mover;
    const choices = this.#choices();
    if (seat === undefined) return [{ text: infoOf(this.#run).controls.text ?? "", choices }];
    const to = this.#users[seat];
    if (!to) return [];
    // A game with views of its own for each player may have secrets in their status lines.
    const isPublic = this.#isAlone || turn === undefined;
    const status = isPublic && frameFor(this.#run, seat, this.names).status;
    return [{ text: status || (turn === undefined ? "Done." : "Your turn."), to, choices }];
  }

  #delivered(message: Message): Reply[] {
    const text = wordsOf(message, this.names);
    if (message.to === "all") return [{ text }];
    const to = this.#users[message.to];
    if (!to) return [];
    return [this.#isAlone ? { text } : { text, to, isSecret: true }];
  }

  #ending(outcome: Outcome): string {
    const { seed, scores } = finalFacts(this.#run) as FinalFacts;
    const winners = outcome.winners.map((seat) => this.names(seat));
    const scored = scores.flatMap((score, seat) =>
      score === 0 ? [] : `${this.names(seat)} ${score}`,
    );
    const parts = [
      "Game over.",
      outcome.error?.split("\n")[0] ?? wordsOf(outcome, this.names),
      winners.length > 0 ? `Won by ${winners.join(" and ")}.` : "",
      scored.length > 0 ? `Scores: ${scored.join(", ")}.` : "",
      `The seed was ${seed}.`,
    ];
    return parts.filter((part) => part !== "").join(" ");
  }

  /** For a run that has been abandoned. */
  abandonment(why: string): Reply {
    return { text: `${why} The game is over. The seed was ${finalFacts(this.#run)?.seed}.` };
  }

  /** What the last step said, then the board if it has changed from `earlierGrids`, then what comes next. */
  #news(earlierGrids: string | undefined, mover?: Seat): Reply[] {
    const { outcome } = statusOf(this.#run);
    const messages = lastSaid(this.#run).flatMap((message) => this.#delivered(message));
    // The result comes first, since a board can take long to send.
    if (outcome) return [...messages, { text: this.#ending(outcome) }, this.board()];
    const showsBoard = earlierGrids !== undefined && earlierGrids !== gridsOf(this.#run);
    return [...messages, ...(showsBoard ? [this.board("spectator")] : []), ...this.prompt(mover)];
  }

  opening(): Reply[] {
    return this.#news("");
  }

  #told(event: RunEvent): Reply[] {
    const name = this.names(event.seat);
    switch (event.kind) {
      case "moved": {
        // In a race, a board for every move would bury the moves.
        const earlierGrids = infoOf(this.#run).isRace ? undefined : gridsOf(event.before);
        return new Narrator(event.after, this.#users).#news(earlierGrids, event.seat);
      }
      case "skipped":
        return [{ text: `${name} is skipped.` }];
      case "reminded":
        return this.prompt().map((reply) => ({
          ...reply,
          text: "The others are waiting for your move.",
        }));
      case "removed":
        return [{ text: `${name} has missed ${MISSED_TURNS_TO_REMOVE} turns in a row.` }];
      case "left":
        return [{ text: `${name} leaves the game.` }];
      case "abandoned":
        return [this.abandonment(`${name} has left.`)];
    }
  }

  /** For the events that led to this run. */
  tell(events: readonly RunEvent[]): Reply[] {
    return events.flatMap((event) => this.#told(event));
  }
}
