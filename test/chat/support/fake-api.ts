// What the fakes of Telegram and Slack have in common.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { eventually } from "./eventually.ts";

export class FakeApi {
  url = "";
  /** What the bot has said: { room, text, ... }. */
  said = [];
  /** Requests that broke a documented rule. A test should end with none. */
  violations: string[] = [];
  /** Whether rates are enforced. */
  rateLimits = true;
  /** While it is true, every request gets a proxy's error page that quotes the request. */
  isDown = false;
  server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    if (this.isDown) {
      response.end(`Bad gateway: ${request.url} ${request.headers.authorization}`);
      return;
    }
    const { status = 200, headers = {}, json } = await this.answer(request, body, response);
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(JSON.stringify(json));
  });
  #taken = new WeakSet();
  #times = new Map();
  #forcedWaits = [];

  async listen() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  /** The earliest message of the bot's that matches and has not been returned before. */
  async next(matches = (_message) => true) {
    return eventually(() => {
      const message = this.said.find((each) => !this.#taken.has(each) && matches(each));
      if (message) this.#taken.add(message);
      return message;
    });
  }

  /** The next message that the bot sends is refused with this wait. */
  force429(seconds = 1) {
    this.#forcedWaits.push(seconds);
  }

  dropConnections() {
    this.server.closeAllConnections();
  }

  async stop() {
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.dropConnections();
    await closed;
  }

  /** The seconds to wait, or else it counts one message against each [key, most, seconds]. */
  throttle(limits) {
    if (this.#forcedWaits.length > 0) return this.#forcedWaits.shift();
    if (!this.rateLimits) return undefined;
    const now = Date.now();
    const recent = (key, seconds) =>
      (this.#times.get(key) ?? []).filter((time) => time > now - seconds * 1000);
    for (const [key, most, seconds] of limits) {
      const times = recent(key, seconds);
      if (times.length < most) continue;
      this.violations.push(`more than ${most} messages in ${seconds} s: ${key}`);
      return Math.ceil((times[0] - now) / 1000 + seconds);
    }
    for (const [key, , seconds] of limits) this.#times.set(key, [...recent(key, seconds), now]);
    return undefined;
  }
}
