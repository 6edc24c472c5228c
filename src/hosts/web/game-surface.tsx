// A session on the screen, with every way to play it: keys, pointer, buttons and typing.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { bind, boundTo } from "../../arcade/bindings.ts";
import {
  act,
  pause,
  press,
  release,
  resume,
  type Session,
  seatAtKeyboard,
} from "../../arcade/session.ts";
import { type Controls, MAX_TEXT_INPUT } from "../../kernel/game.ts";
import { type Match, viewMatch } from "../../kernel/match.ts";
import { hasEffect } from "../../kernel/options.ts";
import { FrameView } from "./frame-view.tsx";
import { keyOf } from "./keys.ts";
import { Pad } from "./pad.tsx";
import type { Change } from "./use-ticking.ts";

export interface GameSurfaceProps {
  readonly session: Session;
  readonly change: Change<Session>;
  /** Gets the element that takes the keys, so that the focus can be given back to it. */
  readonly stage: RefObject<HTMLDivElement | null>;
  restart(): void;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

function MoveForm({
  advice,
  change,
}: {
  readonly advice: string;
  readonly change: Change<Session>;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const text = field.value;
    if (text.trim() !== "") change((session) => act(resume(session), { kind: "text", text }));
    field.value = "";
  };
  return (
    <form class="move" onSubmit={submit}>
      <input
        ref={input}
        aria-label="Your move"
        placeholder={advice}
        maxLength={MAX_TEXT_INPUT}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
      />
      <button type="submit">Send</button>
    </form>
  );
}

/** Where there is a pointer, buttons that only move a cursor would be in the way. */
function padButtons({ game, setup }: Match): Controls["buttons"] {
  const { buttons, pointer } = game.controls;
  const usable = buttons.filter((button) => hasEffect(button, setup.options));
  return pointer === undefined ? usable : usable.filter(({ repeats }) => !repeats);
}

/** A game without buttons is played by typing, so its field takes the keys. */
export function focusGame(stage: HTMLElement | null, { buttons }: Controls): void {
  const field = buttons.length === 0 && stage?.parentElement?.querySelector("input");
  (field || stage)?.focus();
}

/** A finger that just misses a button must not take the focus away, and so pause the game. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest(".stage, .move")) event.preventDefault();
}

export function GameSurface({
  session,
  change,
  stage,
  restart,
  children,
}: GameSurfaceProps): JSX.Element {
  const { match, paused, complaint } = session;
  const { controls, id, title } = match.game;
  const bindings = bind(controls.buttons, id, {});
  const frame = viewMatch(match, seatAtKeyboard(match));

  useLayoutEffect(() => {
    const ending = new AbortController();
    addEventListener("blur", () => change(pause), { signal: ending.signal });
    document.addEventListener("visibilitychange", () => change(pause), { signal: ending.signal });
    return () => ending.abort();
  }, []);

  /** The focus may be on a button of the overlay, which is about to go. */
  const resumeByKey = (event: KeyboardEvent): void => {
    event.preventDefault();
    focusGame(stage.current, controls);
    change(resume);
  };

  const keyDown = (event: KeyboardEvent): void => {
    const key = keyOf(event);
    const isOnControl = event.target instanceof HTMLButtonElement;
    if (key === null || (isOnControl && (key === "enter" || key === "space"))) return;
    const name = boundTo(bindings, key);
    const button = controls.buttons.find((each) => each.name === name);
    if (button || key === "space") event.preventDefault();
    if (event.repeat && !button?.repeats) return;
    const isStopped = paused || match.outcome !== null;
    if (isStopped && (name === "restart" || (match.outcome && key === "enter"))) restart();
    else if (paused && (name === "pause" || key === "enter" || key === "space")) resumeByKey(event);
    // One stray key must not throw a game away, so the first press of restart only pauses.
    else if (name === "pause" || name === "restart") change(pause);
    else if (button) change((now) => press(now, button.name, button.repeats ? null : event.code));
  };

  const leaveFocus = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const screen = (currentTarget as Element).closest(".screen");
    if (!screen?.contains(relatedTarget as Node | null)) change(pause);
  };

  const buttons = padButtons(match);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what bubbles up from its controls
    <div
      class="surface"
      onFocusOut={leaveFocus}
      onMouseDown={keepFocus}
      onKeyUp={({ code }) => change((now) => release(now, code))}
    >
      <div
        ref={stage}
        class="stage"
        role="application"
        aria-label={title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a game takes keys of its own
        tabIndex={0}
        onKeyDown={keyDown}
      >
        <FrameView
          frame={frame}
          onPoint={(phase, x, y) => change((now) => act(now, { kind: "point", phase, x, y }))}
        />
        {children}
      </div>
      {(frame.status !== undefined || controls.text !== undefined) && (
        <p class={complaint ? "status complaint" : "status"} role="status">
          {complaint || frame.status}
        </p>
      )}
      {controls.text !== undefined && <MoveForm advice={controls.text} change={change} />}
      {buttons.length > 0 && <Pad buttons={buttons} change={change} />}
    </div>
  );
}
