// The bar on top, and the page that the address names.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeFailure, NOT_LOADED } from "./load-failure.ts";
import { useIsSlow } from "./pacing/use-is-slow.ts";
import { chooseTheme, useTheme } from "./theme.ts";

export interface Section {
  /** The first part of the fragment, as in #/words. The first section also takes any other. */
  readonly name: string;
  readonly title: string;
  /** Only a link leads to it, and the bar does not. */
  readonly isUnlisted?: boolean;
  /** `path` is the rest of the fragment, parted at its slashes. */
  load(): Promise<(props: { readonly path: readonly string[] }) => JSX.Element>;
}

function useFragment(): string[] {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const update = (): void => setFragment(location.hash);
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return fragment.replace(/^#\/?/, "").split("/");
}

/** Some browsers never ask again for a module that they have once failed to fetch. */
function whyNotOpened(error: Error): string {
  const reason = describeFailure(error);
  return reason === NOT_LOADED
    ? `${reason} You may have to reload the page.`
    : `This cannot be opened: ${reason}`;
}

/** Shows what a promise gives. A new `key` loads anew. */
export function Loaded<Thing>(props: {
  /** The signal aborts when the page is left. */
  load(signal: AbortSignal): Promise<Thing>;
  children(thing: Thing): ComponentChildren;
}): JSX.Element {
  const [result, setResult] = useState<{ thing: Thing } | { error: Error }>();
  useEffect(() => {
    const leaving = new AbortController();
    props.load(leaving.signal).then(
      (thing) => setResult({ thing }),
      (error) => setResult({ error }),
    );
    return () => leaving.abort();
  }, []);
  const isSlow = useIsSlow(!result);
  if (isSlow)
    return (
      <p class="page muted" role="status">
        Opening…
      </p>
    );
  if (result && "thing" in result) return <>{props.children(result.thing)}</>;
  return (
    <p class="page error" role="alert">
      {result && whyNotOpened(result.error)}
    </p>
  );
}

export function Redirect({ to }: { readonly to: string }): null {
  useEffect(() => location.replace(to), [to]);
  return null;
}

function ThemeButton(): JSX.Element {
  const other = useTheme() === "dark" ? "light" : "dark";
  return (
    <button
      type="button"
      aria-label={`Switch to the ${other} theme`}
      onClick={() => chooseTheme(other)}
    >
      {other === "dark" ? "☾" : "☀"}
    </button>
  );
}

export function Site({ sections }: { readonly sections: readonly Section[] }): JSX.Element {
  const [name, ...path] = useFragment();
  const current = sections.find((section) => section.name === name) ?? (sections[0] as Section);
  useEffect(() => {
    document.title = `${current.title} - Playfold`;
  }, [current]);
  return (
    <>
      <header class="bar">
        <a class="brand" href="#/" aria-label="Playfold">
          <img src="icon.svg" width="24" height="24" alt="" />
          <span>Playfold</span>
        </a>
        <nav aria-label="Sections">
          {sections
            .filter(({ isUnlisted }) => !isUnlisted)
            .map((section) => (
              <a
                key={section.name}
                href={`#/${section.name}`}
                aria-current={section === current ? "page" : undefined}
              >
                {section.title}
              </a>
            ))}
        </nav>
        <ThemeButton />
      </header>
      <main>
        <Loaded key={current.name} load={current.load}>
          {(Page) => <Page path={path} />}
        </Loaded>
      </main>
    </>
  );
}
