/** The buttons of « Chercher » and « Apprendre », which stand in for the toolbar, and the key to its marks. */
import { fill, findAll, h, STRONG } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { toggleProjection } from "../table/projection.js";
import { showShare } from "../table/share.js";

/** @import { IconName } from "../shared/icons.js" */
/** @import { Legend, LessonBar } from "../shared/protocol.ts" */
/** @import { Part, Table } from "../table/types.ts" */

/** @type {Record<string, IconName>} */
const ICONS = {
  Précédent: "previous",
  Suite: "next",
  "Montre-moi": "hand",
  Passer: "skip",
  Réessayer: "fresh",
  Revoir: "fresh",
  Quitter: "leave",
  "Retour au jeu": "leave",
  Jouer: "play",
  "Partez\u202f!": "play",
};

/** @param {Table} table @param {LessonBar} lesson */
function buttonsOf(table, lesson) {
  const buttons = lesson.buttons.map(({ label, strong, repeats }) =>
    iconButton(ICONS[label] ?? (strong ? "check" : "study"), label, () => table.send("lesson", { label }), {
      ...(strong && STRONG),
      "data-repeats": repeats,
    }),
  );
  const project = iconButton("screen", "Plein écran", () => toggleProjection(table));
  if (lesson.guided && (table.state().teacher || table.host.closest("[data-projected]"))) buttons.push(project);
  if (lesson.shared)
    buttons.splice(
      -1,
      0,
      iconButton("players", "Lien", () => showShare(table)),
    );
  if (lesson.picking) buttons.unshift(iconButton("undo", "Annuler", () => table.send("unpick")));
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
      const heirs = [
        ...same,
        ...findAll(element, ".jeux-strong"),
        ...buttons,
        ...findAll(table.host, "[data-command=study]"),
        ...findAll(table.host, "[data-command]"),
      ];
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
