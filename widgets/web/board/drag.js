/** Dragging. A copy of the piece follows the finger locally; only the drop reaches the presenter. */
import { h } from "../shared/dom.js";
import { sure } from "../shared/sure.js";
import { centreOf, distance, encloses, isCutOut, vector } from "./geometry.js";

/** @import { Grip, Target } from "../shared/protocol.ts" */
/** @import { Point } from "./geometry.js" */
/** @import { Targets } from "./targets.js" */
/** @typedef {{ source: Target, shape: string, pointer: number, from: Point, ghost?: Element, origin?: Point }} Drag */
/** @typedef {(source: Target, destination: Target, event: Event, origin?: Point) => Promise<unknown>} Drop */

const SLACK = 16; // scene units of travel before a tap becomes a drag
const GRIP_SLACK = 8; // less for a piece with a grip, which must not be seen to jump
const FRINGE = 13; // how far the shadow of such a piece may reach beyond its outline

/**
 * A drop on nothing is forgotten. `ghosts()` gives the scene's own.
 * A piece with a grip also says where its `origin` landed, and its ghost waits there until `drop` has its reply.
 * @param {Targets} targets @param {() => string[]} ghosts @param {Drop} drop
 */
export function allowDragging(targets, ghosts, drop) {
  const { element } = targets;
  /** @type {Drag | null} */
  let drag = null;
  const end = () => {
    drag?.ghost?.remove();
    drag = null;
  };
  element.addEventListener("pointerdown", (event) => {
    const source = targets.pressed.get(event.pointerId);
    if (!source?.draggable || drag?.ghost) return;
    const shape = source.ghost === null ? "" : ghosts()[source.ghost];
    drag = { source, shape, pointer: event.pointerId, from: targets.point(event) };
  });
  // An outline reaches beyond its button, where a finger would otherwise scroll the page.
  element.addEventListener("touchstart", (event) => drag?.source.grip && event.preventDefault(), { passive: false });
  element.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [{ grip, ghost }, point] = [drag.source, targets.point(event)];
    if (!drag.ghost && distance(drag.from, point) < (grip ? GRIP_SLACK : SLACK)) return;
    if (grip) carry(drag, grip, point);
    else if (ghost !== null) moveShadow(drag, point);
    else moveCopy(drag, point);
  });
  // Captured, so that a real drop is taken before `Targets` can read it as a tap.
  element.addEventListener("pointerup", finish, true);
  element.addEventListener("pointercancel", (event) => drag?.pointer === event.pointerId && end());

  /** A piece that only slips within its own box has been tapped. @param {Target} source @param {Point} point */
  function landing(source, point) {
    const places = [...targets.zones, ...targets.targets].filter(
      (target) => target.takesDrops || (target.name === source.name && target.grip && !isCutOut(target)),
    );
    return targets.at(point, places);
  }

  /** @param {Drag} drag @param {Point} point */
  function moveCopy(drag, point) {
    drag.ghost ??= element.appendChild(copyOf(drag.source, targets));
    const [x, y, width, height] = drag.source.box;
    const [dx, dy] = vector(drag.from, point);
    drag.ghost.setAttribute("style", targets.cssBox([x + dx, y + dy, width, height]));
  }

  /** A scene's own ghost snaps to the target that it would be dropped on. @param {Drag} drag @param {Point} point */
  function moveShadow(drag, point) {
    drag.ghost ??= targets.layer("jeux-shadow", `<g>${drag.shape}</g>`);
    const under = landing(drag.source, point);
    const at = under && under.role !== "field" ? centreOf(under) : point;
    drag.ghost.firstElementChild?.setAttribute("transform", `translate(${at})`);
  }

  /** @param {Drag} drag @param {Grip} grip @param {Point} point */
  function carry(drag, { origin, scale, cover }, [x, y]) {
    const { area } = drag.source;
    const [dx, dy] = vector(origin, !area.length || encloses(area, drag.from) ? drag.from : origin);
    drag.ghost ??= targets.layer("jeux-shadow", `${masked(cover, area)}<g>${drag.shape}</g>`);
    drag.origin = [x - dx / scale, y - dy / scale];
    drag.ghost.lastElementChild?.setAttribute("transform", `translate(${drag.origin})`);
  }

  /** @param {PointerEvent} event */
  function finish(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { source, ghost, origin } = drag;
    const destination = landing(source, targets.point(event));
    end();
    if (!ghost || !destination || destination.name === source.name) return;
    targets.forget(event);
    if (origin) element.append(ghost);
    drop(source, destination, event, origin).then(() => ghost.remove());
  }
}

/** So that whatever else is on the board, a hint say, stays in sight. @param {string} cover @param {Point[]} area */
function masked(cover, area) {
  if (!area.length) return cover;
  const hole = `<polygon points="${area}" fill="#fff" stroke="#fff" stroke-width="${2 * FRINGE}"/>`;
  return `<mask id="jeux-lifted">${hole}</mask><g mask="url(#jeux-lifted)">${cover}</g>`;
}

/** @param {Target} piece @param {Targets} targets */
function copyOf({ box: [x, y, width, height] }, targets) {
  const board = sure(targets.element.closest(".jeux-board")?.querySelector("canvas"));
  const scale = board.width / targets.width;
  const ghost = h("canvas", { class: "jeux-ghost", width: width * scale, height: height * scale });
  ghost.getContext("2d")?.drawImage(board, -x * scale, -y * scale);
  return ghost;
}
