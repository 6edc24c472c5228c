// A strict stand-in for Slack's Web API and Socket Mode. Ids of direct conversations begin with D.
import { WebSocketServer } from "ws";
import { FakeApi } from "./fake-api.ts";

const BOT = "UBOT";
const ENV = { SLACK_BOT_TOKEN: "xoxb-fake-bot-secret", SLACK_APP_TOKEN: "xapp-fake-app-secret" };

const ok = (fields = {}) => ({ json: { ok: true, ...fields } });
const refusal = (error) => ({ json: { ok: false, error } });

/** What Slack makes of what is typed. "@playfold" mentions the bot. */
const markupOf = (typed) =>
  typed
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replace(/https?:\/\/[^\s"]+/g, "<$&>")
    .replaceAll("@playfold", `<@${BOT}>`);

const elementsOf = (blocks, type) =>
  blocks.filter((block) => block.type === type).flatMap((block) => block.elements);

function faultIn(args, blocks) {
  const { text = "" } = args;
  if (text.trim() === "") return "no_text";
  if (text.length > 4000) return "msg_too_long";
  if (/[<>]|&(?!amp;|lt;|gt;)/.test(text)) return "unescaped_text";
  if (args.mrkdwn !== "false") return "text_became_markup";
  if (args.parse === "full" || ["true", "1"].includes(args.link_names)) return "names_were_linked";
  if (args.unfurl_links !== "false" || args.unfurl_media !== "false") return "links_were_unfurled";
  const isBadBlock = ({ type, elements }) =>
    !["rich_text", "actions"].includes(type) ||
    elements.length === 0 ||
    (type === "actions" && elements.length > 25);
  if (blocks.length > 50 || blocks.some(isBadBlock)) return "invalid_blocks";
  const buttons = elementsOf(blocks, "actions");
  const isValid =
    new Set(buttons.map((button) => button.action_id)).size === buttons.length &&
    buttons.every(({ text }) => text.type === "plain_text" && /^[^<>]{1,75}$/.test(text.text)) &&
    elementsOf(blocks, "rich_text").every((part) => part.elements.length > 0);
  return isValid ? undefined : "invalid_blocks";
}

export class FakeSlack extends FakeApi {
  env = { ...ENV };
  /** Envelopes that the bot has not acknowledged, by id. */
  pending = new Map();
  /** Slack waits minutes between retries. Here they also come at once on each new connection. */
  /** Channels from which the bot has been removed. */
  blocked = new Set();
  /** By user id: promises that hold up users.info. */
  slowNames = new Map();
  connections = 0;
  #names = new Map();
  #tickets = new Set();
  #count = 0;
  #sockets = new WebSocketServer({
    server: this.server,
    verifyClient: ({ req }) => this.#tickets.delete(req.url),
  }).on("connection", (socket) => this.#greet(socket));

  static start(options = {}) {
    return Object.assign(new FakeSlack(), options).listen();
  }

  get settings() {
    return { apiUrl: `${this.url}/api`, acceptInvites: true };
  }

  /** `user` is { id, name }. `fields` overrides those of the event, such as thread_ts. */
  say(user, channel, typed, fields = {}) {
    this.#names.set(user.id, user.name);
    const event = { user: user.id, channel, text: markupOf(typed), ts: this.#stamp(), ...fields };
    const isDirect = channel.startsWith("D");
    this.push({ type: "message", channel_type: isDirect ? "im" : "channel", ...event });
    if (!isDirect && event.text.includes(`<@${BOT}>`)) this.push({ type: "app_mention", ...event });
    return event;
  }

  /** Unlike an event, a press is lost if the bot does not get it at once. */
  press(user, said, label) {
    this.#names.set(user.id, user.name);
    const { text: value } = said.buttons.find((button) => button.label === label);
    this.#transmit({
      envelope_id: `envelope-${++this.#count}`,
      type: "interactive",
      payload: {
        type: "block_actions",
        user: { id: user.id },
        channel: { id: said.room },
        message: { ts: said.ts, thread_ts: said.thread },
        actions: [{ type: "button", value, action_ts: this.#stamp() }],
      },
    });
  }

  push(event) {
    const id = `envelope-${++this.#count}`;
    const payload = { type: "event_callback", event_id: `Ev${this.#count}`, event };
    const envelope = { envelope_id: id, type: "events_api", retry_attempt: 0, payload };
    this.pending.set(id, envelope);
    this.#deliver(envelope);
  }

  /** As Slack does every few hours. */
  askToReconnect() {
    this.#transmit({ type: "disconnect", reason: "refresh_requested" });
  }

  dropConnections() {
    for (const socket of this.#sockets.clients) socket.terminate();
    super.dropConnections();
  }

  async answer(request, body) {
    const method = request.url.replace("/api/", "");
    const args = Object.fromEntries(new URLSearchParams(body));
    const token = method === "apps.connections.open" ? ENV.SLACK_APP_TOKEN : ENV.SLACK_BOT_TOKEN;
    if (request.headers.authorization !== `Bearer ${token}`) return refusal("invalid_auth");
    switch (method) {
      case "auth.test":
        return ok({ user_id: BOT, user: "playfold", team: "Fake" });
      case "apps.connections.open": {
        const ticket = `/link?ticket=${++this.#count}`;
        this.#tickets.add(ticket);
        return ok({ url: this.url.replace("http", "ws") + ticket });
      }
      case "users.info": {
        await this.slowNames.get(args.user);
        const name = this.#names.get(args.user);
        return name ? ok({ user: { profile: { display_name: name } } }) : refusal("user_not_found");
      }
      case "chat.postMessage":
        return this.#postMessage(args);
      default:
        this.violations.push(`unknown method ${method}`);
        return refusal("unknown_method");
    }
  }

  #stamp() {
    return `${Math.floor(Date.now() / 1000)}.${String(++this.#count).padStart(6, "0")}`;
  }

  #greet(socket) {
    this.connections++;
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => this.pending.delete(JSON.parse(data).envelope_id));
    socket.send(JSON.stringify({ type: "hello" }));
    for (const envelope of this.pending.values()) this.#deliver(envelope);
  }

  #transmit(envelope) {
    [...this.#sockets.clients].at(-1)?.send(JSON.stringify(envelope));
  }

  /** Slack also repeats it after three seconds. Here only a new connection does, however slow the bot. */
  #deliver(envelope) {
    this.#transmit(envelope);
    envelope.retry_attempt++;
  }

  #postMessage(args) {
    // A message to a user goes to their conversation with the bot: UANN's is DANN.
    const room = args.channel.replace(/^U/, "D");
    if (this.blocked.has(room)) return refusal("not_in_channel");
    const blocks = JSON.parse(args.blocks ?? "[]");
    const fault = faultIn(args, blocks);
    if (fault) {
      this.violations.push(fault);
      return refusal(fault);
    }
    // One a second in a channel, with a short burst allowed.
    const seconds = this.throttle([[room, 6, 3]]);
    if (seconds !== undefined) {
      return { status: 429, headers: { "retry-after": seconds }, ...refusal("ratelimited") };
    }

    const parts = elementsOf(blocks, "rich_text");
    const leaves = parts.flatMap((part) => part.elements);
    const buttons = elementsOf(blocks, "actions");
    const [ts, thread] = [this.#stamp(), args.thread_ts];
    this.said.push({
      room,
      text: leaves.at(-1)?.text ?? args.text,
      isPreformatted: parts.at(-1)?.type === "rich_text_preformatted",
      mentions: leaves.flatMap((leaf) => leaf.user_id ?? []),
      buttons: buttons.map((button) => ({ label: button.text.text, text: button.value })),
      ts,
      thread,
      args,
    });
    // Slack tells a bot of its own messages too.
    const echo = { user: BOT, bot_id: "BBOT", channel: room, text: args.text, thread_ts: thread };
    this.push({ type: "message", ts, ...echo });
    return ok({ channel: room, ts });
  }
}
