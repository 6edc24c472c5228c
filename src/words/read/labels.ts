// Lines that describe a puzzle instead of being part of it: headings, sizes and counts.
import { soleField } from "./fields.ts";

const GRID_NAME = /^(?:the )?(?:puzzle|grid|board|letters|matrix|letter grid)$/i;
const LIST_NAME =
  /^(?:(?:the |hidden |search |target )?(?:words?|terms?|answers?|keywords?)|vocabulary|word[ _-]?(?:list|bank|box)|list of words|words?[ _]to[ _](?:find|search|look)\b.*|(?:find|search for|look for|circle)\b.*\bwords\b.*|mots?|wort|wörter|palabras?|parol[ae]|palavras?|woord(?:en)?|слов[ао])$/i;

/** Longer lines are not worth a look. */
const MAX_LABEL_LENGTH = 200;

/** Whether the text is that name, apart from the brackets, colon, emphasis or count around it. */
function isName(name: RegExp, text: string): boolean {
  if (text.length >= MAX_LABEL_LENGTH) return false;
  return name.test(
    text.replace(/^[\s[*=_-]+|[\s\]*=_:.!-]+$/g, "").replace(/\s*\(\d+[^)]*\)$/, ""),
  );
}

export const namesGrid = (text: string): boolean => isName(GRID_NAME, text);
export const namesList = (text: string): boolean => isName(LIST_NAME, text);

/** Whether brackets or a colon show the text to be a heading. */
export function isMarked(text: string): boolean {
  return /^\[[^\]]{2,}\]$|:\**$/.test(text);
}

/** The title in a line such as `Title: Pets`, which a spreadsheet may have quoted or padded. */
export function labelledTitle(line: string): string | undefined {
  if (!/^[\s,;"]*title\s*[:=]/i.test(line)) return undefined;
  const text = (/^[\s,;]*"/.test(line) && soleField(line)) || line;
  return /^[\s,;]*title\s*[:=][\s,;]*(.*[^\s,;])/i.exec(text)?.[1];
}

/** Recognises a line that cannot be a word: `[words]`, `Fruits:`, `Words to find`. */
export function headingOf(line: string): "grid" | "words" | "other" | undefined {
  if (line.length > MAX_LABEL_LENGTH || !/[[: ]/.test(line)) return undefined;
  const text = soleField(line);
  if (text === undefined) return undefined;
  const marked = isMarked(text);
  if (namesList(text) && (marked || text.includes(" "))) return "words";
  if (!marked) return undefined;
  return namesGrid(text) ? "grid" : "other";
}

const SIZE =
  /^[\s,;"]*(?:(?:grid )?size\s*[:=]?\s*)?(\d{1,5})(?:["\s]*[x×*,; \t]["\s]*(\d{1,5}))?[\s,;"]*$/i;

/** The numbers of a line such as `15`, `20 15` or `Size: 5x4`. */
export function sizeOf(line: string): number[] | undefined {
  if (line.length > MAX_LABEL_LENGTH) return undefined;
  const [, first, second] = SIZE.exec(line) ?? [];
  if (first === undefined) return undefined;
  return second === undefined ? [Number(first)] : [Number(first), Number(second)];
}

/** Whether the labels count up from 0 or 1, in full or by their last digit. */
export function countsUp(labels: ArrayLike<string>): boolean {
  const first = Number.parseInt(labels[0] ?? "", 10);
  if (labels.length < 2 || (first !== 0 && first !== 1)) return false;
  return Array.from(labels).every((label, index) => {
    const value = /^\d+[.:)]?$/.test(label) ? Number.parseInt(label, 10) : Number.NaN;
    return value === first + index || value === (first + index) % 10;
  });
}

/** Whether the labels run A, B, C, as over a spreadsheet's columns. */
export function runsThroughAlphabet(labels: ArrayLike<string>): boolean {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  return labels.length > 1 && alphabet.startsWith(Array.from(labels).join("").toUpperCase());
}
