/**
 * The flip-book of a move, played over its final position. Any tap or key skips it,
 * and plays no move; but a finger that takes hold of something to throw or carry keeps its hold.
 */
import { button, h } from "../shared/dom.js";

const LONGEST_GLIDE = 250;
const WORTH_A_BUTTON = 2000;

/** Gives `follow(state)`, which plays each replay once and stops one that the kernel has withdrawn. */
export function allowReplays(targets, skipped) {
  let current = null;
  return ({ replay, width, height }) => {
    if (replay?.id === current?.id) return;
    current?.stop();
    current = replay && { id: replay.id, stop: playReplay(targets, replay, `0 0 ${width} ${height}`, skipped) };
  };
}

function playReplay(targets, { id, frames, drawings }, viewBox, skipped) {
  const host = targets.element.parentElement;
  const cover = h("div", { class: "jeux-replay" });
  cover.innerHTML = `<svg aria-hidden="true" viewBox="${viewBox}" stroke-linecap="round" stroke-linejoin="round"/>`;
  const sheet = cover.firstChild;
  const listening = new AbortController();
  let timer;
  const stop = () => {
    clearTimeout(timer);
    listening.abort();
    cover.remove();
  };
  const skip = (event) => {
    if (event.type === "keydown" && event.key !== "Tab" && (host.contains(event.target) || event.target === document.body)) {
      event.stopPropagation();
      if (["Enter", " "].includes(event.key)) event.preventDefault();
    }
    stop();
    skipped(id);
  };
  const takeHold = (event) => {
    const target = event.target === cover && targets.at(targets.point(event));
    if (target?.role !== "aim" && !target?.grip) return;
    skip(event);
    targets.element.dispatchEvent(new PointerEvent(event.type, event));
  };
  const turnTo = (page, due) => {
    if (page === frames.length) return stop();
    const [duration, cels] = frames[page];
    for (const cel of cels) layCel(sheet, cel, drawings, Math.min(duration, LONGEST_GLIDE));
    timer = setTimeout(turnTo, due + duration - performance.now(), page + 1, due + duration);
  };

  for (const type of ["pointerup", "keydown"]) document.addEventListener(type, skip, { capture: true, signal: listening.signal });
  cover.addEventListener("pointerdown", takeHold);
  if (targets.targets.some(({ role, grip }) => role === "aim" || grip)) cover.style.touchAction = "none";
  cover.addEventListener("touchend", (event) => event.cancelable && event.preventDefault()); // or it clicks what lay beneath
  if (frames.reduce((total, [duration]) => total + duration, 0) >= WORTH_A_BUTTON) cover.append(button("Passer", skip));
  host.append(cover);
  turnTo(0, performance.now());
  return stop;
}

function layCel(sheet, [layer, drawing, x, y], drawings, glide) {
  const group = sheet.children[layer] ?? sheet.appendChild(document.createElementNS(sheet.namespaceURI, "g"));
  group.innerHTML = drawings[drawing];
  Object.assign(group.style, { transition: `transform ${glide}ms`, transform: `translate(${x}px, ${y}px)` });
}
