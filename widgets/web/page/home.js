/** Filters the cards. Each card lists, in a data attribute, the values of each filter that suit it. */
import "../shared/hands.js";
import { find, findAll } from "../shared/dom.js";
import { isOwnPage } from "../shared/page.js";
import { wipe } from "../shared/storage.js";
import { sure } from "../shared/sure.js";

for (const home of findAll(document, ".jeux-home")) {
  const form = sure(home.querySelector("form"));
  const [teacherSwitch] = findAll(form, ".jeux-teacher-switch");
  const teacher = teacherSwitch?.querySelector("input");
  const inLab = !isOwnPage();
  teacherSwitch?.toggleAttribute("hidden", inLab);
  Object.assign(find(home, ".jeux-home-bar button"), { hidden: inLab, onclick: wipe });
  const filter = () => {
    const wanted = [...form.querySelectorAll("select")].filter((menu) => menu.value);
    const cards = findAll(home, ".jeux-games > li");
    for (const card of cards) {
      card.hidden = !wanted.every(({ name, value }) => card.dataset[name]?.split(" ").includes(value));
    }
    for (const link of home.querySelectorAll("a")) {
      if (!inLab && link.matches("a:not([href^='#'])")) link.search = teacher?.checked ? "enseignant" : "";
    }
    const shown = cards.filter((card) => !card.hidden).length;
    find(home, "[role=status]").textContent = shown
      ? `${shown} ${shown > 1 ? "jeux" : "jeu"}`
      : "Aucun jeu ne correspond à tous ces filtres.";
  };
  if (teacher && new URLSearchParams(location.search).has("enseignant")) teacher.checked = true;
  form.onchange = filter;
  addEventListener("pageshow", filter); // going back restores the filters without a change
  filter();
}
