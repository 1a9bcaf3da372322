/** The line to a presenter: events go up, and replies and states come down. It is all that a script knows of its host. */
import { hands } from "./hands.js";
import { hideLost, showLost } from "./lost.js";
import { isLight } from "./page.js";

const PATIENCE = 5000;

/**
 * Gives `send(event, details, bytes)`, which resolves to the reply; `state()`; and `follow(update)`, which calls
 * `update` with the state now and at each change.
 */
export function connect(model, el) {
  const waiting = new Map();
  let text, latest;
  model.on("msg:custom", ({ id, reply }) => {
    hideLost(el);
    waiting.get(id)?.(reply);
    waiting.delete(id);
  });

  const send = (event, details = {}, bytes) =>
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
    if (text !== model.get("state")) latest = JSON.parse((text = model.get("state")));
    return latest;
  }

  function follow(update) {
    model.on("change:state", () => update(state()));
    update(state());
  }

  return { send, state, follow };
}
