/** Pictures that the server draws on request. Each is asked for once, and one at a time, so that taps come first. */
import { h } from "../shared/dom.js";
import { unlessFailed } from "../shared/line.js";
import { sleep } from "../shared/sleep.js";

/** @import { Reply } from "../shared/types.ts" */

/**
 * Gives a function whose frame fills as soon as it can.
 * @template Name @param {number} breath milliseconds between two @param {(name: Name) => Reply<string | null>} request
 */
export function pictureStore(breath, request) {
  /** @type {Map<string, Promise<string | null>>} */
  const pictures = new Map();
  let last = Promise.resolve(/** @type {string | null} */ (null));
  return (/** @type {Name} */ name) => {
    const frame = h("div");
    if (!pictures.has(`${name}`)) {
      last = last.then(() => sleep(breath)).then(() => request(name).then(unlessFailed));
      pictures.set(`${name}`, last);
    }
    pictures.get(`${name}`)?.then((picture) => (frame.innerHTML = picture ?? ""));
    return frame;
  };
}
