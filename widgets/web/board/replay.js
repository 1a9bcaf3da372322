/**
 * The flip-book of a move, played over its final position. Any tap or key skips it,
 * and plays no move; but a finger that takes hold of something to throw or carry keeps its hold.
 */
import { addGroup, button, h } from "../shared/dom.js";
import { sure } from "../shared/sure.js";

/** @import { Overlay, Replay, Target } from "../shared/protocol.ts" */
/** @import { Targets } from "./targets.js" */

const LONGEST_GLIDE = 250;
const WORTH_A_BUTTON = 2000;

/**
 * Gives `follow(overlay)`, which plays each replay once and stops one that the presenter has withdrawn.
 * @param {Targets} targets @param {(id: number) => void} skipped @returns {(overlay: Overlay) => void}
 */
export function allowReplays(targets, skipped) {
  /** @type {{ id: number, stop: () => void } | null} */
  let current = null;
  return ({ replay, width, height }) => {
    if (replay?.id === current?.id) return;
    current?.stop();
    current = replay && { id: replay.id, stop: playReplay(targets, replay, `0 0 ${width} ${height}`, skipped) };
  };
}

/** @param {Target} [target] */
const canBeHeld = (target) => target?.role === "aim" || Boolean(target?.grip);

/** @param {Targets} targets @param {Replay} replay @param {string} viewBox @param {(id: number) => void} skipped */
function playReplay(targets, { id, frames, drawings }, viewBox, skipped) {
  const host = sure(targets.element.parentElement);
  const cover = h("div", { class: "jeux-replay" });
  cover.innerHTML = `<svg aria-hidden="true" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round"/>`;
  const sheet = sure(cover.firstElementChild);
  const listening = new AbortController();
  let timer = 0;

  function stop() {
    clearTimeout(timer);
    listening.abort();
    cover.remove();
  }

  function skip() {
    stop();
    skipped(id);
  }

  /** @param {KeyboardEvent} event */
  function skipByKey(event) {
    const isOnBoard = event.target === document.body || event.composedPath().includes(host);
    if (isOnBoard && event.key !== "Tab") {
      event.stopPropagation();
      if (["Enter", " "].includes(event.key)) event.preventDefault();
    }
    skip();
  }

  /** @param {PointerEvent} event */
  function takeHold(event) {
    if (event.target !== cover || !canBeHeld(targets.at(targets.point(event)))) return;
    skip();
    targets.element.dispatchEvent(new PointerEvent(event.type, event));
  }

  /** @param {number} page @param {number} due */
  function turnTo(page, due) {
    if (page === frames.length) return stop();
    const [duration, cels] = frames[page];
    const glide = Math.min(duration, LONGEST_GLIDE);
    for (const [layer, drawing, x, y] of cels) {
      const group = sheet.children[layer] ?? addGroup(sheet);
      group.innerHTML = drawings[drawing];
      group.setAttribute("style", `transition: transform ${glide}ms; transform: translate(${x}px, ${y}px)`);
    }
    timer = setTimeout(() => turnTo(page + 1, due + duration), due + duration - performance.now());
  }

  document.addEventListener("pointerup", skip, { capture: true, signal: listening.signal });
  document.addEventListener("keydown", skipByKey, { capture: true, signal: listening.signal });
  cover.addEventListener("pointerdown", takeHold);
  if (targets.targets.some(canBeHeld)) cover.style.touchAction = "none";
  // Or it clicks what lay beneath.
  cover.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  const length = frames.reduce((total, [duration]) => total + duration, 0);
  if (length >= WORTH_A_BUTTON) cover.append(button("Passer", skip));
  host.append(cover);
  turnTo(0, performance.now());
  return stop;
}
