// A cartridge's words in a REPL or under `run`. There the game's functions are called by hand, and
// nothing is frozen, so any of them can be defined anew and tried again.
import { alternatives } from "../../common/text.ts";
import { blaming, UserError } from "../../common/user-error.ts";
import { resolveOptions } from "../../kernel/match.ts";
import { type OptionValues, readOption } from "../../kernel/options.ts";
import { playerName } from "../../kernel/phrase.ts";
import { Rng } from "../../kernel/rng.ts";
import { Fault, isJob, type Job } from "../../liscript/extending.ts";
import type { Environment, Report } from "../../liscript/running.ts";
import { type Edition, FIRST_EDITION, nameOf, type Source } from "../../liscript/tooling.ts";
import type { Primitive, Value } from "../../liscript/values.ts";
import { type LoadedCartridge, loadCartridge } from "../cartridge.ts";
import { LIMITS } from "../limits.ts";
import { Mentions } from "../mentions.ts";
import { looksLikeCartridge, makesGameConstants, NO_GAME } from "../recognise.ts";
import type { Board } from "../spots.ts";
import { boardOf } from "../words/board-words.ts";
import type { Call, Stage, Word } from "../words/word.ts";
import { primitivesFor, WORDS, wordsOfEdition } from "../words/words.ts";
import { type DrawGrid, showGameValue } from "./showing.ts";

const PLAYERS = "players";

