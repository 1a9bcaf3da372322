/** The home page: its search, the teacher's filters, and what this device has done. */
import "../shared/hands.js";
import "../shared/reading.js";
import { fill, find, findAll, h } from "../shared/dom.js";
import { plainLetters } from "../shared/letters.js";
import { isOwnPage } from "../shared/page.js";
import { progressIn, solvedRungs } from "../shared/progress.js";
import { askToResume, wipe } from "../shared/storage.js";
import { sure } from "../shared/sure.js";

const CHOICES = "jeux:accueil"; // for as long as the tab lasts
const MOST_RESUMED = 4;

/** @param {string} text */
const wordsOf = (text) =>
  plainLetters(text)
    .split(/[^a-z0-9]+/)
    .filter(Boolean);

/** Those of a card: a year, an objective, and the link parameters that set the game up for them.
 * @param {HTMLElement} card @returns {Array<[string, string, string]>}
 */
const offersOf = (card) => JSON.parse(card.dataset.offers ?? "[]");

/**
 * The menu keeps the objectives that some game serves in that year.
 * @param {HTMLSelectElement} menu @param {HTMLElement[]} cards @param {string} year
 */
function narrowObjectives(menu, cards, year) {
  const served = new Set(cards.flatMap(offersOf).map(([each, objective]) => (!year || each === year) && objective));
  for (const option of menu.options) option.hidden = option.disabled = option.index > 0 && !served.has(option.value);
  for (const group of menu.querySelectorAll("optgroup")) group.hidden = !group.querySelector("option:enabled");
  if (!served.has(menu.value)) menu.value = "";
}

/**
 * Gives whether the game serves what the teacher has chosen, and leads to it set up for that.
 * @param {HTMLElement} card @param {string} year @param {HTMLSelectElement | undefined} objectives
 */
function offer(card, year, objectives) {
  const wanted = objectives?.value;
  const fitting = offersOf(card).filter(
    ([each, objective]) => (!year || each === year) && (!wanted || objective === wanted),
  );
  const labelOf = (/** @type {string} */ id) => objectives?.querySelector(`[value="${id}"]`)?.textContent;
  const unchosen = wanted ? fitting.map(([each]) => each) : fitting.map(([, id]) => labelOf(id));
  const tags = Boolean(year) === Boolean(wanted) ? [] : unchosen;
  fill(
    find(card, ".jeux-objectives"),
    tags.map((tag) => h("span", {}, tag)),
  );
  const query = new URLSearchParams(year || wanted ? fitting[0]?.[2] : "");
  if (!wanted) query.delete("objectif");
  card.dataset.query = `${query}`;
  return fitting.length > 0 || !(year || wanted);
}

/**
 * In JupyterLab a notebook takes no parameters, so a game that is set up opens as a dashboard.
 * @param {MouseEvent} event
 */
