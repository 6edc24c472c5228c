// The words with which a game talks to its players, and ends.
import type { Message } from "../../kernel/game.ts";
import { Exit, expectInteger, Fault, instanceOf, type Job } from "../../liscript/extending.ts";
import { HostClass, OK, type Value } from "../../liscript/values.ts";
import { LIMITS } from "../limits.ts";
import { type Call, type Word, withText } from "./word.ts";

/** Its fields are the winner and the reason. The winner is a player, or true for all or false for none. */
export const ENDING = new HostClass({ name: "ending", isValue: true });

export function whyNotIn({ name }: Call, act: string): string {
  return `${name} cannot ${act}: only init and the on- handlers can, since they alone move the game on`;
}

function speak(to: Message["to"], parts: readonly Value[], call: Call): Value | Job {
  if (!call.rng) throw new Fault(whyNotIn(call, "say anything"));
  if (call.said.length === LIMITS.messagesInCall)
    throw new Fault(`one call of ${call.name} can say at most ${LIMITS.messagesInCall} things`);
  return withText(parts, LIMITS.messageLength, ({ value }) => {
    call.said.push({ to, text: value });
    return OK;
  });
}

function ending(winner: Value, parts: readonly Value[]): Value | Job {
  return withText(parts, LIMITS.sentenceLength, (reason) => instanceOf(ENDING, [winner, reason]));
}

export const PLAY_WORDS: readonly Word[] = [
  {
    usage: "(say part ...)",
    summary: "Says something to everyone.",
    run: (parts, { call }) => speak("all", parts, call),
  },
  {
    usage: "(tell player part ...)",
    summary: "Says something to one player alone.",
    run: ([player, ...parts], { call }) =>
      speak(expectInteger(player, 1, call.players) - 1, parts, call),
  },
  {
    usage: "(refuse part ...)",
    summary:
      "Rejects the move, and leaves its handler at once. The move does not count, and the parts tell the player why.",
    run(parts, { call }) {
      if (!call.canRefuse) throw new Fault(`${call.name} has no move to refuse`);
      return withText(parts, LIMITS.sentenceLength, ({ value }) => {
        call.refusal = value;
        throw new Exit(value);
      });
    },
  },
  {
    usage: "(win part ...)",
    summary: "For `outcome`: everyone has won, for the reason in the parts.",
    run: (parts) => ending(true, parts),
  },
  {
    usage: "(lose part ...)",
    summary: "For `outcome`: the game is over, and nobody has won.",
    run: (parts) => ending(false, parts),
  },
  {
    usage: "(winner player part ...)",
    summary: "For `outcome`: that player has won.",
    run: ([player, ...parts], { call }) => ending(expectInteger(player, 1, call.players), parts),
  },
];
