// A cartridge as game data. The engine runs the top level, so that may use the whole language; only
// what the handlers can reach is expanded, checked and compiled.
import { type Declarations, readDeclarations } from "../../cartridge/declarations/declarations.ts";
import { CartridgeError } from "../../cartridge/faults.ts";
import { Program } from "../../cartridge/program.ts";
import { COLORS } from "../../kernel/frame.ts";
import { Fault } from "../../liscript/extending.ts";
import { plainReport } from "../../liscript/running.ts";
import { positionIn, type Source } from "../../liscript/tooling.ts";
import { OK, Text, type Value } from "../../liscript/values.ts";
import { Assembler } from "./assembler.ts";
import { fitBoard } from "./board.ts";
import { compileFunction } from "./compile.ts";
import { expandFunction } from "./expand.ts";
import { HANDLERS, integerWord, KEYS, tagged } from "./format.ts";
import { type Origin, OutsideSubset } from "./subset.ts";
import { writeGameData } from "./write.ts";

function originOf(name: string, { mentions }: Program): Origin {
  return { offset: mentions.offsetOf(name) ?? 0 };
}

function checkControls(program: Program, { seats }: Declarations): void {
  const refuse = (name: string, reason: string): never => {
    throw new OutsideSubset(reason, originOf(name, program));
  };
  if (seats.min > 1) refuse("players", "the calculator has only one player");
  if (program.handler("whose-turn") !== undefined)
    refuse("whose-turn", "the calculator has only one player, and so no turns");
  if (program.handler("on-text") !== undefined)
    refuse("on-text", "the calculator takes no typed moves; use on-key");
}

function addFixedConstants({ constants }: Assembler, program: Program, about: Declarations): void {
  const add = (value: Value | undefined, name = ""): void => {
    const origin = originOf(name, program);
    constants.append(value === undefined ? tagged("unset") : constants.wordFor(value, origin));
  };
  add(OK);
  add(new Text(about.title), "title");
  add(new Text(about.help ?? ""), "help");
  for (const name of HANDLERS) add(program.handler(name), name);
  for (const symbol of [...KEYS, ...COLORS]) add(symbol);
}

function compileGame(program: Program): Uint8Array<ArrayBuffer> {
  const about = readDeclarations(program);
  checkControls(program, about);
  const out = new Assembler(program.mentions.source);
  addFixedConstants(out, program, about);
  for (const { func, origin, cell } of out.constants.functions)
    cell[0] = integerWord(compileFunction(out, expandFunction(func, origin), func));
  return writeGameData(out, fitBoard(about, out.constants.builtins, originOf("width", program)));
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
