// Passing on what people say.
import type { Delivery, Inbox } from "../transport.ts";
import type { Dialect } from "./dialect.ts";
import { type Person, senderOf } from "./identities.ts";
import type { Line } from "./protocol.ts";
import type { Presence } from "./sender.ts";
import { asTyped } from "./text.ts";

function maskPattern(mask: string): RegExp {
  const literal = mask.replace(/[\\^$.+()[\]{}|]/g, "\\$&");
  return new RegExp(`^${literal.replaceAll("?", ".").replace(/\*+/g, ".*")}$`);
}

function isListed(operators: readonly string[], person: Person, dialect: Dialect): boolean {
  return operators.some((operator) =>
    operator.startsWith("account:")
      ? dialect.isSame(operator, `account:${person.account ?? ""}`)
      : maskPattern(dialect.fold(operator)).test(dialect.fold(`${person.nick}!${person.origin}`)),
  );
}

const MENTION = /^\s*@?([^\s:,]+)[:,]\s*(.*)$/s;
const CTCP_MARK = "\x01";

function isLiveTalk({ tags, hostname, params }: Line): boolean {
  const isFromBot = "bot" in tags || "draft/bot" in tags;
  // A batch is how servers replay a channel's history to whoever joins.
  const isReplayed = "batch" in tags;
  return hostname !== "" && !isFromBot && !isReplayed && !params[1]?.startsWith(CTCP_MARK);
}

export function receive(
  line: Line,
  presence: Presence,
  operators: readonly string[],
  inbox: Inbox,
): void {
  const { roster, dialect, identities } = presence;
  const [target = "", raw = ""] = line.params;
  const isPrivate = roster.isBot(target);
  if (!isLiveTalk(line) || roster.isBot(line.nick)) return;
  if (!isPrivate && !roster.isJoined(target)) return;

  const person = senderOf(line);
  const { id, notes } = identities.identify(person);
  const text = asTyped(raw);
  const [, addressee = "", rest = ""] = MENTION.exec(text) ?? [];
  const isAddressed = roster.isBot(addressee);
  const delivery: Delivery = {
    room: isPrivate ? id : dialect.fold(target),
    id: line.tags.msgid,
    user: { id, name: person.nick },
    text: isAddressed ? rest : text,
    isPrivate,
    isAddressed,
    isOperator:
      isListed(operators, person, dialect) || roster.isChannelOperator(target, person.nick),
  };
  inbox.accept([delivery], notes);
  roster.recognise(person.nick, id);
}
