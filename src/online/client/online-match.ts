// A screen's line to a game on a server. The server sends either frames, or inputs to fold here.
import type { MatchLink } from "../../arcade/local-match.ts";
import type { Frame } from "../../kernel/frame.ts";
import type { Action, Outcome, Refusal, Seat } from "../../kernel/game.ts";
import { MOST_SOUNDS, type Sound } from "../../kernel/sound.ts";
import type { MatchInfo, MatchStatus } from "../../runner/view.ts";
import {
  type ClientMessage,
  isRunning,
  type MatchClock,
  type Said,
  type ServerMessage,
  secondsOn,
} from "../protocol.ts";

/** What a match needs of its connection. */
export interface Line {
  /** False while the connection is lost. */
  readonly isOpen: boolean;
  send(message: ClientMessage): void;
  /** The server's clock, as far as it is known. */
  serverNow(): number;
}

/** Enough to show a stopwatch and a countdown. */
const RATE_WITHOUT_CLOCK = 10;
const RATE_WITH_CLOCK = 60;

/** Pausing, undo, hints and scores are for games at one screen. A restart asks for a rematch. */
export abstract class OnlineMatch implements MatchLink {
  info: MatchInfo;
  readonly best = undefined;
  readonly standing = null;
  readonly isUnsaved = false;
  readonly outlivesRestart = false;
  readonly levels = [];
  readonly hint = undefined;
  /** Undefined for an onlooker. */
  readonly seat: Seat | undefined;
  /** The text of the replay file, once the game is over. It is the same for everybody. */
  replay: string | undefined;
  protected readonly line: Line;
  #clock: MatchClock = { seconds: 0, since: null };
  #outcome: Outcome | null = null;
  #unheard: readonly Sound[] = [];

  constructor({ about, seat }: Said<"begin">, line: Line) {
    this.seat = seat ?? undefined;
    this.line = line;
    const peopleSeats = seat === null ? [] : [seat];
    const offered = { hasUndo: false, hasHints: false, isOnline: true };
    this.info = { ...about, ...offered, people: peopleSeats.length, peopleSeats };
  }

  abstract frame(): Frame;
  abstract act(
    seat: Seat,
    action: Action,
    refusedLater?: (refusal: Refusal) => void,
  ): Refusal | undefined;
  /** The game's own ticks a second, for a screen that animates them. Null if that is not known. */
  abstract get pace(): number | null;
  protected abstract get turn(): Seat | undefined;

  /** Throws for a message that does not fit. */
  receive(message: ServerMessage): void {
    if (message.kind === "clock") this.#clock = message.clock;
    if (message.kind === "names") this.info = { ...this.info, names: message.names };
    if (message.kind !== "over") return;
    this.#outcome = message.result;
    this.replay = message.replay;
  }

  protected get seconds(): number {
    return secondsOn(this.#clock, this.line.serverNow());
  }

  /** The game takes moves: its countdown is over, nobody is awaited, and the server can be reached. */
  protected get isLive(): boolean {
    return this.line.isOpen && isRunning(this.#clock, this.line.serverNow());
  }

  /** The whole seconds until the game begins or goes on, such as 3, 2 and 1. Otherwise 0. */
  get countdown(): number {
    const now = this.line.serverNow();
    return Math.max(Math.ceil(((this.#clock.since ?? now) - now) / 1000), 0);
  }

  /** `isPaused` is true whenever the game is neither live nor over. */
  get status(): MatchStatus {
    const outcome = this.#outcome;
    const { seconds, turn } = this;
    const isPaused = !outcome && !this.isLive;
    return {
      isPaused,
      isUntouched: false,
      seconds,
      turn,
      lastMover: undefined,
      outcome,
      canUndo: false,
    };
  }

  protected hear(sounds: readonly Sound[] = []): void {
    const heard = sounds.filter(({ to }) => to === undefined || to === this.seat);
    this.#unheard = [...this.#unheard, ...heard].slice(-MOST_SOUNDS);
  }

  takeSounds(): readonly Sound[] {
    const sounds = this.#unheard;
    this.#unheard = [];
    return sounds;
  }

  /** How often a screen should call `tick` and draw. The game keeps its own time, whatever the screen does. */
  rate(): number | null {
    if (this.#outcome) return null;
    return this.info.hasClock ? RATE_WITH_CLOCK : RATE_WITHOUT_CLOCK;
  }

  restart(): void {
    this.line.send({ kind: "rematch" });
  }

  tick(): void {}
  undo(): void {}
  askForHint(): void {}
  pause(): void {}
  resume(): void {}
  close(): void {}
}
