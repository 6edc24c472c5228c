// How `run` and `repl` evaluate: with the files that a source uses, and with a cartridge's words once one is loaded.
import { looksLikeCartridge, makesGameConstants, NO_GAME } from "../cartridge/recognise.ts";
import type { ReplGame } from "../cartridge/repl/repl-game.ts";
import { UserError } from "../common/user-error.ts";
import {
  type Done,
  type EvaluateOptions,
  type Failed,
  INSIDES,
  Liscript,
} from "../hosts/embed/liscript.ts";
import type { Environment } from "../liscript/running.ts";
import { type Edition, FIRST_EDITION, markedEdition, type Source } from "../liscript/tooling.ts";
import type { Value } from "../liscript/values.ts";
import { gridLines } from "../rooms/play/frame-text.ts";
import { type LiscriptFlags, liscriptOptions } from "./liscript-flags.ts";
import { withUsedFiles } from "./used-files.ts";

export type Ended =
  Pick<Done, "status" | "text" | "output"> | Pick<Failed, "status" | "error" | "output">;

/** `edition` is given for what is typed, and not for a file. With `onRead`, an evaluation never stops to wait. */
type Options = Omit<EvaluateOptions, "file" | "edition"> &
  Required<Pick<EvaluateOptions, "onRead">> & { readonly edition?: Edition | undefined };

export class Evaluator {
  readonly liscript: Liscript;
  /** Undefined until a file has looked like a game, since its code takes a while to load. */
  game: ReplGame | undefined;
  /** The edition of the last game that was loaded, unless a flag has chosen one. What is typed next should be in it. */
  gameEdition: Edition | undefined;
  readonly #flagged: Edition | undefined;

  constructor(flags: LiscriptFlags) {
    this.liscript = new Liscript(liscriptOptions(flags));
    this.#flagged = flags.edition;
  }

  async evaluate(source: Source, options: Options): Promise<Ended> {
    const unmarked = options.edition ?? this.#flagged ?? FIRST_EDITION;
    const text = withUsedFiles(source, { edition: unmarked });
    if (typeof text !== "string") return { status: "failed", error: text, output: "" };
    // An entry may be no more than a use of a game's file.
    if (options.edition === undefined || text !== source.text)
      await this.#adopt({ ...source, text }, markedEdition(text) ?? unmarked);
    const file = source.name;
    const result = (await this.liscript.evaluate(text, { ...options, file })) as Done | Failed;
    const { game } = this;
    if (!game) return result;
    if (result.status === "failed") return { ...result, error: game.pinpointed(result.error) };
    const shown = options.display && game.show(INSIDES.values.get(result) as Value, gridLines);
    return shown ? { status: "done", text: shown, output: result.output } : result;
  }

  async #adopt(source: Source, edition: Edition): Promise<void> {
    const mayBePart = edition !== FIRST_EDITION && makesGameConstants(source.text);
    if (!mayBePart && !looksLikeCartridge(source.text)) return;
    const { ReplGame } = await import("../cartridge/repl/repl-game.ts");
    this.game ??= new ReplGame(INSIDES.environments.get(this.liscript) as Environment);
    if (this.game.adopt(source, edition, "kept")) this.gameEdition = this.#flagged ?? edition;
  }

  /** As a ReplGame's. */
  setOption(typed: string): string {
    if (!this.game) throw new UserError(NO_GAME);
    return this.game.setOption(typed);
  }
}
