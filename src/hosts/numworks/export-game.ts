// A cartridge as game data. The engine runs the top level, so that may use the whole language; only
// what the handlers can reach is expanded, checked and compiled.
import { type Declarations, readDeclarations } from "../../cartridge/declarations/declarations.ts";
import { CartridgeError } from "../../cartridge/faults.ts";
import { LIMITS } from "../../cartridge/limits.ts";
import { Program } from "../../cartridge/program.ts";
import { type DeclaredOption, OPTION } from "../../cartridge/words/option-words.ts";
import { COLORS } from "../../kernel/frame.ts";
import { LEVEL_OPTION } from "../../kernel/game.ts";
import { Fault } from "../../liscript/extending.ts";
import { plainReport } from "../../liscript/running.ts";
import { FIRST_EDITION, positionIn, type Source } from "../../liscript/tooling.ts";
import { asList, cutTo, itemsOf, listOf, OK, Text, type Value } from "../../liscript/values.ts";
import { Assembler } from "./assembler.ts";
import { bindKeys } from "./bindings.ts";
import { checkBoard, type Needs } from "./board.ts";
import { compileFunction } from "./compile.ts";
import { expandFunction } from "./expand.ts";
import { HANDLERS, integerWord, KEYS, LATER_HANDLERS, tagged } from "./format.ts";
import { isPlainText, type Origin, OutsideSubset } from "./subset.ts";
import { writeGameData } from "./write.ts";

const MOST_LEVELS = 200;
/** In pixels. Edition 1 has nothing that gains from a larger cell. */
const LARGEST_CELL = { first: 24, later: 48 };

function originOf(name: string, { mentions }: Program): Origin {
  return { offset: mentions.offsetOf(name) ?? 0 };
}

const LACKS_HANDLER: Readonly<Record<string, string>> = {
  "whose-turn": "the calculator has only one player, and so no turns",
  "on-text": "the calculator takes no typed moves; use on-key",
  "on-drag": "the calculator's cursor cannot drag; use on-click",
  "on-drop": "the calculator's cursor cannot drag; use on-click",
};

function checkDeclarations(program: Program, { seats, levels }: Declarations): void {
  const refuse = (name: string, reason: string): never => {
    throw new OutsideSubset(reason, originOf(name, program));
  };
  if (seats.min > 1) refuse("players", "the calculator has only one player");
  if (levels.length > MOST_LEVELS)
    refuse("levels", `the calculator has room for ${MOST_LEVELS} levels`);
  for (const [name, reason] of Object.entries(LACKS_HANDLER))
    if (program.handler(name) !== undefined) refuse(name, reason);
}

/** Its parts are in the order of OptionPart in format.h. */
function optionAsList({ name, definition, values }: DeclaredOption): Value {
  const { label, description } = definition;
  const heading = [name, new Text(label), new Text(isPlainText(description) ? description : "")];
  if (definition.kind === "integer")
    return listOf([...heading, definition.default, definition.min, definition.max, null, null]);
  const texts = Array.from(values?.keys() ?? [], (text) => new Text(String(text)));
  const choices = listOf([...(values?.values() ?? [])]);
  return listOf([...heading, 0, 0, texts.length - 1, choices, listOf(texts)]);
}

function addFixedConstants(
  { constants }: Assembler,
  program: Program,
  about: Declarations,
  keyHelp: string,
): void {
  const add = (value: Value | undefined, name = ""): void => {
    const origin = originOf(name, program);
    constants.append(value === undefined ? tagged("unset") : constants.wordFor(value, origin));
  };
  add(OK);
  add(new Text(about.title), "title");
  add(new Text(about.help ?? ""), "help");
  for (const name of HANDLERS) add(program.handler(name), name);
  for (const symbol of [...KEYS, ...COLORS]) add(symbol);
  for (const name of LATER_HANDLERS) add(program.handler(name), name);
  add(listOf([...about.keyValues.values()]), "controls");
  add(program.handler("levels"), "levels");
  const options = itemsOf(asList(program.handler("options") ?? null));
  add(listOf(options.map((option) => optionAsList(OPTION.expect(option)))), "options");
  add(keyHelp === "" ? undefined : new Text(cutTo(keyHelp, LIMITS.sentenceLength)), "controls");
}

/** With the default options. Others can make a board too large only once a player chooses them. */
function checkBoards(program: Program, about: Declarations, needs: Needs): void {
  if (about.levels.length === 0) checkBoard(about, needs, originOf("width", program));
  for (const [index, { name }] of about.levels.entries()) {
    const board = about.boardFor({ ...about.defaults, [LEVEL_OPTION]: index + 1 }, 1);
    checkBoard(board, needs, originOf("levels", program), `the level "${name}"`);
  }
}

function compileGame(program: Program): Uint8Array<ArrayBuffer> {
  const about = readDeclarations(program);
  checkDeclarations(program, about);
  const keys = bindKeys(about.controls, about.canUndo);
  const out = new Assembler(program.mentions.source);
  addFixedConstants(out, program, about, keys.help);
  for (const { func, origin, cell } of out.constants.functions)
    cell[0] = integerWord(compileFunction(out, expandFunction(func, origin), func));

  const uses = out.constants.builtins;
  const isFirstEdition = program.edition === FIRST_EDITION;
  const hasCaption = uses.has("caption") || uses.has("refuse");
  const letters = isFirstEdition ? uses.get("letters") : undefined;
  checkBoards(program, about, { hasCaption, letters });
  const fixedSide = (name: "width" | "height"): number =>
    typeof program.handler(name) === "number" ? about[name] : 0;
  return writeGameData(out, {
    width: fixedSide("width"),
    height: fixedSide("height"),
    largestCell: isFirstEdition ? LARGEST_CELL.first : LARGEST_CELL.later,
    flags: {
      caption: hasCaption,
      "second-edition": !isFirstEdition,
      undo: about.canUndo,
      "narrow-side":
        !uses.has("label") && !uses.has("inset") && program.handler("score") === undefined,
    },
    bindings: keys.bytes,
  });
}

/** Throws a CartridgeError, with the line and the reason, if the calculator cannot run the game. */
export function exportGame(source: Source): Uint8Array<ArrayBuffer> {
  try {
    return compileGame(new Program(source));
  } catch (thrown) {
    if (!(thrown instanceof OutsideSubset)) throw thrown;
    const position = positionIn(source, thrown.origin.offset);
    throw new CartridgeError(plainReport(new Fault(thrown.message), position));
  }
}
