/**
 * The line to a presenter: events go up, and replies and states come down. It is all that a script knows of its host.
 */
import { hands } from "./hands.js";
import { hideLost, showLost } from "./lost.js";
import { isLight } from "./page.js";

/** @import { Failure } from "./protocol.ts" */
/** @import { Line, Model, Presenter } from "./types.ts" */

const PATIENCE = 5000;

/** @param {unknown} reply @returns {reply is Failure} */
export const isFailure = (reply) => typeof reply === "object" && reply !== null && "error" in reply;

/** For a reply whose failure calls for nothing more. @template Content @param {Content | Failure} reply */
export const unlessFailed = (reply) => (isFailure(reply) ? null : reply);

/**
 * The caller declares to which presenter, as the type of what it gets.
 * @template {Presenter} To
 * @param {Model} model @param {HTMLElement} el @returns {Line<To>}
 */
export function connect(model, el) {
  /** @type {Map<number, (reply: unknown) => void>} */
  const waiting = new Map();
  /** @type {To["state"]} */
  let latest;
  let text = "";
  model.on("msg:custom", ({ id, reply }) => {
    hideLost(el);
    waiting.get(id)?.(reply);
    waiting.delete(id);
  });

  /** @type {Line<To>["send"]} */
  const send = (event, ...[details, bytes]) =>
    new Promise((resolve) => {
      const id = Math.random();
      const closeTap = hands.awaitReply();
      const giveUp = () => {
        closeTap();
        showLost(el);
      };
      const timer = isLight() ? undefined : setTimeout(giveUp, PATIENCE); // a light page minds its own host
      waiting.set(id, (reply) => {
        closeTap();
        clearTimeout(timer);
        resolve(reply);
      });
      try {
        model.send({ ...details, event, id }, undefined, bytes ? [bytes] : []);
      } catch {
        giveUp();
      }
    });

  function state() {
    if (text !== model.get("state")) {
      text = model.get("state");
      latest = JSON.parse(text);
    }
    return latest;
  }

  /** @type {Line<To>["follow"]} */
  function follow(update) {
    model.on("change:state", () => update(state()));
    update(state());
  }

  return { send, state, follow };
}
