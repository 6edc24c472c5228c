// An open real-time game, which this client runs too. Its own input shows at once.

import { UserError } from "../../common/user-error.ts";
import type { BotSeats } from "../../kernel/bots.ts";
import type { Frame } from "../../kernel/frame.ts";
import type { Action, Game, Refusal, Seat } from "../../kernel/game.ts";
import {
  applyInput,
  type Match,
  startMatch,
  type TimedInput,
  tickRate,
  viewMatch,
} from "../../kernel/match.ts";
import { fromRow, toRow } from "../../kernel/replay.ts";
import { soundsBetween } from "../../kernel/sound.ts";
import { botFor, USUAL_COMPUTER } from "../../runner/players.ts";
import { finished } from "../../search/lookahead.ts";
import type { ClientMessage, Rules, Said, ServerMessage } from "../protocol.ts";
import { MOST_HOURS_OF_TICKS, nextTickAt, Timeline } from "../timeline.ts";
import { type Line, OnlineMatch } from "./online-match.ts";

/** Without word from the server, the picture stops this far past what is confirmed. */
const MOST_SECONDS_PREDICTED = 1.5;
/** No game's clock is faster. */
const MOST_TICKS_IN_SECOND = 120;

export class PredictedMatch extends OnlineMatch {
  readonly #timeline: Timeline;
  /** This seat's inputs that the server has not sent back yet, oldest first. */
  readonly #unconfirmed: TimedInput[] = [];
  readonly #bots: BotSeats;
  #shown: Match;
  #heard: Match["sounds"];
  #drawn: { readonly match: Match; readonly frame: Frame } | undefined;
  #hasCaughtUp = false;

  /** With `isBot`, the game's computer player has this client's seat. Throws a UserError. */
  constructor(begin: Said<"begin"> & { rules: Rules }, line: Line, game: Game, isBot: boolean) {
    super(begin, line);
    const start = startMatch(game, begin.rules);
    this.#timeline = new Timeline(start, false);
    this.#shown = start;
    const { seat } = begin;
    this.#bots = new Map(
      isBot && seat !== null ? [[seat, botFor(start, seat, USUAL_COMPUTER)]] : [],
    );
  }

  /** What the screen shows, which is partly a guess. */
  get predicted(): Match {
    return this.#shown;
  }

  /** What the server has too. */
  get confirmed(): Match {
    return this.#timeline.confirmed;
  }

  protected override get isLive(): boolean {
    return this.#hasCaughtUp && super.isLive;
  }

  get pace(): number | null {
    return tickRate(this.#shown);
  }

  protected get turn(): Seat | undefined {
    return this.#shown.game.turn?.(this.#shown.state);
  }

  frame(): Frame {
    const match = this.#shown;
    if (this.#drawn?.match !== match) {
      const frame = viewMatch(
        match,
        this.seat ?? "spectator",
        (seat) => this.info.names[seat] ?? "",
      );
      this.#drawn = { match, frame };
    }
    return this.#drawn.frame;
  }

  #show(seconds: number): void {
    this.#shown = finished(this.#timeline.predict(seconds));
    // Folding again makes the same sounds again, and those have been played.
    const { sounds } = this.#shown;
    if ((sounds?.count ?? 0) <= (this.#heard?.count ?? 0)) return;
    if (this.#hasCaughtUp) this.hear(soundsBetween(this.#heard, sounds));
    this.#heard = sounds;
  }

  override tick(): void {
    if (this.status.outcome || !this.#hasCaughtUp) return;
    const seconds = Math.min(this.seconds, nextTickAt(this.confirmed) + MOST_SECONDS_PREDICTED);
    if (this.#bots.size > 0 && this.isLive)
      for (const timed of finished(this.#timeline.askBots(this.#bots, seconds))) this.#send(timed);
    // A better guess at the server's clock must not turn a running game back.
    this.#show(this.isLive ? Math.max(seconds, this.#shown.seconds) : seconds);
  }

  #send(timed: TimedInput): void {
    this.#unconfirmed.push(timed);
    this.line.send({ kind: "input", row: toRow(timed) } as ClientMessage);
  }

  /** The input belongs to the tick that is on the screen. */
  act(_seat: Seat, action: Action): Refusal | undefined {
    const { seat } = this;
    if (seat === undefined) return { refused: "You are only watching." };
    if (!this.line.isOpen || (!this.isLive && action.kind !== "release")) return { refused: "" };
    const input = { ...action, seat };
    const result = applyInput(this.#shown, input);
    if ("refused" in result) {
      this.hear(result.sounds);
      return result;
    }
    const timed = { tick: Math.max(this.#shown.ticks, this.#unconfirmed.at(-1)?.tick ?? 0), input };
    this.#timeline.add(timed);
    this.#send(timed);
    this.#show(this.#shown.seconds);
    return undefined;
  }

  override receive(message: ServerMessage): void {
    super.receive(message);
    if (message.kind === "inputs") this.#fold(message);
    if (message.kind === "names") this.#drawn = undefined;
    if (message.kind === "over") this.#shown = this.confirmed;
  }

  #fold({ rows, confirmed }: Said<"inputs">): void {
    const timeline = this.#timeline;
    if (confirmed > MOST_HOURS_OF_TICKS * 3600 * MOST_TICKS_IN_SECOND + 1)
      throw new UserError("the game is longer than any can be");
    // They are added again below, after all that the server has put before them.
    for (const own of this.#unconfirmed) timeline.withdraw(own);
    for (const timed of rows.map(fromRow)) {
      if (timed.input.seat === this.seat) this.#unconfirmed.shift();
      timeline.add(timed);
    }
    const lastOwn = rows.findLast((row) => row[1] === this.seat)?.[0] ?? 0;
    finished(timeline.confirmUntilTick(confirmed));
    // The server will move those that it gets too late in the same way.
    const earliest = Math.max(timeline.confirmed.ticks, lastOwn);
    for (const [index, { tick, input }] of this.#unconfirmed.entries()) {
      const moved = { tick: Math.max(tick, earliest), input };
      this.#unconfirmed[index] = moved;
      timeline.add(moved);
    }
    this.#show(this.#shown.seconds);
    this.#hasCaughtUp = true;
  }
}
