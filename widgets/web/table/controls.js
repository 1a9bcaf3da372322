/** The banner, the message and the buttons round the board. */
import { showPrinting } from "../printing/printing.js";
import { button, claim, filePicker, h, OPENS, STRONG } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { connect, isFailure } from "../shared/line.js";
import { noteRelaunch, watchKernel } from "../shared/lost.js";
import { isDashboard, linkParameters, takeParcel } from "../shared/page.js";
import { isResuming } from "../shared/storage.js";
import { sure } from "../shared/sure.js";
import { lessonBar } from "../study/lesson.js";
import { banner } from "./banner.js";
import { cheer, noteHowFar } from "./cheer.js";
import { clock } from "./clock.js";
import { leftElsewhere } from "./elsewhere.js";
import { keepMatch, saveMatch } from "./memory.js";
import { messageLine } from "./message.js";
import { followSettings, showRule } from "./rule.js";
import { toolbar } from "./toolbar.js";
import { magnifier } from "./zoom.js";

/** @import { TablePresenter, TableState } from "../shared/protocol.ts" */
/** @import { Line, View } from "../shared/types.ts" */
/** @import { Extension, Part, Table } from "./types.ts" */

/** @param {Table} table @returns {Part} */
function offer({ send }) {
  const element = h(
    "div",
    { class: "jeux-offer jeux-card", hidden: true },
    h("p", {}, "Veux-tu continuer la partie commencée\u202f?"),
    button("Reprendre", () => send("continue"), STRONG),
    button("Nouvelle partie", () => send("new")),
  );
  return { element, update: (state) => (element.hidden = !state.offered) };
}

/** @param {View} view @param {ReturnType<Extension>} [extension] */
function render({ model, el, signal }, extension) {
  /** @type {Line<TablePresenter>} */
  const { send, state, follow } = connect(model, el);
  /** @type {TableState | undefined} */
  let latest;
  const picker = filePicker((bytes) => send("open", {}, bytes));
  /** @type {Table} */
  const table = {
    host: el,
    picker,
    send,
    state: () => sure(latest),
    adapt: extension?.adapt ?? ((commands) => commands),
  };
  const message = messageLine(signal);
  const rule = iconButton("rule", "Règle", () => latest && showRule(table), {
    ...OPENS,
    class: "jeux-button jeux-rule-button",
  });
  const tools = [magnifier(table, signal), rule];
  const parts = [
    banner(clock(table, signal), tools),
    offer(table),
    message,
    toolbar(table, signal),
    lessonBar(table),
    cheer(),
    ...(extension ? [extension] : []),
  ];
  const followRule = followSettings(table);
  const memory = keepMatch(table, state(), signal);
  el.classList.add("jeux-controls");
  el.append(...parts.map((part) => part.element), leftElsewhere(state()), memory.warning, picker);
  claim(el);

  async function greet() {
    const link = {
      query: `${linkParameters()}`,
      dashboard: isDashboard(),
      parcel: state().offers.includes("relaunch") ? takeParcel() : "",
    };
    const reply = await send("hello", { ...link, memory: memory.found, resuming: isResuming() });
    if (isFailure(reply) && !latest) message.update({ message: reply.error, tone: "fault" });
  }

  function refresh() {
    for (const part of parts) part.update(table.state());
  }

  let held = 0; // the words wait for the film of a move, so as not to give its end away
  follow((state) => {
    if (!("status" in state)) return;
    latest = state;
    clearTimeout(held);
    if (state.delay) held = setTimeout(refresh, 1000 * state.delay);
    else refresh();
    if (state.relaunch) noteRelaunch(el, state.relaunch.link, state.relaunch.carried || Boolean(state.memory?.spent));
    memory.update(state);
    noteHowFar(state);
    followRule(state);
  });
  greet();
  addEventListener("jeux:save", () => latest?.offers.includes("file") && saveMatch(table), { signal });
  document.getElementById("jeux-loading")?.remove();
  const print = document.getElementById("jeux-print");
  if (!state().offers.includes("print")) print?.remove();
  else if (print) Object.assign(print, { disabled: false, onclick: () => showPrinting(table) });
  watchKernel(el, signal);
}

/** @param {Extension} [extend] */
export const tableWith = (extend) => ({ render: (/** @type {View} */ view) => render(view, extend?.(view)) });

export default tableWith();
