/** What the teacher's pages share, on her screen or on the wall. */
import { find, setText } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";
import { countdown } from "./words.js";

/** @import { WallState } from "../shared/protocol.ts" */
/** @import { Reply } from "../shared/types.ts" */

/** @param {string} name */
export const part = (name) => find(document, `#jeux-${name}`);

const { stage } = document.body.dataset;
export const isWall = stage !== undefined;

let isOutdated = false;

/** The wall goes on to whatever she puts there. @param {WallState} state */
export function followWall(state) {
  if (isWall && state.stage !== stage && !isOutdated) location.replace("/classe");
  isOutdated = isWall && state.stage !== stage;
  const notes = [state.pause !== null && "Tablettes en pause", state.timer !== null && countdown(state.timer)];
  setText(part("clock"), notes.filter(Boolean).join(" · "));
}

/**
 * An order's refusal is shown at the top of the page, until the next. Gives whether it was carried out.
 * @param {Reply<unknown>} order
 */
export async function told(order) {
  const reply = await order;
  setText(part("refusal"), isFailure(reply) ? reply.error : "");
  return !isFailure(reply);
}
