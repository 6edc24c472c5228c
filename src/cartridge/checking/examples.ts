// Plays the examples that a cartridge has written down.
import { counted } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import type { Action, Seat } from "../../kernel/game.ts";
import { applyInput, type Match, startMatch, tickMatch } from "../../kernel/match.ts";
import { playerName } from "../../kernel/phrase.ts";
import { readTypedMoves } from "../../kernel/typed-moves.ts";
import { isFunction, sketch } from "../../liscript/values.ts";
import type { LoadedCartridge } from "../cartridge.ts";
import { BadResult, CartridgeError } from "../faults.ts";
import { callIn } from "../position.ts";
import { type CartridgeState, positionOf } from "../state.ts";
import { EXAMPLE, type Example } from "../words/example-words.ts";

type Played = Match<CartridgeState>;

export interface ExampleResult {
  readonly name: string;
  /** Where its moves have led, if it could be played. */
  readonly match?: Played;
  /** Only if it has failed. */
  readonly error?: CartridgeError;
}

const TICK = "tick";
const STATE_LENGTH = 300;

/** "p2" gives the moves after it to the second player. */
const seatWords = ({ setup }: Played): string[] =>
  Array.from({ length: setup.seats }, (_, seat) => `p${seat + 1}`);

function errorIn({ program }: LoadedCartridge, { name }: Example, message: string): CartridgeError {
  return program.errorInString(
    { text: name, offset: 0 },
    "example",
    `example "${name}" ${message}`,
  );
}

function begin(cartridge: LoadedCartridge, example: Example): Played {
  const { seed = 1, players = cartridge.seats.min, ...options } = example.settings;
  try {
    return startMatch(cartridge, { seed: Number(seed), seats: Number(players), options });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw errorIn(cartridge, example, `cannot begin: ${error.message}`);
  }
}

function movesOf(
  { program, controls }: LoadedCartridge,
  { moves }: Example,
  start: Played,
): (Action | string)[] {
  if (typeof moves !== "string") return moves.map((text): Action => ({ kind: "text", text }));
  const read = readTypedMoves(moves, controls, [TICK, ...seatWords(start)]);
  if (Array.isArray(read)) return read;
  const advice = controls.text === undefined ? "" : '; give typed lines as a list, as in \'("2 3")';
  throw program.errorInString(
    { text: moves, offset: read.offset },
    "example",
    read.problem + advice,
  );
}

/** A move that is refused is passed over, since an example may well be about just that. */
function play(
  start: Played,
  moves: readonly (Action | string)[],
): { readonly match: Played; readonly refused: number } {
  let [match, refused] = [start, 0];
  let chosen: Seat | undefined;
  for (const move of moves) {
    if (move === TICK) match = tickMatch(match);
    else if (typeof move === "string") chosen = seatWords(start).indexOf(move);
    else {
      const seat = chosen ?? match.game.turn?.(match.state) ?? 0;
      const next = applyInput(match, { ...move, seat });
      if ("refused" in next) refused++;
      else match = next;
    }
  }
  return { match, refused };
}

function isAsExpected({ program }: LoadedCartridge, { expected }: Example, match: Played): boolean {
  const winners = match.outcome?.winners;
  if (!isFunction(expected)) {
    if (typeof expected === "number") return winners?.length === 1 && winners[0] === expected - 1;
    return expected === (winners === undefined ? "playing" : winners.length > 0 ? "win" : "lose");
  }
  const position = positionOf(match.state);
  const call = { ...callIn(position, "example"), callee: expected };
  return program.ask(call, [position.world], (verdict) => {
    if (typeof verdict === "boolean") return verdict;
    throw new BadResult(`has a test that must give true or false, but gave ${sketch(verdict)}`);
  });
}

function describeEnd({ outcome, setup }: Played): string {
  if (!outcome) return "the game goes on";
  const [winner, other] = outcome.winners;
  if (winner === undefined) return "the game is lost";
  return setup.seats > 1 && other === undefined ? `${playerName(winner)} wins` : "the game is won";
}

function describeMiss(
  cartridge: LoadedCartridge,
  example: Example,
  played: ReturnType<typeof play>,
): string {
  const { match, refused } = played;
  const { expected } = example;
  const wish =
    typeof expected === "number" ? `that Player ${expected} wins` : `'${sketch(expected)}`;
  const miss = isFunction(expected)
    ? "fails its test"
    : `expects ${wish}, but ${describeEnd(match)}`;
  const passedOver = refused > 0 ? ` (${counted(refused, "move")} had no effect)` : "";
  return `${miss}${passedOver}. The last state is ${cartridge.describe(match.state, STATE_LENGTH)}`;
}

function tryExample(cartridge: LoadedCartridge, example: Example): ExampleResult {
  const { name } = example;
  try {
    const start = begin(cartridge, example);
    const played = play(start, movesOf(cartridge, example, start));
    const { match } = played;
    const fault = positionOf(match.state).error;
    if (fault)
      return { name, match, error: new CartridgeError(fault.report, [`  in example "${name}"`]) };
    if (isAsExpected(cartridge, example, match)) return { name, match };
    return {
      name,
      match,
      error: errorIn(cartridge, example, describeMiss(cartridge, example, played)),
    };
  } catch (error) {
    if (error instanceof CartridgeError) return { name, error };
    throw error;
  }
}

/** In the order of the file. */
export function playExamples(cartridge: LoadedCartridge): ExampleResult[] {
  return cartridge.program.examples.map((value) => tryExample(cartridge, EXAMPLE.expect(value)));
}

/** Such as "All 3 examples hold." Undefined for a file that has none. */
export function describeExamples(results: readonly ExampleResult[]): string | undefined {
  const failed = results.filter(({ error }) => error).length;
  if (failed > 0) return `${failed} of ${counted(results.length, "example")} failed.`;
  if (results.length === 0) return undefined;
  return results.length === 1 ? "Its example holds." : `All ${results.length} examples hold.`;
}
