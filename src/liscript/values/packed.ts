// The form in which one text holds a file and the files that it uses. The main file comes first, and
// each other follows a heading line. An offset thus means the same to everything that reads the text.

/** The number is this format's version. */
const HEADING = /\n; playfold-file 1: ([^\n;]+) ;\r?\n/g;

/** Where one file lies in a packed text. */
export interface PackedFile {
  /** From the main file's folder. It is empty for the main file. */
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

export function headingFor(path: string): string {
  return `\n; playfold-file 1: ${path} ;\n`;
}

/** The main file is the first. A text without headings is that file alone. */
export function filesIn(text: string): [PackedFile, ...PackedFile[]] {
  const headings = [...text.matchAll(HEADING)];
  const endBefore = (index: number): number => headings[index]?.index ?? text.length;
  const others = headings.map(({ 0: heading, 1: path = "", index: start }, index) => ({
    path,
    start: start + heading.length,
    end: endBefore(index + 1),
  }));
  return [{ path: "", start: 0, end: endBefore(0) }, ...others];
}

/** What messages call a used file: art.liscript beside games/maze.liscript is games/art.liscript. */
export function nameBeside(mainName: string, path: string): string {
  return path === "" ? mainName : mainName.replace(/[^/\\]*$/, "") + path;
}
