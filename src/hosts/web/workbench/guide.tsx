// A page of the docs, beside the editor.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Loaded } from "../site.tsx";

export interface Guide {
  /** Its file in docs/authors/, without the ending. */
  readonly name: string;
  readonly title: string;
  /** Only links in other guides lead to it, and the shelf does not. */
  readonly isUnlisted: boolean;
  /** Gives the HTML that the build has made of that file. */
  load(): Promise<string>;
}

interface Props {
  readonly guide: Guide;
  /** The id of the heading to begin at. */
  readonly anchor: string | undefined;
}

export function addressOf({ name }: Guide): string {
  return `#/workbench/guide/${name}`;
}

/** How far each guide has been read, for a reader who looks something up and comes back. */
const SCROLLED = new WeakMap<Guide, number>();

function Text({ guide, anchor, html }: Props & { readonly html: string }): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const article = box.current as HTMLElement;
    const heading = anchor ? article.querySelector<HTMLElement>(`#${CSS.escape(anchor)}`) : null;
    article.scrollTop = heading?.offsetTop ?? SCROLLED.get(guide) ?? 0;
  }, [anchor]);
  return (
    <article
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget }) => SCROLLED.set(guide, currentTarget.scrollTop)}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

export function GuidePane({ guide, anchor }: Props): JSX.Element {
  return (
    <section class="bench-pane bench-guide" aria-label="Guide">
      <div class="bench-head">
        <h2>{guide.title}</h2>
        <a class="button bench-last" href="#/workbench">
          Close
        </a>
      </div>
      <Loaded key={guide} load={guide.load}>
        {(html) => <Text guide={guide} anchor={anchor} html={html} />}
      </Loaded>
    </section>
  );
}
