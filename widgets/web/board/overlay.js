/** Lies over the canvases and takes all input, because ipycanvas's own traps the keyboard and ignores taps. */
import { claim, h, setAria } from "../shared/dom.js";
import { hands } from "../shared/hands.js";
import { connect } from "../shared/line.js";
import { isDashboard } from "../shared/page.js";
import { sure } from "../shared/sure.js";
import { allowAiming } from "./aim.js";
import { allowDragging } from "./drag.js";
import { allowFields } from "./field.js";
import { allowHand } from "./hand.js";
import { allowRaces } from "./race.js";
import { allowReplays } from "./replay.js";
import { allowSliding } from "./slide.js";
import { Targets } from "./targets.js";

/** @import { Overlay, TablePresenter, Target } from "../shared/protocol.ts" */
/** @import { Line, View } from "../shared/types.ts" */
/** @import { Drop } from "./drag.js" */
/** @import { Point } from "./geometry.js" */
/** @typedef {Line<{ state: Overlay | null, events: TablePresenter["events"] }>} BoardLine */

/** @param {View} view */
function render({ model, el, signal }) {
  /** @type {BoardLine} */
  const { send, state, follow } = connect(model, el);
  const shown = () => sure(state()); // there is no gesture without a target, and no target without an overlay
  const surface = h("div", { role: "group", "aria-label": "Plateau de jeu" });
  el.classList.add("jeux-overlay");
  el.append(surface);
  claim(el);

  /** @param {string[]} picks @param {Event} event @param {[string, ...Point]} [carried] */
  const gesture = (picks, event, carried) =>
    send("pick", { picks, carried, epoch: shown().epoch, second: hands.isSecondTap(event) });
  /** @param {Target} target @param {Event} event @param {Point} [point] */
  const pickOf = (target, event, point) => (target.role === "field" ? pointIn(target, event, point) : target.name);
  const targets = new Targets(surface, "data-pick", (target, event) => {
    if (shown().signal) return;
    if (target.role === "aim" && event.type === "click") aimByKeys(target);
    else gesture(target.sends.length ? target.sends : [pickOf(target, event)], event);
  });
  const pointIn = allowFields(targets);
  const aimByKeys = allowAiming(targets, (target, vector, event) => gesture([target.name, vector], event));
  const followRace = allowRaces(targets, (times, epoch) => send("race", { times, epoch }));
  const followReplay = allowReplays(targets, (replay) => send("skip", { replay }));
  const followHand = allowHand(targets);
  /** @type {Drop} */
  const drop = ({ name }, place, event, origin) => {
    const picks = place.role === "zone" ? [name] : [name, pickOf(place, event, origin)];
    return gesture(picks, event, origin && [name, ...origin]);
  };
  allowDragging(targets, () => shown().ghosts, drop);
  allowSliding(targets);
  // On a page with one board, typing works before anything has the focus.
  if (isDashboard()) {
    document.addEventListener("keydown", (event) => event.target === document.body && targets.key(event));
  }

  // Nothing can be tapped before it has been painted.
  let greeted = false;
  const update = () => {
    const overlay = state();
    if (!greeted || !overlay) return;
    targets.show(overlay);
    for (const [name, button] of targets.buttons) setAria(button, "pressed", overlay.picks.includes(name));
    followRace(overlay.signal);
    followReplay(overlay);
    followHand(overlay.hand);
    surface.dataset.moves = `${overlay.moves}`;
    dispatchEvent(new Event("jeux:targets"));
  };
  follow(update);
  greet(el, send).then(() => {
    greeted = true;
    update();
  });
  // A tablet may empty the canvases of a tab that is out of sight, and a tap only repaints what it changes.
  document.addEventListener("visibilitychange", () => greeted && !document.hidden && greet(el, send), { signal });
}

/** @param {HTMLElement} el @param {BoardLine["send"]} send */
async function greet(el, send) {
  await new Promise(function attached(resolve) {
    if (el.isConnected && el.closest(".jeux-table")?.querySelector(".jeux-banner")) resolve(null);
    else setTimeout(attached, 20, resolve);
  });
  for (const canvas of sure(el.parentElement).querySelectorAll("canvas")) {
    canvas.removeAttribute("tabindex");
    canvas.setAttribute("aria-hidden", "true");
  }
  await Promise.allSettled(["400 20px Andika", "700 20px Andika"].map((font) => document.fonts.load(font)));
  await send("ready", { animated: !matchMedia("(prefers-reduced-motion: reduce)").matches });
}

export default { render };
