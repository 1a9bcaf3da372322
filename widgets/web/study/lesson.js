/** The buttons of « Chercher », which stand in for the toolbar, and the key to its marks. */
import { button, h } from "../shared/dom.js";
import { showShare } from "../table/panels.js";

export function lessonBar(table) {
  const element = h("div", { class: "jeux-toolbar jeux-lesson", hidden: true });
  let shown = "";
  const update = ({ lesson }) => {
    const [wanted, focused] = [JSON.stringify(lesson), element.contains(document.activeElement)];
    if (wanted === shown) return;
    const label = document.activeElement.textContent;
    shown = wanted;
    element.hidden = !lesson;
    const buttons = (lesson?.buttons ?? []).map(({ label, strong, repeats }) =>
      button(label, () => table.send("lesson", { label }), { class: `jeux-button ${strong ? "jeux-strong" : ""}`, "data-repeats": repeats }),
    );
    if (lesson?.shared) buttons.splice(-1, 0, button("Lien", () => showShare(table)));
    if (lesson?.picking) buttons.unshift(button("Annuler", () => table.send("unpick")));
    element.replaceChildren(...buttons);
    if (focused || document.activeElement.closest(".jeux-toolbar[hidden]")) {
      const kept = buttons.find((each) => each.textContent === label);
      const next = kept ?? element.querySelector(".jeux-strong") ?? buttons[0];
      (next ?? table.host.querySelector(".jeux-study"))?.focus({ preventScroll: true });
    }
  };
  return { element, update };
}

export function legend(marks) {
  return marks.map(({ name, picture }) => {
    const icon = h("span", { class: "jeux-key", "aria-hidden": "true" });
    icon.innerHTML = `<svg viewBox="-20 -20 40 40">${picture}</svg>`;
    return h("span", {}, icon, name);
  });
}
