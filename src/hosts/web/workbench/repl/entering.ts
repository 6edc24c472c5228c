// What Enter and Tab do with the input line.
import { alternatives } from "../../../../common/text.ts";
import { UserError } from "../../../../common/user-error.ts";
import { descriptionsIn, nameOf } from "../../../../liscript/tooling.ts";
import {
  adviceOnEntry,
  type Command,
  commandIn,
  fileToLoad,
  unknownCommand,
} from "../../../../repl/commands.ts";
import { type Completion, completionAfter } from "../../../../repl/completion.ts";
import { isCommand } from "../../../../repl/entry.ts";
import { type Documents, fileOf } from "../files/documents.ts";
import { programIn, programOf } from "../files/programs.ts";
import { plainProblem } from "../problems.ts";
import { MANUAL } from "./manual.ts";
import type { Session, Tab } from "./session.ts";

export interface ReplContext {
  readonly session: Session;
  readonly documents: Documents;
  readonly tab: Tab;
}

function load({ session, documents, tab }: ReplContext, file: string): void {
  const document = documents.all.find((known) => [known.name, fileOf(known)].includes(file));
  if (!document)
    throw new UserError(`there is no file ${file}; try ${alternatives(documents.all.map(fileOf))}`);
  if (document.isHeld)
    throw new UserError(`${file} came from a link; open it, and press Run if you trust it`);
  session.load(tab, { program: programOf(document, documents), id: document.id });
}

function reseed(session: Session, operand: string): void {
  if (!/^\d{1,9}$/.test(operand))
    throw new UserError("!seed needs a whole number of up to 9 digits");
  session.reset(`The REPL begins again, with the seed ${operand}.`, Number(operand));
}

/** Throws a UserError. */
function obey(context: ReplContext, { name, operand }: Command): void {
  const { session, tab } = context;
  if (name === "!help") session.help(tab, operand);
  else if (name === "!load") load(context, fileToLoad(operand));
  else if (name === "!option") session.setOption(tab, operand);
  else if (name === "!seed") reseed(session, operand);
  else if (name === "!quit") session.closeTab(tab);
  else throw unknownCommand(name, MANUAL.commands);
}

/** Takes an expression, a command, or the answer to `read`. */
export function enter(context: ReplContext, text: string): void {
  const { session, tab } = context;
  if (tab.activity === "reading") {
    session.answer(tab, text);
    return;
  }
  session.echo(tab, text);
  const advice = adviceOnEntry(text, () => session.names);
  if (advice) session.show(tab, { kind: "note", text: advice });
  try {
    if (isCommand(text)) obey(context, commandIn(text));
    else
      session.evaluate(tab, text, (entry) => programIn(entry, session.edition, context.documents));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    session.show(tab, plainProblem(error.message));
  }
}

/** `before` is the entry up to the cursor. */
export function complete({ session, documents }: ReplContext, before: string): Completion {
  const vocabulary = {
    names: () => [...descriptionsIn(session.edition).map(nameOf), ...session.names],
    filesIn: (folder: string) => (folder === "" ? documents.all.map(fileOf) : []),
  };
  return completionAfter(before, vocabulary, MANUAL.commands);
}
