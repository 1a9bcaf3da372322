/** Lies over the canvases and takes all input, because ipycanvas's own traps the keyboard and ignores taps. */
import { claim, h } from "../shared/dom.js";
import { hands } from "../shared/hands.js";
import { connect } from "../shared/line.js";
import { isDashboard } from "../shared/page.js";
import { allowAiming } from "./aim.js";
import { allowDragging } from "./drag.js";
import { allowFields } from "./field.js";
import { allowRaces } from "./race.js";
import { allowReplays } from "./replay.js";
import { allowSliding } from "./slide.js";
import { Targets } from "./targets.js";

function render({ model, el }) {
  const { send, state, follow } = connect(model, el);
  const surface = h("div", { role: "group", "aria-label": "Plateau de jeu" });
  el.classList.add("jeux-overlay");
  el.append(surface);
  claim(el);

  const gesture = (picks, event, carried) =>
    send("pick", { picks, carried, epoch: state().epoch, second: hands.isSecondTap(event) });
  const pickOf = (target, event, point) => (target.role === "field" ? pointIn(target, event, point) : target.name);
  const targets = new Targets(surface, "data-pick", (target, event) => {
    if (state().signal) return;
    if (target.role === "aim" && event.type === "click") aimByKeys(target);
    else gesture(target.sends.length ? target.sends : [pickOf(target, event)], event);
  });
  const pointIn = allowFields(targets);
  const aimByKeys = allowAiming(targets, (target, vector, event) => gesture([target.name, vector], event));
  const followRace = allowRaces(targets, (times, epoch) => send("race", { times, epoch }));
  const followReplay = allowReplays(targets, (replay) => send("skip", { replay }));
  const drop = ({ name }, place, event, origin) => {
    const picks = place.role === "zone" ? [name] : [name, pickOf(place, event, origin)];
    return gesture(picks, event, origin && [name, ...origin]);
  };
  allowDragging(targets, () => state().ghosts, drop);
  allowSliding(targets);
  // On a page with one board, typing works before anything has the focus.
  if (isDashboard()) document.addEventListener("keydown", (event) => event.target === document.body && targets.key(event));

  // Nothing can be tapped before it has been painted.
  let greeted = false;
  const update = () => {
    if (!greeted || !state()) return;
    targets.show(state());
    for (const [name, button] of targets.buttons) button.setAttribute("aria-pressed", state().picks.includes(name));
    followRace(state().signal);
    followReplay(state());
    surface.dataset.moves = state().moves;
  };
  follow(update);
  greet(el, send).then(() => {
    greeted = true;
    update();
  });
  // A tablet may empty the canvases of a tab that is out of sight, and a tap only repaints what it changes.
  const repaint = () => greeted && !document.hidden && greet(el, send);
  document.addEventListener("visibilitychange", repaint);
  return () => document.removeEventListener("visibilitychange", repaint);
}

async function greet(el, send) {
  await new Promise(function attached(resolve) {
    if (el.isConnected && el.closest(".jeux-table")?.querySelector(".jeux-banner")) resolve();
    else setTimeout(attached, 20, resolve);
  });
  for (const canvas of el.parentElement.querySelectorAll("canvas")) {
    canvas.removeAttribute("tabindex");
    canvas.setAttribute("aria-hidden", "true");
  }
  await Promise.allSettled(["400 20px Andika", "700 20px Andika"].map((font) => document.fonts.load(font)));
  await send("ready", { animated: !matchMedia("(prefers-reduced-motion: reduce)").matches });
}

export default { render };