/** A game that does not load is still worth looking into, and its evaluation tells what is wrong. */
function loadedOrNot({ name, text }: Source): LoadedCartridge | undefined {
  try {
    return loadCartridge(text, name);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

export class ReplGame implements Stage {
  call: Call = { name: "the REPL", players: 1, said: [], drawingsMade: 0 };
  /** That of the game which was loaded last. */
  edition: Edition = FIRST_EDITION;
  readonly #environment: Environment;
  readonly #primitives: ReadonlyMap<string, Primitive>;
  /** Undefined until a game has been loaded. */
  #source: Source | undefined;
  #cartridge: LoadedCartridge | undefined;
  #settings: OptionValues = {};
  #players = 1;
  /** Only where the words cannot tell it from `width` and `height`. */
  #board: Board | undefined;

  constructor(environment: Environment) {
    this.#environment = environment;
    const words = WORDS.map((word) => ({
      ...word,
      run: (args: readonly Value[]) => this.#run(word, args),
    }));
    this.#primitives = new Map(primitivesFor(this, words).map((each) => [each.name, each]));
  }

  find(name: string): Value | undefined {
    return this.#environment.globals.ownValue(name);
  }

  /**
   * Call this before a file is evaluated. If it is a game, the words are defined, and it gives true.
   * In edition 1 that must be certain, since there the same names may stand for themselves.
   * `earlier` says what becomes of other programs' definitions of those names.
   */
  adopt(source: Source, edition: Edition, earlier: "kept" | "replaced"): boolean {
    const isLikely = looksLikeCartridge(source.text);
    const cartridge = isLikely ? loadedOrNot(source) : undefined;
    const mayBePart = edition !== FIRST_EDITION && (isLikely || makesGameConstants(source.text));
    if (!cartridge && !mayBePart) return false;
    this.edition = edition;
    this.#source = source;
    this.#environment.within(undefined, () => {
      for (const name of wordsOfEdition(edition).map(nameOf)) {
        if (earlier === "replaced" || this.find(name) === undefined)
          this.#environment.globals.define(name, this.#primitives.get(name) as Primitive, edition);
      }
    });
    // A file of art belongs to the game that is there.
    if (isLikely) this.#takeUp(cartridge);
    return true;
  }

  #takeUp(cartridge: LoadedCartridge | undefined): void {
    this.#cartridge = cartridge;
    this.#choose(cartridge?.declarations.defaults ?? {}, cartridge?.seats.min ?? 1);
  }

  #choose(settings: OptionValues, players: number): void {
    const { program, declarations } = this.#cartridge ?? {};
    const isFixed = ["width", "height"].every((name) => typeof program?.find(name) === "number");
    this.#board = isFixed ? undefined : declarations?.boardFor(settings, players);
    this.#settings = settings;
    this.#players = players;
  }

  /** Takes `level 3` or `players=2`, and gives all the settings in words. Throws a UserError. */
  setOption(typed: string): string {
    const cartridge = this.#cartridge;
    if (!cartridge) throw new UserError(NO_GAME);
    const [name = "", ...words] = typed.trim().split(/[\s=]+/);
    const value = words.join(" ");
    const names = [...Object.keys(cartridge.options), PLAYERS];
    if (name !== "" && !names.includes(name))
      throw new UserError(`${cartridge.title} has no option ${name}; try ${alternatives(names)}`);
    if (name === PLAYERS) {
      const range = {
        kind: "integer",
        label: "",
        description: "",
        default: 1,
        ...cartridge.seats,
      } as const;
      this.#choose(this.#settings, Number(blaming(name, () => readOption(range, value))));
    } else if (name !== "")
      this.#choose(resolveOptions(cartridge, { ...this.#settings, [name]: value }), this.#players);
    const chosen = Object.entries({ ...this.#settings, [PLAYERS]: this.#players });
    return chosen.map((pair) => pair.join(" ")).join(", ");
  }

  /** Everything is allowed that any handler may do. Chance is the REPL's own, so the generator is never drawn from. */
  #run(word: Word, args: readonly Value[]): Value | Job {
    const call: Call = {
      name: this.call.name,
      players: this.#players,
      settings: this.#settings,
      board: this.#board,
      rng: new Rng(0),
      said: [],
      canRefuse: true,
      drawingsMade: 0,
      sounds: [],
      examples: [],
    };
    this.call = call;
    try {
      const result = word.run(args, this);
      return isJob(result) ? this.#finishLater(result, call) : this.#finish(result, call);
    } catch (thrown) {
      throw this.#explained(thrown, call);
    }
  }

  *#finishLater(job: Job, call: Call): Job {
    try {
      return this.#finish(yield* job, call);
    } catch (thrown) {
      throw this.#explained(thrown, call);
    }
  }

  #finish(value: Value, { said }: Call): Value {
    for (const { to, text } of said)
      this.#environment.write("print", `${to === "all" ? "" : `To ${playerName(to)}: `}${text}\n`);
    return value;
  }

  #explained(thrown: unknown, { refusal }: Call): unknown {
    if (refusal === undefined) return thrown;
    return new Fault(`the move is refused${refusal && `: ${refusal}`}`);
  }

  /** Undefined unless that name now means one of the words. */
  wordNamed(name: string): Word | undefined {
    const isWord = this.#primitives.has(name) && this.find(name) === this.#primitives.get(name);
    return isWord ? WORDS.find((word) => nameOf(word) === name) : undefined;
  }

  /** Moves an error about a sprite, a level or a tune to its place in the string. */
  pinpointed(report: Report): Report {
    const { misread } = this.call;
    this.call.misread = undefined;
    if (!misread || !this.#source) return report;
    const position = new Mentions(this.#source).positionInString(misread, report.position);
    return position ? { ...report, position } : report;
  }

  /** Undefined for a value that has nothing of a game's in it. */
  show(value: Value, drawGrid: DrawGrid): string | undefined {
    if (!this.#source) return undefined;
    const definitions = this.#environment.globals.definitions();
    const board = this.#boardIfKnown();
    return showGameValue(value, { definitions, board, edition: this.edition, drawGrid });
  }

  #boardIfKnown(): Board | undefined {
    this.call = { ...this.call, board: this.#board, settings: this.#settings };
    try {
      const board = boardOf(this);
      return isBoard(board) ? board : undefined;
    } catch (thrown) {
      if (thrown instanceof Fault) return undefined;
      throw thrown;
    }
  }
}

function isBoard({ width, height }: Board): boolean {
  return [width, height].every(
    (side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.side,
  );
}
