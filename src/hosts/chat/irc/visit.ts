// One stay on the network, from connecting until the connection ends.
import type { Log } from "../log.ts";
import type { Inbox } from "../transport.ts";
import { Channels } from "./channels.ts";
import { Connection, type Endpoint } from "./connection.ts";
import { Dialect } from "./dialect.ts";
import { Identities, senderOf } from "./identities.ts";
import { END_OF_MOTD, type Line, NO_MOTD, SUPPORTED } from "./protocol.ts";
import { receive } from "./receiver.ts";
import { type Login, Registration } from "./registration.ts";
import { Roster } from "./roster.ts";
import type { Presence } from "./sender.ts";
import type { IrcSettings } from "./settings.ts";

export interface Plan {
  readonly settings: IrcSettings;
  readonly endpoint: Endpoint;
  readonly login: Login | undefined;
  readonly log: Log;
}

export class Visit implements Presence {
  readonly dialect = new Dialect();
  readonly roster = new Roster(this.dialect);
  readonly connection: Connection;
  readonly identities: Identities;
  readonly channels: Channels;
  onlineSince: number | undefined;
  readonly #plan: Plan;
  readonly #inbox: Inbox;
  #registration: Registration | undefined;
  /** First the deadline for registering, and then the next check of the connection. */
  #timer: NodeJS.Timeout | undefined;

  constructor(plan: Plan, inbox: Inbox) {
    const { settings, endpoint, login, log } = plan;
    const { dialect, roster } = this;
    const connection = new Connection(endpoint, (line) => this.#hear(line));
    const configured = [...endpoint.channels, ...settings.rooms];
    this.#plan = plan;
    this.#inbox = inbox;
    this.#registration = new Registration(settings.nick, login);
    this.connection = connection;
    this.identities = new Identities(inbox, dialect, roster);
    this.channels = new Channels(configured, { connection, dialect, roster, inbox, log });
  }

  /** Gives the reason why it ended. */
  async run(signal: AbortSignal): Promise<Error> {
    const quit = (): void => this.connection.quit();
    signal.addEventListener("abort", quit);
    this.#later(() => Promise.reject(new Error("the server sent no welcome")));
    for (const line of this.#registration?.greeting() ?? []) this.connection.write(line);
    const reason = await this.connection.closed;
    signal.removeEventListener("abort", quit);
    clearTimeout(this.#timer);
    return reason;
  }

  #later(task: () => Promise<void>): void {
    const start = (): void => this.#start(task);
    this.#timer = setTimeout(start, this.#plan.endpoint.timeoutMilliseconds).unref();
  }

  #start(task: () => Promise<void>): void {
    task().catch((error: Error) => this.connection.fail(error));
  }

  #hear(line: Line): void {
    if (line.command === SUPPORTED) this.dialect.learn(line.params.slice(1, -1));
    if (this.#registration) this.#register(this.#registration, line);
    try {
      this.#react(line);
    } catch (error) {
      // IRC never delivers a message again, so reconnecting would only lose more.
      this.#plan.log.error("messages not stored", { error });
    }
    this.roster.follow(line);
  }

  #register(registration: Registration, line: Line): void {
    for (const answer of registration.answer(line)) this.connection.write(answer);
    if (line.command !== END_OF_MOTD && line.command !== NO_MOTD) return;
    this.#registration = undefined;
    clearTimeout(this.#timer);
    this.#start(() => this.#settleIn());
  }

  async #settleIn(): Promise<void> {
    const { botMode } = this.dialect;
    if (botMode) await this.connection.exchange([`MODE ${this.roster.ownNick} +${botMode}`]);
    await this.channels.joinMissing();
    this.onlineSince = Date.now();
    this.#plan.log.info("connected", { nick: this.roster.ownNick });
    this.#inbox.setOnline(true);
    this.#later(() => this.#check());
  }

  /** Even an empty exchange ends a connection that has died in silence. */
  async #check(): Promise<void> {
    const { nick } = this.#plan.settings;
    await this.connection.exchange(this.roster.isBot(nick) ? [] : [`NICK ${nick}`]);
    await this.channels.joinMissing();
    this.#later(() => this.#check());
  }

  #react(line: Line): void {
    const { nick, operators, acceptInvites } = this.#plan.settings;
    const [first = "", second = ""] = line.params;
    switch (line.command) {
      case "PRIVMSG":
        receive(line, this, operators, this.#inbox);
        break;
      case "NICK":
        this.identities.rename(senderOf(line), first);
        break;
      case "QUIT":
        if (this.dialect.isSame(line.nick, nick)) this.connection.write(`NICK ${nick}`);
        break;
      case "INVITE":
        if (this.roster.isBot(first)) this.channels.invited(second, acceptInvites);
        break;
      case "KICK":
        if (!this.roster.isBot(second)) break;
        this.#plan.log.warn("kicked", { channel: first, by: line.nick });
        this.channels.turnedOut(first);
    }
  }
}
