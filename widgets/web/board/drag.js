/** Dragging. A copy of the piece follows the finger locally; only the drop reaches the kernel. */
import { h } from "../shared/dom.js";
import { centreOf, encloses, isCutOut } from "./targets.js";

const SLACK = 16; // scene units of travel before a tap becomes a drag
const GRIP_SLACK = 8; // less for a piece with a grip, which must not be seen to jump
const FRINGE = 13; // how far the shadow of such a piece may reach beyond its outline

/**
 * Calls `drop(source, destination, event, origin)`; a drop on nothing is forgotten. `ghosts()` gives the scene's own.
 * A piece with a grip also says where its `origin` landed, and its ghost waits there until `drop` has its reply.
 */
export function allowDragging(targets, ghosts, drop) {
  const { element } = targets;
  let drag = null;
  const end = () => {
    drag?.ghost?.remove();
    drag = null;
  };
  // A piece that only slips within its own box has been tapped.
  const isHome = (target) => target.name === drag.source.name && target.grip && !isCutOut(target);
  const landing = (event) =>
    targets.at(
      targets.point(event),
      [...targets.zones, ...targets.targets].filter((target) => target.takesDrops || isHome(target)),
    );
  element.addEventListener("pointerdown", (event) => {
    const source = targets.pressed.get(event.pointerId);
    if (source?.draggable && !drag?.ghost) {
      drag = { source, shape: ghosts()[source.ghost], pointer: event.pointerId, from: targets.point(event) };
    }
  });
  // An outline reaches beyond its button, where a finger would otherwise scroll the page.
  element.addEventListener("touchstart", (event) => drag?.source.grip && event.preventDefault(), { passive: false });
  element.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [dx, dy] = targets.point(event).map((value, axis) => value - drag.from[axis]);
    if (!drag.ghost && Math.hypot(dx, dy) < (drag.source.grip ? GRIP_SLACK : SLACK)) return;
    if (drag.source.grip) return carry(event);
    if (drag.source.ghost !== null) return moveShadow(event);
    drag.ghost ??= element.appendChild(copyOf(drag.source, targets));
    const [x, y, width, height] = drag.source.box;
    Object.assign(drag.ghost.style, targets.cssBox([x + dx, y + dy, width, height]));
  });
  // Captured, so that a real drop is taken before `Targets` can read it as a tap.
  element.addEventListener("pointerup", finish, true);
  element.addEventListener("pointercancel", (event) => drag?.pointer === event.pointerId && end());

  /** A scene's own ghost snaps to the target that it would be dropped on. */
  function moveShadow(event) {
    drag.ghost ??= targets.layer("jeux-shadow", `<g>${drag.shape}</g>`);
    const under = landing(event);
    const at = under && under.role !== "field" ? centreOf(under) : targets.point(event);
    drag.ghost.firstChild.setAttribute("transform", `translate(${at})`);
  }

  function carry(event) {
    const { area, grip } = drag.source;
    const { origin, scale } = grip;
    const held = !area.length || encloses(area, drag.from) ? drag.from : origin;
    drag.ghost ??= targets.layer("jeux-shadow", `${coverOf(drag.source)}<g>${drag.shape}</g>`);
    drag.origin = targets.point(event).map((value, axis) => value - (held[axis] - origin[axis]) / scale);
    drag.ghost.lastChild.setAttribute("transform", `translate(${drag.origin})`);
  }

  function finish(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { source, ghost, origin } = drag;
    const destination = landing(event);
    end();
    if (!ghost || !destination || destination.name === source.name) return;
    targets.forget(event);
    if (origin) element.append(ghost);
    drop(source, destination, event, origin).then(() => ghost.remove());
  }
}

/** Masked, so that whatever else is on the board, a hint say, stays in sight. */
function coverOf({ area, grip: { cover } }) {
  if (!area.length) return cover;
  const hole = `<polygon points="${area}" fill="#fff" stroke="#fff" stroke-width="${2 * FRINGE}"/>`;
  return `<mask id="jeux-lifted">${hole}</mask><g mask="url(#jeux-lifted)">${cover}</g>`;
}

function copyOf({ box: [x, y, width, height] }, targets) {
  const board = targets.element.closest(".jeux-board").querySelector("canvas");
  const scale = board.width / targets.width;
  const ghost = h("canvas", { class: "jeux-ghost", width: width * scale, height: height * scale });
  ghost.getContext("2d").drawImage(board, -x * scale, -y * scale);
  return ghost;
}
