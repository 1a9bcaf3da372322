/** Dragging. A copy of the piece follows the finger locally; only the drop reaches the kernel. */
import { h } from "../shared/dom.js";
import { centreOf } from "./targets.js";

const SLACK = 16; // scene units of travel before a tap becomes a drag

/** Calls `drop(source, destination, event)`; a drop on nothing is forgotten. `ghosts()` gives the scene's own. */
export function allowDragging(targets, ghosts, drop) {
  const { element } = targets;
  let drag = null;
  const end = () => {
    drag?.ghost?.remove();
    drag = null;
  };
  const landing = (event) =>
    targets.at(
      targets.point(event),
      [...targets.zones, ...targets.targets].filter((target) => target.takesDrops),
    );
  element.addEventListener("pointerdown", (event) => {
    const source = targets.pressed.get(event.pointerId);
    if (source?.draggable && !drag) drag = { source, pointer: event.pointerId, from: targets.point(event) };
  });
  element.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    const [dx, dy] = targets.point(event).map((value, axis) => value - drag.from[axis]);
    if (!drag.ghost && Math.hypot(dx, dy) < SLACK) return;
    if (drag.source.ghost !== null) return moveShadow(event);
    drag.ghost ??= element.appendChild(copyOf(drag.source, targets));
    const [x, y, width, height] = drag.source.box;
    Object.assign(drag.ghost.style, targets.cssBox([x + dx, y + dy, width, height]));
  });
  // Captured, so that a real drop is taken before `Targets` can read it as a tap.
  element.addEventListener("pointerup", finish, true);
  element.addEventListener("pointercancel", end);

  /** A scene's own ghost snaps to the target that it would be dropped on. */
  function moveShadow(event) {
    drag.ghost ??= targets.layer("jeux-shadow", `<g>${ghosts()[drag.source.ghost]}</g>`);
    const under = landing(event);
    const at = under && under.role !== "field" ? centreOf(under) : targets.point(event);
    drag.ghost.firstChild.setAttribute("transform", `translate(${at})`);
  }

  function finish(event) {
    if (drag?.pointer !== event.pointerId) return;
    const { source, ghost } = drag;
    const destination = landing(event);
    end();
    if (!ghost || !destination || destination.name === source.name) return;
    targets.forget(event);
    drop(source, destination, event);
  }
}

function copyOf({ box: [x, y, width, height] }, targets) {
  const board = targets.element.closest(".jeux-board").querySelector("canvas");
  const scale = board.width / targets.width;
  const ghost = h("canvas", { class: "jeux-ghost", width: width * scale, height: height * scale });
  ghost.getContext("2d").drawImage(board, -x * scale, -y * scale);
  return ghost;
}
