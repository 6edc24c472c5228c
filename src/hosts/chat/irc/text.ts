// Text on its way from and to IRC.
import { withoutMarks, ZERO_WIDTH_SPACE } from "../safe-text.ts";
import { splitText } from "../split-text.ts";

const LINE_BYTES = 512;
/** For ":nick!user@host ", which the server puts first. The bot cannot be sure how it appears. */
const SOURCE_BYTES = 120;
/** Kept free by the first cut, for what is known only when the line is sent: nicks, and their marks. */
const SPARE_BYTES = 50;

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are IRC's colour codes.
const COLOURS = /\x03(\d\d?(,\d\d?)?)?|\x04([\da-f]{6}(,[\da-f]{6})?)?/gi;
const POSSIBLE_NICK = /[\p{L}\p{N}[\]\\`_^{|}-]+/gu;
const WORD = /[\p{L}\p{N}_]+/gu;

const bytes = (text: string): number => Buffer.byteLength(text);

function withoutControls(text: string): string {
  return text.replaceAll("\t", " ").replace(/\p{Cc}/gu, "");
}

export function asTyped(text: string): string {
  return withoutMarks(withoutControls(text.replace(COLOURS, "")));
}

function spaceIn(head: string): number {
  return LINE_BYTES - SOURCE_BYTES - bytes(`${head}\r\n`);
}

/** Lines that are safe to send, cut without regard to who is in the channel. */
export function plainLines(text: string, channel: string): string[] {
  const most = spaceIn(`PRIVMSG ${channel} :`) - SPARE_BYTES;
  return text.split(/\r\n|[\r\n]/).flatMap((line) => splitText(withoutControls(line), most, bytes));
}

/** Breaks nicks invisibly, so that no client highlights them and no bot takes them for its name. */
export function withoutHighlights(line: string, isNick: (word: string) => boolean): string {
  const broken = (word: string): string =>
    isNick(word) ? word.replace(/^.(?=.)/u, `$&${ZERO_WIDTH_SPACE}`) : word;
  // Clients differ on whether "[bob]" names bob.
  return line.replace(POSSIBLE_NICK, broken).replace(WORD, broken);
}

/** One command, unless the marks in a line full of nicks have made it too long. */
export function privateMessages(target: string, lead: string, line: string): string[] {
  const head = `PRIVMSG ${target} :${lead}`;
  return splitText(line, spaceIn(head) - bytes(ZERO_WIDTH_SPACE), bytes).map((piece) => {
    const couldCommandBots =
      lead === "" && /^[#&]/.test(target) && /^\s*[!-/:-@[-`{-~]/.test(piece);
    return head + (couldCommandBots ? ZERO_WIDTH_SPACE : "") + piece;
  });
}
