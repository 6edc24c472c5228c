// Getting a parcel to its channel or person.

import { readerOf } from "../replies.ts";
import { type Parcel, RetryLater, Undeliverable } from "../transport.ts";
import type { Channels } from "./channels.ts";
import type { Connection } from "./connection.ts";
import type { Dialect } from "./dialect.ts";
import type { Identities } from "./identities.ts";
import * as protocol from "./protocol.ts";
import type { Roster } from "./roster.ts";
import { asTyped, plainLines, privateMessages, withoutHighlights } from "./text.ts";

const SLOW_DOWN_MILLISECONDS = 10_000;

export interface Presence {
  readonly connection: Connection;
  readonly dialect: Dialect;
  readonly roster: Roster;
  readonly identities: Identities;
  readonly channels: Channels;
}

/** A nick can change hands unseen, so the server is asked who has it now. */
async function nickOf(id: string, { identities, roster, connection }: Presence): Promise<string> {
  // The news that they have quit may still be on its way.
  if (roster.isRecognised(identities.lastSeen(id)?.nick ?? "", id)) await connection.exchange([]);
  const known = identities.lastSeen(id);
  if (!known) throw new Undeliverable("the user is unknown");
  if (roster.isRecognised(known.nick, id)) return known.nick;

  const heard = await connection.exchange([`WHOIS ${known.nick}`]);
  const answer = (command: string): readonly string[] | undefined =>
    heard.find((line) => line.command === command)?.params;
  const isAnswered = answer(protocol.END_OF_WHOIS) || answer(protocol.NO_SUCH_NICK);
  if (!isAnswered) throw new Error(`no answer about ${known.nick}`);
  if (identities.lastSeen(id)?.nick !== known.nick) throw new Error(`${known.nick} changed nick`);

  const [, nick, user, host] = answer(protocol.WHOIS_USER) ?? [];
  const account = answer(protocol.WHOIS_ACCOUNT)?.[2];
  if (!nick || !identities.isSamePerson(known, { nick, origin: `${user}@${host}`, account })) {
    throw new Undeliverable(`${known.nick} has left`);
  }
  roster.recognise(nick, id);
  return nick;
}

async function say(target: string, commands: string[], presence: Presence): Promise<void> {
  const heard = await presence.connection.exchange(commands);
  const refusal = heard
    .filter(protocol.isRefusal)
    .find((line) => presence.dialect.isSame(line.params[1] ?? "", target));
  if (!refusal) return;
  if (protocol.SLOW_DOWN.includes(refusal.command)) throw new RetryLater(SLOW_DOWN_MILLISECONDS);
  throw new Undeliverable(`${target}: ${refusal.params.at(-1)}`);
}

async function sendToPerson(id: string, text: string, presence: Presence): Promise<void> {
  const nick = await nickOf(id, presence);
  const commands = plainLines(text, "").flatMap((line) => privateMessages(nick, "", line));
  await say(nick, commands, presence);
}

async function sendToChannel({ room, to, text }: Parcel, presence: Presence): Promise<void> {
  const { channels, identities, roster } = presence;
  await channels.enter(room);
  const nick = to && (identities.lastSeen(to.id)?.nick ?? asTyped(to.name));
  const isOthersNick = (word: string): boolean => word !== nick && roster.isIn(room, word);
  const commands = plainLines(text, room)
    .map((line) => withoutHighlights(line, isOthersNick))
    .flatMap((line) => privateMessages(room, nick ? `${nick}: ` : "", line));
  await say(room, commands, presence);
}

export async function sendParcel(parcel: Parcel, presence: Presence): Promise<void> {
  if (parcel.isSecret) return sendToPerson(readerOf(parcel).id, parcel.text, presence);
  if (protocol.isChannel(parcel.room)) return sendToChannel(parcel, presence);
  return sendToPerson(parcel.room, parcel.text, presence);
}
