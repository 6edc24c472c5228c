// Where a Liscript program's output, warnings and errors go, and where its input comes from.
import { once } from "node:events";
import type { Ink } from "../../../arcade/palette.ts";
import {
  formatError,
  formatWarning,
  LIMITS,
  type Report,
  type Warning,
} from "../../../liscript/running.ts";
import { printableLines } from "../device/printable.ts";
import { PLAIN_PEN, switchPen } from "../drawing/pen.ts";
import { widthOf } from "../drawing/picture.ts";
import type { Theme } from "../drawing/theme.ts";

/** Wider than any window. */
const LONGEST_REMEMBERED_LINE = 2000;

export class ProgramConsole {
  readonly #theme: Theme | undefined;
  /** What has been written since the last line end, or its last part. */
  #openLine = "";
  #lines: AsyncIterator<string> | undefined;

  /** With a theme, the first line of a message is coloured. */
  constructor(theme?: Theme) {
    this.#theme = theme;
  }

  get #isAtLineStart(): boolean {
    return this.#openLine === "";
  }

  /** A pipe or a file gets the text as it is. It waits for a slow reader. */
  async write(text: string): Promise<void> {
    if (text === "") return;
    const recent = (this.#openLine + text).slice(-LONGEST_REMEMBERED_LINE);
    this.#openLine = recent.slice(recent.lastIndexOf("\n") + 1);
    const { stdout } = process;
    if (!stdout.write(stdout.isTTY ? printableLines(text) : text)) await once(stdout, "drain");
  }

  /** On a line of its own. */
  async writeLine(text: string): Promise<void> {
    await this.write(`${this.#isAtLineStart ? "" : "\n"}${text}\n`);
  }

  async endLine(): Promise<void> {
    if (!this.#isAtLineStart) await this.write("\n");
  }

  /**
   * For an editor, which draws the cursor's row again and then ends it. Gives what stands in that
   * row; a line that is too long for one is ended here.
   */
  takeOverLine(windowWidth: number): string {
    const line = this.#openLine;
    this.#openLine = "";
    if (widthOf(line) < windowWidth && !line.includes("\t")) return line;
    process.stdout.write("\n");
    return "";
  }

  warn(warning: Warning): void {
    this.tell(formatWarning(warning, widthOf), "orange");
  }

  fail(error: Report): void {
    this.tell(formatError(error, widthOf), "red");
  }

  /** An error that is not a program's. */
  complain(message: string): void {
    this.tell(`error: ${message}`, "red");
  }

  /** On standard error, and on a line of its own where both streams show. */
  tell(message: string, ink: Ink = "plain"): void {
    const breaksLine = !this.#isAtLineStart && process.stdout.isTTY && process.stderr.isTTY;
    if (breaksLine) this.#openLine = "";
    const pen = this.#theme && process.stderr.isTTY ? this.#theme.ink(ink) : PLAIN_PEN;
    const shown = printableLines(message).replace(
      /^.*/,
      (headline) => switchPen(PLAIN_PEN, pen) + headline + switchPen(pen, PLAIN_PEN),
    );
    process.stderr.write(`${breaksLine ? "\n" : ""}${shown}\n`);
  }

  /** Undefined once standard input has ended. Throws a UserError at a line that is too long. */
  async readLine(): Promise<string | undefined> {
    if (!this.#lines) {
      if (process.stdin.readableEnded) return undefined;
      const { linesOf } = await import("../device/input-lines.ts");
      this.#lines = linesOf(process.stdin, LIMITS.sourceLength);
    }
    const { value } = await this.#lines.next();
    // The terminal has echoed the line's end.
    if (process.stdin.isTTY && process.stdout.isTTY && value !== undefined) this.#openLine = "";
    return value;
  }

  /** Lets the process end, and leaves the shell's prompt a line of its own. */
  close(): void {
    if (process.stdout.isTTY && !this.#isAtLineStart) process.stdout.write("\n");
    if (this.#lines) process.stdin.destroy();
  }
}
