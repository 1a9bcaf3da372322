/** The buttons of « Chercher », which stand in for the toolbar, and the key to its marks. */
import { button, fill, findAll, h, STRONG } from "../shared/dom.js";
import { showShare } from "../table/share.js";

/** @import { Legend, LessonBar } from "../shared/protocol.ts" */
/** @import { Part, Table } from "../table/types.ts" */

/** @param {Table} table @param {LessonBar} lesson */
function buttonsOf(table, lesson) {
  const buttons = lesson.buttons.map(({ label, strong, repeats }) =>
    button(label, () => table.send("lesson", { label }), { ...(strong && STRONG), "data-repeats": repeats }),
  );
  const [share, unpick] = [() => showShare(table), () => table.send("unpick")];
  if (lesson.shared) buttons.splice(-1, 0, button("Lien", share));
  if (lesson.picking) buttons.unshift(button("Annuler", unpick));
  return buttons;
}

/** @param {Table} table @returns {Part} */
export function lessonBar(table) {
  const element = h("div", { class: "jeux-toolbar jeux-lesson", hidden: true });
  let shown = "";
  return {
    element,
    update({ lesson }) {
      if (JSON.stringify(lesson) === shown) return;
      shown = JSON.stringify(lesson);
      const [hadFocus, label] = [element.contains(document.activeElement), document.activeElement?.textContent];
      const buttons = lesson ? buttonsOf(table, lesson) : [];
      element.hidden = !lesson;
      fill(element, buttons);
      if (!hadFocus && !document.activeElement?.closest(".jeux-toolbar[hidden]")) return;
      const same = buttons.filter((each) => each.textContent === label);
      const heirs = [...same, ...findAll(element, ".jeux-strong"), ...buttons, ...findAll(table.host, ".jeux-study")];
      heirs[0]?.focus({ preventScroll: true });
    },
  };
}

/** @param {Legend[]} marks */
export function legend(marks) {
  return marks.map(({ name, picture }) => {
    const icon = h("span", { class: "jeux-key", "aria-hidden": "true" });
    icon.innerHTML = `<svg viewBox="-20 -20 40 40">${picture}</svg>`;
    return h("span", {}, icon, name);
  });
}
