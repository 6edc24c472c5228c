// Reads the fonts for a PDF: those that come with the package, and the user's.
import { readFile, stat } from "node:fs/promises";
import { UserError } from "../../common/user-error.ts";
import type { FontFile, FontFiles } from "../../hosts/print/fonts.ts";
import { describeFileError } from "../../store/file-error.ts";
import { packagePath } from "../package-files.ts";

/** The largest fonts for Chinese, Japanese and Korean are about half of this. */
const MAX_MEGABYTES = 64;

async function readBuiltIn(name: string): Promise<FontFile> {
  return { name, bytes: await readFile(packagePath(`dist/fonts/${name}`)) };
}

async function readOwn(path: string): Promise<FontFile> {
  try {
    const status = await stat(path);
    if (!status.isFile()) throw new UserError(`cannot read the font ${path}: it is not a file`);
    if (status.size > MAX_MEGABYTES * 2 ** 20) {
      throw new UserError(`${path} is larger than the limit of ${MAX_MEGABYTES} MB for a font`);
    }
    return { name: path, bytes: await readFile(path) };
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`cannot read the font ${path}: ${describeFileError(error)}`);
  }
}

export async function readFontFiles(ownPath: string | undefined): Promise<FontFiles> {
  return {
    own: ownPath === undefined ? undefined : await readOwn(ownPath),
    regular: await readBuiltIn("DejaVuSans.ttf"),
    bold: await readBuiltIn("DejaVuSans-Bold.ttf"),
  };
}
