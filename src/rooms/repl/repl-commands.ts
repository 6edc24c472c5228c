// A room's REPL as its users talk to it: code that comes in parts, and the commands about names.

import { alternatives, capitalized } from "../../common/text.ts";
import { UserError } from "../../common/user-error.ts";
import {
  describeUnknownEdition,
  type Edition,
  FIRST_EDITION,
  isEdition,
  isUnfinished,
  NEWEST_EDITION,
  type Source,
} from "../../liscript/tooling.ts";
import { adviceToMoveOn, helpOnName, introductionOf, unknownName, usageError } from "../help.ts";
import type { Incoming, Reply, User } from "../messages.ts";
import type { RoomSetup } from "../setup.ts";
import type { StoredRoom } from "../stored-room.ts";
import { TextsByUser } from "../texts-by-user.ts";
import { definitionOf } from "./definitions.ts";
import { type Beginning, SharedRepl } from "./shared-repl.ts";
import { LONGEST_CODE, typedCode } from "./typed-code.ts";

const DRAFT_MINUTES = 10;
const PASTE_MILLISECONDS = 5000;

type Stored = Pick<StoredRoom, "parked" | "running" | "drafts">;

/** A method gives what can be answered at once. An evaluation answers later, through `reply`. */
export class ReplCommands {
  readonly repl: SharedRepl;
  readonly #setup: RoomSetup;
  readonly #drafts: TextsByUser;

  constructor(
    setup: RoomSetup,
    reply: (reply: Reply) => void,
    beginning: Beginning,
    drafts: Stored["drafts"] = [],
  ) {
    this.repl = new SharedRepl(setup, reply, beginning);
    this.#setup = setup;
    this.#drafts = new TextsByUser(drafts, DRAFT_MINUTES);
  }

  store(): Stored {
    return {
      parked: this.repl.askers("parked"),
      running: this.repl.askers("running"),
      drafts: this.#drafts.texts,
    };
  }

  get #stopCommand(): string {
    const { commandPrefix } = this.#setup;
    return commandPrefix === "!" ? "!" : `${commandPrefix}stop`;
  }

  /** Whether their next input answers `read`, or goes on with unfinished code. */
  awaits(user: User, now: number): boolean {
    return this.repl.statusOf(user) === "parked" || this.#drafts.has(user, now);
  }

  input(message: Incoming, typed: string, now: number): string | undefined {
    const { user } = message;
    if (this.repl.statusOf(user) === "parked") {
      this.repl.answer(message, typedCode(typed));
      return undefined;
    }
    const draft = this.#drafts.take(user, now);
    const code = typedCode(typed, draft?.text);
    if (code === "") throw usageError("eval CODE", this.#setup);
    if (code.length > LONGEST_CODE) return `Code has at most ${LONGEST_CODE} characters here.`;
    if (!isUnfinished(code))
      return this.#evaluate(message, { name: "message", text: code }, this.repl.edition);
    this.#drafts.put(user, code, now);
    // One answer is enough for a paste that arrives line by line.
    if (draft && now - draft.time < PASTE_MILLISECONDS) return undefined;
    return `That is not finished. Send the rest, or ${this.#stopCommand} to drop it.`;
  }

  #evaluate(message: Incoming, source: Source, edition: Edition): string | undefined {
    if (this.repl.statusOf(message.user) !== "idle")
      return `Your last evaluation has not ended. ${this.#stopCommand} interrupts it.`;
    this.repl.start(message, source, edition);
    return undefined;
  }

  stop(message: Incoming, isOverheard: boolean, now: number): string | undefined {
    const draft = this.#drafts.take(message.user, now);
    if (this.repl.statusOf(message.user) !== "idle") {
      this.repl.interrupt(message);
      return undefined;
    }
    if (draft !== undefined) return "The unfinished code is dropped.";
    return isOverheard ? undefined : "You have nothing running.";
  }

  definedNames(): string {
    const names = Array.from(this.repl.globals.definitions(), ([name]) => name);
    return names.sort().join(" ") || "This room has defined nothing yet.";
  }

  /** A name that the room has defined may have help too. */
  describe(name: string, preferred: "help" | "source", helpOnGame?: string): string {
    const { globals, edition } = this.repl;
    const value = globals.ownValue(name);
    const source = value === undefined ? undefined : definitionOf(name, value);
    const help = helpOnName(name, edition, this.#setup, helpOnGame);
    const found = preferred === "help" ? (help ?? source) : (source ?? help);
    return found ?? unknownName(name, globals.names(edition), this.#setup);
  }

  undefine(name: string): string {
    if (!this.repl.undefine(name)) return `This room has not defined ${name}`;
    return this.repl.globals.names(this.repl.edition).includes(name)
      ? `${name} is the library's again.`
      : `${name} is forgotten.`;
  }

  describeEdition(): string {
    const { edition } = this.repl;
    const advice =
      edition < NEWEST_EDITION
        ? capitalized(adviceToMoveOn(NEWEST_EDITION, this.#setup.commandPrefix))
        : "That is the newest.";
    return `This room uses edition ${edition} of Liscript. ${advice}`;
  }

  changeEdition(typed: string): string {
    if (!/^\d{1,9}$/.test(typed)) throw usageError(`edition ${NEWEST_EDITION}`, this.#setup);
    const edition = Number(typed);
    if (!isEdition(edition)) throw new UserError(`${describeUnknownEdition(edition)}.`);
    this.repl.edition = edition;
    return `Code sent here is in edition ${edition} from now on. Earlier definitions work as they did.`;
  }

  load(message: Incoming, typed: string): string | undefined {
    const { examples, games, commandPrefix } = this.#setup;
    const name = typed.toLowerCase().replace(/\.liscript$/, "");
    const text = examples.get(name);
    if (text !== undefined) {
      // A file's edition is its own, whatever the room's is.
      const source = { name: `${name}.liscript`, text };
      return this.#evaluate(message, source, FIRST_EDITION) ?? introductionOf(text);
    }
    if (games.some((game) => game.name === name))
      return `${name} is a game. Say ${commandPrefix}play ${name}`;
    return `You can ${commandPrefix}load ${alternatives([...examples.keys()])}.`;
  }
}
