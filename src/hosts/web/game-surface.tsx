// A match on the screen, with every way to play it: keys, pointer, buttons and typing.

import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Controller } from "../../arcade/controller.ts";
import { isSplit, SPLIT_SEATS } from "../../arcade/keyboard.ts";
import type { Frame, Panel } from "../../kernel/frame.ts";
import { type Controls, MAX_TEXT_INPUT } from "../../kernel/game.ts";
import { hasEffect } from "../../kernel/options.ts";
import { playerName } from "../../kernel/phrase.ts";
import type { MatchInfo } from "../../runner/view.ts";
import { FrameView } from "./board/frame-view.tsx";
import { Cover, HandoverBar, QuestionCard } from "./game-dialogs.tsx";
import { isForControl, keyOf } from "./keys.ts";
import { Pad } from "./play/pad.tsx";
import { MUTE_KEY } from "./sound/mute-button.tsx";
import { playSounds, silence, toggleMute } from "./sound/speaker.ts";
import type { Control } from "./use-ticking.ts";

export interface GameSurfaceProps {
  readonly controller: Controller;
  readonly control: Control;
  /** Gets the element that takes the keys, so that the focus can be given back to it. */
  readonly stage: RefObject<HTMLDivElement | null>;
  /** Leaves the game, where there is a page to go back to. */
  leave?(): void;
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
      // After a click on Send, a game without buttons must have its field again.
      if (controller.link.info.controls.buttons.length === 0) field.focus();
      if (text.trim() !== "") {
        controller.resume();
        controller.type(text);
      } else if (controller.handover?.key === "enter") controller.goOn();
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

/** A game with no clock has no card that says how to play, so its log does until the first move. */
function withAdvice(frame: Frame, advice: string | undefined): Frame {
  const advised = (panel: Panel): Panel =>
    panel.kind === "log" && advice
      ? { ...panel, messages: [...(panel.messages ?? []), advice] }
      : panel;
  return { ...frame, panels: frame.panels.map(advised) };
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

export function GameSurface(props: GameSurfaceProps): JSX.Element {
  const { controller, control, stage, leave, children } = props;
  const { frame, complaint, question, link } = controller;
  const handover = controller.isStopped ? undefined : controller.handover;
  const { info } = link;
  const { controls } = info;
  const pause = (): void => control((current) => current.pause());

  /** It works from the line for typing too. */
  const uncoveringKey = (): string | undefined =>
    controller.handover?.isCovered ? controller.handover.key : undefined;

  const keyDown = (event: KeyboardEvent): void => {
    const typed = keyOf(event);
    if (typed === null || (isForControl(event, typed) && typed !== uncoveringKey())) return;
    control((current) => {
      // Space presses a dialog's default button, as Enter does.
      const key = typed === "space" && current.link.status.isPaused ? "enter" : typed;
      const wasStopped = current.isStopped;
      const effect = current.keyDown({ key, holder: event.code, isRepeat: event.repeat });
      if (effect !== "none" || typed === "space") event.preventDefault();
      if (effect === "none" && key === MUTE_KEY && !event.repeat) toggleMute();
      if (effect === "type") moveField(stage.current)?.focus();
      // The keys are listed while the game is paused.
      if (effect === "help") current.pause();
      if (effect === "menu" || effect === "quit") leave?.();
      // The focus may be on a button of an overlay, which is about to go.
      if (wasStopped && !current.isStopped) focusGame(stage.current, controls);
      else if (current.question) stage.current?.focus();
    });
  };

  // The whole screen takes the keys, its toolbar too. Once the focus has left it, the game must not run on.
  useLayoutEffect(() => {
    const ending = new AbortController();
    const { signal } = ending;
    const screen = stage.current?.closest<HTMLElement>(".screen");
    const leaveFocus = ({ relatedTarget }: FocusEvent): void => {
      if (!screen?.contains(relatedTarget as Node | null)) pause();
    };
    screen?.addEventListener("keydown", keyDown, { signal });
    screen?.addEventListener("keyup", ({ code }) => control((current) => current.release(code)), {
      signal,
    });
    screen?.addEventListener("focusout", leaveFocus, { signal });
    addEventListener("blur", pause, { signal });
    document.addEventListener("visibilitychange", pause, { signal });
    return () => ending.abort();
  }, [controller]);

  useLayoutEffect(() => playSounds(link.takeSounds()));
  useLayoutEffect(() => silence, []);

  const answer = (isYes: boolean): void => {
    focusGame(stage.current, controls);
    if (isYes && question !== "restart") leave?.();
    else control((current) => (isYes ? current.restart() : current.resume()));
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
    <div class="surface" onMouseDown={keepFocus}>
      <div
        ref={stage}
        class="stage"
        role="application"
        aria-label={info.title}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a game takes keys of its own
        tabIndex={0}
      >
        <FrameView
          frame={link.status.isUntouched ? withAdvice(frame, controls.pointer) : frame}
          onPoint={(phase, x, y) => control((current) => current.point(phase, x, y))}
        />
        {handover?.isCovered && <Cover handover={handover} goOn={goOn} />}
        {question ? <QuestionCard question={question} link={link} answer={answer} /> : children}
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
