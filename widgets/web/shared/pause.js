/** The teacher's pause, for whatever keeps time. */

export const isPaused = () => document.body.hasAttribute("data-paused");

/** @param {boolean} isSo */
export function setPaused(isSo) {
  if (isSo === isPaused()) return;
  document.body.toggleAttribute("data-paused", isSo);
  dispatchEvent(new Event("jeux:pause"));
}

/** @param {() => void} listener at its start and at its end @param {AbortSignal} signal */
export const onPause = (listener, signal) => addEventListener("jeux:pause", listener, { signal });
