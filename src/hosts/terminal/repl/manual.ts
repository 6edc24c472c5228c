// The commands and keys of the terminal's REPL.
import { SHARED_COMMANDS } from "../../../repl/commands.ts";
import type { Manual } from "../../../repl/help.ts";

export const GREETING = "Liscript. Try (+ 1 2). !help explains more, and Ctrl+D leaves.";

export const MANUAL: Manual = {
  commands: [...SHARED_COMMANDS, { name: "!quit", operand: "", summary: "leaves, as Ctrl+D does" }],
  keys: [
    ["Tab", "completes a name, or indents the line"],
    ["Alt+Enter", "starts a new line without evaluating"],
    ["Up, Down", "move between lines, and then between earlier entries"],
    ["Ctrl+R", "searches earlier entries"],
    ["Ctrl+C", "interrupts an evaluation, or clears the entry"],
  ],
};
