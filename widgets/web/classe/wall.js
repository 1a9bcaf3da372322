/** The page on the wall: the count of pupils, the timer and the pause. */
import { find, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { sure } from "../shared/sure.js";
import { join } from "./join.js";
import { attendance, countdown } from "./words.js";

/** @import { WallPresenter } from "../shared/protocol.ts" */
/** @import { Line, Model } from "../shared/types.ts" */

const games = sure(document.querySelector("select"));
const [count, timer, pause] = ["attendance", "timer", "message"].map((id) => find(document, `#jeux-${id}`));

/** @param {Model} model */
function show(model) {
  /** @type {Line<WallPresenter>} */
  const { follow } = connect(model, count);
  let isOutdated = false;
  follow((state) => {
    const hasChanged = state.link !== document.body.dataset.link || state.stage !== "";
    if (hasChanged && !isOutdated) location.replace("/classe");
    isOutdated = hasChanged;
    setText(count, attendance(state));
    setText(timer, state.timer === null ? "" : countdown(state.timer));
    timer.toggleAttribute("data-over", state.timer === 0);
    setText(pause, state.pause ?? "");
  });
}

join({ root: "/classe/", shows: [show] });
games.onchange = () => location.assign(`/classe/${games.value}`);
find(document, "footer button").onclick = () => print();
