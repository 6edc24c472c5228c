// What is laid over a game or beside it: its keys, a question, and the steps of a handover.

import type { JSX } from "preact";
import { describeHandover, describeQuestion, LOOK_AWAY } from "../../arcade/announcements.ts";
import type { Handover, Question } from "../../arcade/controller.ts";
import type { MatchLink } from "../../arcade/local-match.ts";
import type { Button } from "../../kernel/game.ts";
import { keyLabel } from "./keys.ts";

/** With `rows`, the buttons run down one column and then the next. */
export function KeyList(props: {
  readonly buttons: readonly Button[];
  readonly rows?: number;
}): JSX.Element {
  return (
    <dl class={props.rows ? "keys split" : "keys"} style={{ "--rows": props.rows }}>
      {props.buttons.map(({ name, label, keys }) => (
        <div key={name}>
          <dt>{label}</dt>
          <dd>
            {keys.slice(0, 2).map((key) => (
              <kbd key={key}>{keyLabel(key)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function QuestionCard(props: {
  readonly question: Question;
  readonly link: MatchLink;
  answer(isYes: boolean): void;
}): JSX.Element {
  const { question, link, answer } = props;
  const { heading, stake, action } = describeQuestion(question, link);
  return (
    <div class="overlay">
      <div class="card stack" role="alertdialog" aria-label={heading}>
        <h2>{heading}</h2>
        <p>{stake}</p>
        <div class="row">
          <button type="button" class="primary" onClick={singleClick(() => answer(false))}>
            {link.status.outcome ? "Stay" : "Play on"}
          </button>
          <button type="button" onClick={singleClick(() => answer(true))}>
            {action}
          </button>
        </div>
      </div>
    </div>
  );
}

/** The second half of a double click was meant for the button that was here before. */
export function singleClick(act: () => void): (event: MouseEvent) => void {
  return ({ detail }) => detail < 2 && act();
}

interface HandoverProps {
  readonly handover: Handover;
  goOn(): void;
}

function HandoverButton({ handover, goOn }: HandoverProps): JSX.Element {
  return (
    <button type="button" class="primary" onClick={singleClick(goOn)}>
      {describeHandover(handover).action}
    </button>
  );
}

/** Over the toolbar, so that the last player can still read their answer and make notes. */
export function HandoverBar(props: HandoverProps): JSX.Element {
  return (
    <div class="handover" role="alert">
      <strong>{describeHandover(props.handover).heading}</strong>
      <HandoverButton {...props} />
      <kbd class="for-keys">{keyLabel(props.handover.key)}</kbd>
    </div>
  );
}

export function Cover(props: HandoverProps): JSX.Element {
  return (
    <div class="overlay">
      <div class="card stack" role="alert">
        <h2>{describeHandover(props.handover).heading}</h2>
        <p>{LOOK_AWAY}</p>
        <div class="row">
          <HandoverButton {...props} />
          <kbd class="for-keys">{keyLabel(props.handover.key)}</kbd>
        </div>
      </div>
    </div>
  );
}
