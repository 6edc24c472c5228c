// Light or dark: as the system has it, until the visitor chooses.
import { Observable, useChanges } from "./observable.ts";

export type Theme = "light" | "dark";

const KEY = "playfold-theme";
const system = matchMedia("(prefers-color-scheme: dark)");
const changes = new Observable();
system.addEventListener("change", () => changes.changed());

function currentTheme(): Theme {
  const chosen = document.documentElement.dataset.theme ?? (system.matches ? "dark" : "light");
  return chosen === "dark" ? "dark" : "light";
}

/** A browser may forbid storage. The choice then lasts as long as the page. */
export function restoreTheme(): void {
  try {
    const kept = localStorage.getItem(KEY);
    if (kept) document.documentElement.dataset.theme = kept;
  } catch {}
}

export function chooseTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  changes.changed();
  try {
    localStorage.setItem(KEY, theme);
  } catch {}
}

export function useTheme(): Theme {
  useChanges(changes);
  return currentTheme();
}
