// What the terminal can show, as far as its environment variables tell.

export const APPEARANCE_CHOICES = {
  color: ["truecolor", "256", "16", "none"],
  background: ["auto", "dark", "light"],
  palette: ["standard", "colorblind"],
} as const;

export type ColorDepth = (typeof APPEARANCE_CHOICES.color)[number];

export interface Appearance {
  readonly color: ColorDepth;
  /** `auto` is dark until the terminal says otherwise. */
  readonly background: (typeof APPEARANCE_CHOICES.background)[number];
  readonly palette: (typeof APPEARANCE_CHOICES.palette)[number];
  readonly ascii: boolean;
  /** False for a pipe or a file, which gets no bold or reverse video either. */
  readonly styled: boolean;
}

export type Environment = Readonly<Record<string, string | undefined>>;

const FORCED_DEPTHS: Readonly<Record<string, ColorDepth>> = {
  0: "none",
  false: "none",
  2: "256",
  3: "truecolor",
};

// Node's own getColorDepth() gives these terminals no colour, and obeys an empty NO_COLOR.
function colorDepth(env: Environment, isTerminal: boolean): ColorDepth {
  const term = env.TERM ?? "";
  if (env.FORCE_COLOR) return FORCED_DEPTHS[env.FORCE_COLOR] ?? "16";
  if (env.NO_COLOR || !isTerminal || /^(dumb|vt\d+)$/.test(term)) return "none";
  if (/^(truecolor|24bit)$/.test(env.COLORTERM ?? "") || env.WT_SESSION) return "truecolor";
  if (/kitty|ghostty|alacritty|foot|wezterm|direct/.test(term)) return "truecolor";
  return term.includes("256") ? "256" : "16";
}

/** COLORFGBG ends in the background's palette number: 7 and 15 are the whites. */
function background(env: Environment): Appearance["background"] {
  return /;(7|15)$/.test(env.COLORFGBG ?? "") ? "light" : "auto";
}

function needsAscii(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return locale !== undefined && /^(C|POSIX)$|\.(?!utf-?8)/i.test(locale);
}

export function detectAppearance(env: Environment, isTerminal: boolean): Appearance {
  const color = colorDepth(env, isTerminal);
  return {
    color,
    background: background(env),
    palette: "standard",
    ascii: needsAscii(env),
    styled: color !== "none" || (isTerminal && env.TERM !== "dumb"),
  };
}
