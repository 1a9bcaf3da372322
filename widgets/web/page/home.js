/** Filters the cards. Each card lists, in a data attribute, the values of each filter that suit it. */
import "../shared/hands.js";
import { isOwnPage } from "../shared/page.js";
import { wipe } from "../shared/storage.js";

for (const home of document.querySelectorAll(".jeux-home")) {
  const form = home.querySelector("form");
  const inLab = !isOwnPage();
  form.querySelector(".jeux-teacher-switch").hidden = inLab;
  Object.assign(home.querySelector(".jeux-home-bar button"), { hidden: inLab, onclick: wipe });
  const { presence } = home.dataset;
  if (presence) setInterval(() => document.hidden || navigator.sendBeacon(presence), 15000);
  form.onchange = () => {
    const wanted = [...form.querySelectorAll("select")].filter((filter) => filter.value);
    const cards = [...home.querySelectorAll(".jeux-games > li")];
    for (const card of cards) {
      card.hidden = !wanted.every(({ name, value }) => card.dataset[name].split(" ").includes(value));
    }
    if (!inLab) for (const link of home.querySelectorAll("li > a")) link.search = form.elements.teacher.checked ? "enseignant" : "";
    const shown = cards.filter((card) => !card.hidden).length;
    home.querySelector("[role=status]").textContent = shown
      ? `${shown} ${shown > 1 ? "jeux" : "jeu"}`
      : "Aucun jeu ne correspond à tous ces filtres.";
  };
  if (new URLSearchParams(location.search).has("enseignant")) form.elements.teacher.checked = true;
  form.onchange();
  window.addEventListener("pageshow", form.onchange); // going back restores the filters without a change
}
