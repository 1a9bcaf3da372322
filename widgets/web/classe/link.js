/**
 * The line to the class's server. Both ends count what they get, so a page that loses its connection, or falls asleep,
 * carries on where it was. `widgets/classe/line.py` is the other end.
 */
import { noteRoundTrip } from "../shared/lag.js";

/** @import { Beat, Farewell, Topic } from "../shared/protocol.ts" */
/** @typedef {"up" | "lost" | "blocked" | "full" | "ended"} Condition */
/** @typedef {(topic: Topic, part: number, text: string) => void} Take */

const BEAT = 2000;
const [PATIENCE, MOST_PATIENCE] = [7000, 60000]; // it doubles, in case a long message is what holds the answer up
const [LEFT, ABANDONED] = [1000, 4000]; // closing codes

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Uint8Array<ArrayBuffer>[]} */
  #unconfirmed = [];
  #id = "";
  #sent = 0;
  #heard = 0;
  #isUp = false;
  #isOver = false;
  #askedAt = 0; // if an answer is due
  #patience = PATIENCE;
  #failures = 0; // in a row, while the server was there
  #page;

  /**
   * @param {{ root: string, parameters: Record<string, string>, take: Take, report: (now: Condition) => void }} page
   */
  constructor(page) {
    this.#page = page;
    this.#dial();
    setInterval(() => this.#tend(), BEAT);
    addEventListener("online", () => this.#tend());
    document.addEventListener("visibilitychange", () => this.#tend());
    addEventListener("pagehide", () => this.#hangUp(LEFT));
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  }

  /** @param {number} part @param {string} text @param {ArrayBuffer} data */
  send(part, text, data) {
    const event = new TextEncoder().encode(`${part} ${text}\n`);
    const message = new Uint8Array(event.length + data.byteLength);
    message.set(event);
    message.set(new Uint8Array(data), event.length);
    this.#sent += 1;
    this.#unconfirmed.push(message);
    if (this.#isUp) this.#socket?.send(message);
  }

  #tend() {
    if (document.hidden || this.#isOver) return;
    if (!this.#socket) this.#dial();
    else if (!this.#askedAt) {
      this.#askedAt = Date.now();
      this.#socket.send(`heard ${this.#heard}`);
    } else if (Date.now() - this.#askedAt > this.#patience) {
      this.#patience = Math.min(2 * this.#patience, MOST_PATIENCE);
      this.#lose();
    }
  }

  #dial() {
    const query = new URLSearchParams({ ...this.#page.parameters, ligne: this.#id, recu: `${this.#heard}` });
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#page.root}ligne?${query}`);
    [this.#socket, this.#askedAt] = [socket, Date.now()];
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = () => this.#lose();
  }

  /** @param {string} message */
  #hear(message) {
    if (message.startsWith("{")) {
      /** @type {Beat | Farewell} */
      const signal = JSON.parse(message);
      if ("reason" in signal) this.#part(signal);
      else this.#confirm(signal);
      return;
    }
    this.#heard += 1;
    const [topic, part] = message.split(" ", 2);
    this.#page.take(/** @type {Topic} */ (topic), Number(part), message.slice(topic.length + part.length + 2));
  }

  /** @param {Beat} beat */
  #confirm({ line, received }) {
    this.#unconfirmed.splice(0, this.#unconfirmed.length - (this.#sent - received));
    if (this.#askedAt && this.#isUp) noteRoundTrip(Date.now() - this.#askedAt);
    if (this.#isUp) this.#patience = PATIENCE;
    else for (const message of this.#unconfirmed) this.#socket?.send(message);
    [this.#id, this.#isUp, this.#askedAt, this.#failures] = [line, true, 0, 0];
    this.#page.report("up");
  }

  /** @param {Farewell} farewell */
  #part({ reason }) {
    this.#hangUp(LEFT);
    this.#isOver = reason !== "full";
    if (reason === "stale" || (reason === "ended" && document.hidden)) reloadInSight();
    else this.#page.report(reason);
  }

  async #lose() {
    const wasUp = this.#isUp;
    this.#hangUp(ABANDONED);
    if (wasUp && !document.hidden) return this.#dial();
    const signal = AbortSignal.timeout?.(PATIENCE);
    const response = await fetch(`${this.#page.root}sonde`, { cache: "no-store", signal }).catch(() => null);
    if (this.#isUp || this.#isOver) return;
    if (response && !response.ok) return reloadInSight(); // the code has changed, or the phone was revoked
    this.#failures = response ? this.#failures + 1 : 0;
    if (this.#failures !== 1) this.#page.report(response ? "blocked" : "lost");
  }

  /** @param {number} code */
  #hangUp(code) {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close(code);
    [this.#socket, this.#isUp] = [null, false];
  }
}

function reloadInSight() {
  if (document.hidden) document.addEventListener("visibilitychange", () => location.reload(), { once: true });
  else location.reload();
}