function openSetUp(event) {
  const { query, notebook } = (event.target instanceof Element && event.target.closest("li")?.dataset) || {};
  if (!query || isOwnPage()) return;
  event.preventDefault();
  event.stopPropagation();
  const here = location.href.replace(/\/(lab|doc)(\/workspaces\/[^/]+)?\/tree\//, "/voila/render/");
  open(new URL(`${notebook}?${query}&enseignant`, here));
}

/** Each card lists, in a data attribute, the values of each filter that suit it. @param {HTMLElement} home */
function allowChoosing(home) {
  const form = sure(home.querySelector("form"));
  const fields = [...form.querySelectorAll("select"), ...form.querySelectorAll("input")];
  const [search, teacher] = ["search", "teacher"].map((name) =>
    [...form.querySelectorAll("input")].find((field) => field.name === name),
  );
  const cards = findAll(home, ".jeux-games > li");

  function filter() {
    const isTeacher = Boolean(teacher?.checked) || !isOwnPage();
    const [years, objectives, ...others] = isTeacher ? form.querySelectorAll("select") : [];
    if (objectives) narrowObjectives(objectives, cards, years.value);
    const wanted = others.filter((menu) => menu.value);
    const sought = wordsOf(search?.value.replace(/(\S)\s+des\b/gi, "$1") ?? "");
    for (const card of cards) {
      const words = wordsOf(`${card.textContent} ${card.dataset.words}`.replace(/\bdes\b/gi, "")); // it is no « dés »
      const suits = wanted.every(({ name, value }) => card.dataset[name]?.split(" ").includes(value));
      card.hidden =
        !offer(card, years?.value ?? "", objectives) ||
        !suits ||
        !sought.every((start) => words.some((word) => word.startsWith(start)));
    }
    for (const shelf of findAll(home, ".jeux-rack[data-family]"))
      shelf.hidden = !shelf.querySelector("li:not([hidden])");
    for (const link of home.querySelectorAll("a")) {
      if (!isOwnPage() || link.matches("[href^='#'], .jeux-resumed a")) continue;
      link.search = [link.closest("li")?.dataset.query, isTeacher && "enseignant"].filter(Boolean).join("&");
    }
    const shown = cards.filter((card) => !card.hidden).length;
    const none = sought.length
      ? "Aucun jeu ne correspond à cette recherche."
      : "Aucun jeu ne correspond à tous ces filtres.";
    find(home, "[role=status]").textContent = shown ? `${shown} ${shown > 1 ? "jeux" : "jeu"}` : none;
    home.classList.toggle("jeux-teaching", isTeacher);
    home.classList.toggle("jeux-narrowed", shown < cards.length);
  }

  try {
    const kept = JSON.parse(sessionStorage.getItem(CHOICES) ?? "{}");
    for (const field of fields) if (field !== teacher) field.value = kept[field.name] ?? "";
  } catch {
    // storage is forbidden
  }
  if (teacher && new URLSearchParams(location.search).has("enseignant")) teacher.checked = true;
  teacher?.closest("label")?.toggleAttribute("hidden", !isOwnPage());
  home.addEventListener("click", openSetUp, { capture: true });
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    filter();
    sessionStorage.setItem(CHOICES, JSON.stringify(Object.fromEntries(new FormData(form))));
  };
  addEventListener("pageshow", filter); // going back restores the fields without a change
  filter();
}

/** @param {string} slug */
function feats(slug) {
  const { learnt, won } = progressIn(slug);
  const rungs = solvedRungs(slug).size;
  const solved = rungs > 1 ? `${rungs} défis réussis` : rungs ? "1 défi réussi" : won && "Gagné";
  return [learnt && h("span", {}, "Appris"), solved && h("span", { class: "jeux-won" }, solved)];
}

/** @param {HTMLElement} card @param {string} search */
function resumption(card, search) {
  const link = h("a", { href: sure(card.querySelector("a")).href, onclick: () => void askToResume() });
  link.search = search;
  link.append(...findAll(card, ".jeux-thumbnail, strong").map((part) => part.cloneNode(true)));
  return h("li", {}, link);
}

/** @param {HTMLElement} home */
function showProgress(home) {
  const cards = findAll(home, ".jeux-games > li").map((card) => ({ card, ...progressIn(sure(card.dataset.slug)) }));
  for (const { card } of cards) fill(find(card, ".jeux-feats"), feats(sure(card.dataset.slug)));
  const begun = cards.filter(({ resume }) => isOwnPage() && typeof resume === "string");
  const latest = begun.sort((a, b) => (b.at ?? 0) - (a.at ?? 0)).slice(0, MOST_RESUMED);
  fill(
    find(home, ".jeux-resumed ul"),
    latest.map(({ card, resume }) => resumption(card, `${resume}`)),
  );
  find(home, ".jeux-resumed").hidden = !latest.length;
}

for (const home of findAll(document, ".jeux-home")) {
  Object.assign(find(home, ".jeux-wipe"), { hidden: !isOwnPage(), onclick: wipe });
  allowChoosing(home);
  showProgress(home);
  for (const type of ["pageshow", "storage"]) addEventListener(type, () => showProgress(home));
}
