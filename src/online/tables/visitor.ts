// One connection to a table, and what it has been told. All that leaves the server for a viewer is made here.
import type { Seat } from "../../kernel/game.ts";
import { inSlices, type Match, viewMatch } from "../../kernel/match.ts";
import type { InputRow } from "../../kernel/replay.ts";
import { type SoundLog, soundsBetween } from "../../kernel/sound.ts";
import { turnOf } from "../../runner/runner.ts";
import { infoOf } from "../../runner/view.ts";
import { FrameEncoder } from "../frame-patch.ts";
import type { AboutGame, MatchClock, Rules, Said, ServerMessage, TableView } from "../protocol.ts";
import type { Contest } from "./contest.ts";
import { isSentAsInputs, publicOptions } from "./offers.ts";

/** The other end of a connection. */
export interface Peer {
  send(text: string): void;
  close(): void;
  /** Resolves once the other end has answered, or has been cut off and reported as closed. */
  probe?(): Promise<void>;
}

export function send(peer: Peer, message: ServerMessage): void {
  peer.send(JSON.stringify(message));
}

export function refuse(peer: Peer, reason: string, mayRetry: boolean): void {
  send(peer, { kind: "refused", reason, mayRetry });
  peer.close();
}

/** A confirmation only lets a client forget the past, so it waits this long for inputs to travel with. */
const SECONDS_BETWEEN_CONFIRMATIONS = 0.2;

const NO_ANSWERS: readonly ServerMessage[] = [];

/** What a visitor has been told of one game. */
interface Told {
  readonly contest: Contest;
  seat: Seat | undefined;
  readonly encoder: FrameEncoder;
  /** Inputs that have not been sent yet. */
  rows: InputRow[];
  names: readonly string[];
  clock: MatchClock | undefined;
  /** The last that was drawn. */
  match: Match | undefined;
  /** The match's time at the last confirmation. The match itself would be kept long enough to reach the old heap. */
  confirmedAt: number;
  sounds: SoundLog | undefined;
  turn: Seat | undefined;
  isOver: boolean;
}

function needsConfirmation({ contest, confirmedAt }: Told): boolean {
  const unconfirmed = contest.run.match.seconds - confirmedAt;
  return contest.result !== undefined || unconfirmed >= SECONDS_BETWEEN_CONFIRMATIONS;
}

function aboutGame({ run, game, nameOf }: Contest): AboutGame {
  const { id, title, summary, controls, names, remarks, hasClock, hasTurns, isRace, isOpen } =
    infoOf(run);
  return {
    ...{ id, title, summary, hasClock, hasTurns, isRace, isOpen },
    controls: controls as AboutGame["controls"],
    options: publicOptions(game, run.match.setup.options),
    names: names.map((_, seat) => nameOf(seat)),
    remarks: [...remarks],
  };
}

function rulesOf({ game, run }: Contest): Rules | undefined {
  if (!isSentAsInputs(game)) return undefined;
  return { game: game.id, rulesVersion: game.rulesVersion, ...run.match.setup } as Rules;
}

export class Visitor {
  readonly peer: Peer;
  /** The hash of its token. */
  readonly key: string;
  readonly name: string;
  readonly isBot: boolean;
  /** Answers wait here until what they answer has been stored. */
  #answers = NO_ANSWERS;
  #table = "";
  #told: Told | undefined;

  constructor(peer: Peer, key: string, name: string, isBot: boolean) {
    this.peer = peer;
    this.key = key;
    this.name = name;
    this.isBot = isBot;
  }

  answer(message: ServerMessage): void {
    this.#answers = this.#answers.concat(message);
  }

  sendAnswers(): void {
    for (const message of this.#answers) send(this.peer, message);
    this.#answers = NO_ANSWERS;
  }

  showTable(table: TableView): void {
    const text = JSON.stringify({ kind: "table", table });
    if (text !== this.#table) this.peer.send(text);
    this.#table = text;
  }

  /** In a match that is sent as inputs: only new inputs would give it anything to be sent. */
  isUpToDate(contest: Contest): boolean {
    const told = this.#told;
    return (
      told?.contest === contest &&
      told.clock === contest.clock &&
      !needsConfirmation(told) &&
      this.#answers.length === 0
    );
  }

  /** Sends what is new to this visitor, and nothing at all if that is nothing. */
  *showContest(contest: Contest, seat: Seat | undefined): Generator<void, void> {
    const isNew = this.#told?.contest !== contest;
    const told = isNew ? this.#begin(contest, seat) : (this.#told as Told);
    // Somebody who has left the game is an onlooker from then on.
    if (told.seat !== seat) Object.assign(told, { seat, match: undefined });
    if (told.names !== contest.names) {
      send(this.peer, { kind: "names", names: [...contest.names] });
      Object.assign(told, { names: contest.names, match: undefined });
    }
    if (told.clock !== contest.clock) send(this.peer, { kind: "clock", clock: contest.clock });
    told.clock = contest.clock;
    if (!isSentAsInputs(contest.game)) yield* this.#sendFrame(told);
    else if (!told.isOver) this.#sendInputs(told, isNew);
    if (contest.result && !told.isOver)
      send(this.peer, { kind: "over", result: contest.result, replay: contest.replay });
    told.isOver = contest.result !== undefined;
  }

  #begin(contest: Contest, seat: Seat | undefined): Told {
    send(this.peer, {
      kind: "begin",
      about: aboutGame(contest),
      seat: seat ?? null,
      rules: rulesOf(contest),
    });
    const { history, ticks, sounds } = contest.run.match;
    const isUnderWay = history !== null || ticks > 0;
    this.#told = {
      contest,
      seat,
      encoder: new FrameEncoder(),
      rows: [],
      names: contest.names,
      clock: undefined,
      match: undefined,
      confirmedAt: -Infinity,
      sounds: isUnderWay ? sounds : undefined,
      turn: undefined,
      isOver: false,
    };
    return this.#told;
  }

  #sendInputs(told: Told, isNew: boolean): void {
    const { contest } = told;
    const { match } = contest.run;
    if (isNew) told.rows = contest.rows;
    else told.rows.push(...contest.news);
    // A client shows its own inputs already, so those can wait for the next message.
    if (!needsConfirmation(told) && told.rows.every(([, seat]) => seat === told.seat)) return;
    // An input may have ended the game in the middle of a tick.
    const confirmed = match.ticks + Number(match.outcome !== null);
    send(this.peer, { kind: "inputs", rows: told.rows as Said<"inputs">["rows"], confirmed });
    told.rows = [];
    told.confirmedAt = match.seconds;
  }

  *#sendFrame(told: Told): Generator<void, void> {
    const { contest, seat, encoder } = told;
    const { run, nameOf } = contest;
    if (told.match === run.match) return;
    const frame = yield* inSlices(contest.game, () =>
      viewMatch(run.match, seat ?? "spectator", nameOf),
    );
    const patch = encoder.patchTo(frame);
    const turn = turnOf(run);
    const sounds = soundsBetween(told.sounds, run.match.sounds).filter(
      ({ to }) => to === undefined || to === seat,
    );
    if (patch || turn !== told.turn || sounds.length > 0) {
      const heard = sounds.length > 0 ? (sounds as Said<"frame">["sounds"]) : undefined;
      send(this.peer, { kind: "frame", patch, turn, sounds: heard });
    }
    Object.assign(told, { match: run.match, sounds: run.match.sounds, turn });
  }
}
