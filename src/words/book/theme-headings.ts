// The headings by which a spreadsheet of themes is known, in several languages.

const SETTING_NAMES = ["size", "difficulty", "shape", "message"] as const;

export type SettingName = (typeof SETTING_NAMES)[number];

/** Where each thing is in a row, counted from 0. */
export interface Columns {
  readonly theme: number;
  /** The puzzle's number, which tells apart puzzles that share a theme. */
  readonly number?: number | undefined;
  /** Several, in a table with a row for each theme and headings such as `word 1` and `word 2`. */
  readonly words: readonly number[];
  readonly settings: ReadonlyMap<SettingName, number>;
}

const NUMBER = /^puzzles?(?: no| number| id)?$/;

/** The surest first. */
const THEMES = [
  /^(?:puzzle )?(?:themes?|themas?|themen|temas?|тема)(?: name| title)?$/,
  /^(?:topics?|(?:puzzle )?title|puzzle name|titel|titre|titulo|titolo)$/,
  NUMBER,
];

/** To the right of the words such a column only describes them, unless a book is asked for. */
const GROUPS = /^(?:categor(?:y|ies|ia|ie)|kategorie|chapter|section|subject|group|list|name)$/;

const WORDS =
  /^(?:(?:hidden |search )?(?:words?|terms?|answers?|keywords?)|entry|word ?list|words to find|mots?|worte?r?|palabras?|parol[ae]|palavras?|woord(?:en)?|gair|слов[ао])(?: ?\d+)?$/;

const DETAILS = /^(?:no|number|clues?|hints?|definitions?|meanings?|translations?)$/;

const SETTINGS: Readonly<Record<SettingName, RegExp>> = {
  size: /^(?:(?:grid |puzzle )?size|grid|taille|gro(?:ß|ss)e|tamano|tamanho|dimensione|grootte|размер)$/,
  difficulty:
    /^(?:difficulty(?: level)?|level|difficulte|schwierigkeit|dificultad|dificuldade|difficolta|moeilijkheid|сложность)$/,
  shape: /^(?:(?:grid )?shape|form[ae]?|vorm|форма)$/,
  message:
    /^(?:(?:hidden |secret )?message|botschaft|nachricht|mensaje|mensagem|messaggio|boodschap|сообщение)$/,
};

/** Without its case, its accents, and such remarks as "(optional)". */
export function plainName(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\p{M}|\(.*/gu, "")
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** Undefined unless the row heads a column of themes and one of words. */
export function columnsUnder(header: readonly string[], isBook: boolean): Columns | undefined {
  const names = header.map(plainName);
  const placesOf = (heading: RegExp): number[] =>
    names.flatMap((name, index) => (heading.test(name) ? index : []));
  const candidates = placesOf(WORDS);
  const groups = placesOf(GROUPS).filter((index) => isBook || index < (candidates[0] ?? 0));
  const [theme] = [...THEMES.flatMap(placesOf), ...groups];
  const numbered = candidates.filter((index) => /\d$/.test(names[index] as string));
  const alike = candidates.filter((index) => names[index] === names[candidates[0] as number]);
  const words = numbered.length > 1 ? numbered : alike;
  if (theme === undefined || words.length === 0) return undefined;
  const settings = SETTING_NAMES.flatMap((name) =>
    placesOf(SETTINGS[name])
      .slice(0, 1)
      .map((index) => [name, index] as const),
  );
  const number = placesOf(NUMBER).find((index) => index !== theme);
  return { theme, number, words, settings: new Map(settings) };
}

/** Whether the heading is that of a column of words, or of one that describes them. */
export function describesColumn(heading: string): boolean {
  const name = plainName(heading);
  return [WORDS, DETAILS, ...THEMES].some((pattern) => pattern.test(name));
}
