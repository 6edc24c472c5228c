// A match on the screen, with every way to play it: keys, pointer, buttons and typing.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describeHandover, LOOK_AWAY } from "../../arcade/announcements.ts";
import type { Controller, Handover } from "../../arcade/controller.ts";
import { isSplit, SPLIT_SEATS } from "../../arcade/keyboard.ts";
import { type Controls, MAX_TEXT_INPUT } from "../../kernel/game.ts";
import { hasEffect } from "../../kernel/options.ts";
import { playerName } from "../../kernel/phrase.ts";
import type { MatchInfo } from "../../runner/view.ts";
import { FrameView } from "./frame-view.tsx";
import { keyOf } from "./keys.ts";
import { Pad } from "./pad.tsx";
import type { Control } from "./use-ticking.ts";

export interface GameSurfaceProps {
  readonly controller: Controller;
  readonly control: Control;
  /** Gets the element that takes the keys, so that the focus can be given back to it. */
  readonly stage: RefObject<HTMLDivElement | null>;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

function MoveForm(props: { readonly advice: string; readonly control: Control }): JSX.Element {
  const { advice, control } = props;
  const input = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    const field = input.current as HTMLInputElement;
    const text = field.value;
    field.value = "";
    control((controller) => {
      if (text.trim() !== "") {
        controller.resume();
        controller.type(text);
      } else if (controller.handover) controller.goOn();
    });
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
function padButtons({ controls, options }: MatchInfo): Controls["buttons"] {
  const { buttons, pointer } = controls;
  const usable = buttons.filter((button) => hasEffect(button, options));
  return pointer === undefined ? usable : usable.filter(({ repeats }) => !repeats);
}

function moveField(stage: HTMLElement | null): HTMLInputElement | null | undefined {
  return stage?.parentElement?.querySelector("input");
}

/** A game without buttons is played by typing, so its field takes the keys. */
export function focusGame(stage: HTMLElement | null, { buttons }: Controls): void {
  ((buttons.length === 0 && moveField(stage)) || stage)?.focus();
}

/** A finger that just misses a button must not take the focus away, and so pause the game. */
function keepFocus(event: MouseEvent): void {
  if (!(event.target as Element).closest(".stage, .move")) event.preventDefault();
}

interface HandoverProps {
  readonly handover: Handover;
  goOn(): void;
}

function HandoverButton({ handover, goOn }: HandoverProps): JSX.Element {
  return (
    <button type="button" class="primary" onClick={goOn}>
      {describeHandover(handover).action}
    </button>
  );
}

/** Over the controls, so that the last player can still read all of their answer. */
function HandoverBar(props: HandoverProps): JSX.Element {
  return (
    <div class="handover" role="alert">
      <strong>{describeHandover(props.handover).heading}</strong>
      <HandoverButton {...props} />
      <kbd class="for-keys">Enter</kbd>
    </div>
  );
}

function Cover(props: HandoverProps): JSX.Element {
  return (
    <div class="overlay">
      <div class="card stack" role="alert">
        <h2>{describeHandover(props.handover).heading}</h2>
        <p>{LOOK_AWAY}</p>
        <div class="row">
          <HandoverButton {...props} />
          <kbd class="for-keys">Enter</kbd>
        </div>
      </div>
    </div>
  );
}

export function GameSurface({
  controller,
  control,
  stage,
  children,
}: GameSurfaceProps): JSX.Element {
  const { frame, complaint } = controller;
  const handover = controller.isStopped ? undefined : controller.handover;
  const { info } = controller.link;
  const { controls } = info;
  const pause = (): void => control((current) => current.pause());

  useLayoutEffect(() => {
    const ending = new AbortController();
    addEventListener("blur", pause, { signal: ending.signal });
    document.addEventListener("visibilitychange", pause, { signal: ending.signal });
    return () => ending.abort();
  }, []);

  const keyDown = (event: KeyboardEvent): void => {
    const typed = keyOf(event);
    const isOnControl = event.target instanceof HTMLButtonElement;
    if (typed === null || (isOnControl && (typed === "enter" || typed === "space"))) return;
    control((current) => {
      // Space presses a dialog's default button, as Enter does.
      const key = typed === "space" && current.link.status.isPaused ? "enter" : typed;
      const wasStopped = current.isStopped;
      const effect = current.keyDown({ key, holder: event.code, isRepeat: event.repeat });
      if (effect === "handled" || effect === "type" || typed === "space") event.preventDefault();
      if (effect === "type") moveField(stage.current)?.focus();
      // The focus may be on a button of the overlay, which is about to go.
      if (wasStopped && !current.isStopped) focusGame(stage.current, controls);
    });
  };

  const leaveFocus = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const screen = (currentTarget as Element).closest(".screen");
    if (!screen?.contains(relatedTarget as Node | null)) pause();
  };

  const goOn = (): void => {
    focusGame(stage.current, controls);
    control((current) => current.goOn());
  };

  const buttons = padButtons(info);
  const pads = isSplit(info) ? (
    <div class="pads">
      {SPLIT_SEATS.map((seat) => (
        <fieldset key={seat}>
          <legend class="muted">{playerName(seat)}</legend>
          <Pad buttons={buttons} control={control} seat={seat} />
        </fieldset>
      ))}
    </div>
  ) : (
    <Pad buttons={buttons} control={control} />
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears what bubbles up from its controls
    <div
      class="surface"
      onFocusOut={leaveFocus}
      onMouseDown={keepFocus}
      onKeyUp={({ code }) => control((current) => current.release(code))}
    >
      <div
        ref={stage}
        class="stage"
        role="application"
        aria-label={info.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a game takes keys of its own
        tabIndex={0}
        onKeyDown={keyDown}
      >
        <FrameView
          frame={frame}
          onPoint={(phase, x, y) => control((current) => current.point(phase, x, y))}
        />
        {handover?.isCovered && <Cover handover={handover} goOn={goOn} />}
        {children}
      </div>
      {(frame.status !== undefined || controls.text !== undefined) && (
        <p class={complaint ? "status complaint" : "status"} role="status">
          {complaint || frame.status}
        </p>
      )}
      {controls.text !== undefined && <MoveForm advice={controls.text} control={control} />}
      {buttons.length > 0 && pads}
      {handover && !handover.isCovered && <HandoverBar handover={handover} goOn={goOn} />}
    </div>
  );
}
