// Small line drawings for buttons. Fonts differ too much in which symbols they have.
import type { JSX } from "preact";

const SPEAKER = "M3 8v4h3l4 4V4L6 8z";

const PATHS = {
  sound: `${SPEAKER}M13 7.5q2 2.5 0 5M15.5 5q4 5 0 10`,
  muted: `${SPEAKER}M13.5 8l4 4m0-4l-4 4`,
  undo: "M7 4L3 8l4 4M3 8h9.5a4 4 0 0 1 0 8H9",
  restart: "M16 3v4h-4M16 7a6.5 6.5 0 1 0 .5 4",
  levels: "M3 3h5v5H3zM12 3h5v5h-5zM3 12h5v5H3zM12 12h5v5h-5z",
  hint: "M7.5 14v-1.5a5.5 5.5 0 1 1 5 0V14zM8.5 17h3",
  save: "M10 3v10M6 9l4 4 4-4M4 17h12",
  done: "M4 10.5l4 4 8-9",
};

export function Icon({ name }: { readonly name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
