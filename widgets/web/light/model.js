/** What anywidget gives to a script, for a page that has no Jupyter. */

/** @import { Model } from "../shared/types.ts" */
/** @typedef {(text: string, data: ArrayBuffer) => void} Forward Takes an event as JSON text, and a file's bytes. */

/** @implements {Model} */
export class LightModel {
  #state = "null";
  #forward;
  #events = new EventTarget();

  /** @param {Forward} forward */
  constructor(forward) {
    this.#forward = forward;
  }

  get() {
    return this.#state;
  }

  /** @param {string} event @param {(message: { id: number, reply: unknown }) => void} listener */
  on(event, listener) {
    this.#events.addEventListener(event, (heard) => heard instanceof CustomEvent && listener(heard.detail));
  }

  /** @type {Model["send"]} */
  send(content, _callbacks, [data = new ArrayBuffer(0)]) {
    this.#forward(JSON.stringify(content), data);
  }

  /** @param {string} text */
  takeState(text) {
    this.#state = text;
    this.#events.dispatchEvent(new CustomEvent("change:state"));
  }

  /** @param {string} text */
  takeReply(text) {
    this.#events.dispatchEvent(new CustomEvent("msg:custom", { detail: JSON.parse(text) }));
  }
}
