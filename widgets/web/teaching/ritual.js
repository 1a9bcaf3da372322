/** « Rituel du jour »: one question a screen, each with its correction behind a touch. */
import { button, fill, h, STRONG, setAria, setText } from "../shared/dom.js";
import { checkbox, field, select } from "../shared/forms.js";
import { iconButton } from "../shared/icons.js";
import { isFailure } from "../shared/line.js";
import { isDashboard } from "../shared/page.js";
import { YEARS } from "../shared/protocol.ts";
import { frame, onBench, refill } from "../workshop/bench.js";
import { choices } from "./choices.js";
import { countdown } from "./countdown.js";

/** @import { Menu } from "../shared/forms.js" */
/** @import { RitualPresenter, Slide, Today } from "../shared/protocol.ts" */
/** @import { Bench } from "../workshop/types.ts" */

const DELAYS = [15, 30, 45, 60, 90, 120];
const FORWARD = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 }; // a presenter's remote sends the last two

function today() {
  const now = new Date();
  return now.getFullYear() * 10_000 + (now.getMonth() + 1) * 100 + now.getDate();
}

/** @param {Slide} slide @param {number} rank @param {() => void} onCorrection */
function card(
  { year, title, objective, rule, text, choices, picture, is_wide, marked, answer, explanation },
  rank,
  onCorrection,
) {
  const drawing = frame();
  const correction = h("p", { class: "jeux-correction", role: "status" });
  const toggle = button("Correction", () => show(!correction.hasChildNodes()), STRONG);
  /** @param {boolean} isCorrected */
  function show(isCorrected) {
    drawing.show((isCorrected && marked) || picture);
    fill(correction, isCorrected && [h("strong", {}, marked ? answer : `Réponse\u00a0: ${answer}`), ` ${explanation}`]);
    setText(toggle, isCorrected ? "Cacher" : "Correction");
    if (isCorrected) onCorrection();
  }
  show(false);
  return h(
    "article",
    { [rule ? "data-debate" : "data-question"]: rank + 1, "data-year": year, "data-wide": is_wide },
    h(
      "h2",
      {},
      rule ? `À débattre · ${year}` : `Question ${rank + 1} · ${year}`,
      h("small", {}, rule ? title : objective),
    ),
    h(
      "div",
      { class: "jeux-asked" },
      rule && h("p", { class: "jeux-reminder" }, rule),
      h("p", {}, text),
      choices.length &&
        h(
          "p",
          { class: "jeux-among" },
          choices.map((choice) => h("span", {}, choice)),
        ),
    ),
    drawing.element,
    h("div", { class: "jeux-verdict" }, toggle, correction),
  );
}

/** @param {Today} shown @param {(name: string, value: string) => void} change @param {boolean} isOpen */
function settings({ years, objectives, menu, seconds }, change, isOpen) {
  /** @type {Menu} */
  const classes = YEARS.map((year) => [year, year]);
  const both = [select(classes, years[0]), select([["", "Aucune"], ...classes], years[1] ?? "")];
  for (const each of both)
    each.onchange = () =>
      change("annee", [...new Set(both.map(({ value }) => value.toLowerCase()))].filter(Boolean).join());
  const delays = [...new Set([...DELAYS, seconds])].filter(Boolean).sort((a, b) => a - b);
  const timer = select(
    [["", "Aucun"], ...delays.map((n) => /** @type {Menu[0]} */ ([`${n}`, `${n}\u00a0s`]))],
    seconds || "",
  );
  timer.onchange = () => change("minuteur", timer.value);
  const boxes = menu.map(([id]) => Object.assign(checkbox(objectives.includes(id)), { value: id }));
  const chosen = () => boxes.filter(({ checked }) => checked).map(({ value }) => value);
  const count = objectives.length ? `${objectives.length} sur ${menu.length}` : "tous";
  return [
    field("Classe", both[0]),
    field("Deuxième classe", both[1]),
    field("Minuteur", timer),
    h(
      "details",
      { open: isOpen, onchange: () => change("objectif", chosen().join()) },
      h("summary", {}, `Objectifs\u00a0: ${count}`),
      h(
        "div",
        {},
        menu.map(([, label], rank) => h("label", {}, boxes[rank], label)),
      ),
    ),
  ];
}

/** @param {Bench<RitualPresenter>} bench */
function page({ send, say, print, message, signal }) {
  const { parameters, choose } = choices();
  const [form, steps, slides] = ["jeux-ritual-settings", "jeux-row", "jeux-slides"].map((name) =>
    h("div", { class: name }),
  );
  const timer = countdown(signal);
  const request = () => ({ query: `${parameters}`, today: today() });
  const screen = iconButton("screen", "Plein écran", () =>
    document.fullscreenElement ? document.exitFullscreen() : stage.requestFullscreen(),
  );
  screen.hidden = !document.fullscreenEnabled;
  const bar = h("nav", { "aria-label": "Étapes du rituel" }, steps, timer.element, screen);
  const stage = h("div", { class: "jeux-ritual", hidden: true }, bar, slides);
  const actions = h(
    "div",
    { class: "jeux-row", hidden: true },
    button("Autres questions", () => change("graine", `${Math.floor(Math.random() * 1e6)}`)),
    button("Imprimer le rituel", () => print(send("print", request()))),
  );
  let [current, latest] = [0, 0];

  /** @param {number} rank */
  function mark(rank) {
    current = rank;
    for (const [each, step] of [...steps.children].entries()) setAria(step, "pressed", each === rank);
  }

  /** @param {number} rank */
  function go(rank) {
    if (!slides.children[rank]) return;
    mark(rank);
    slides.children[rank].scrollIntoView({ block: "start" });
    if (isDashboard()) history.replaceState(null, "", `#${rank + 1}`);
    if (rank < slides.children.length - 1) timer.start();
    else timer.stop();
  }

  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) mark([...slides.children].indexOf(target));
    },
    { rootMargin: "-50% 0px" },
  );

  async function show() {
    const mine = ++latest;
    say("hint", "Les questions se préparent…");
    const shown = await send("show", request());
    if (mine !== latest) return;
    if (isFailure(shown)) return say("refusal", shown.error);
    say(shown.problem && "refusal", shown.problem);
    refill(form, settings(shown, change, Boolean(form.querySelector("details")?.open)));
    fill(
      slides,
      shown.slides.map((row, rank) =>
        h(
          "section",
          { "data-columns": row.length },
          row.map((slide) => card(slide, rank, timer.stop)),
        ),
      ),
    );
    fill(
      steps,
      shown.slides.map(([{ rule }], rank) => button(rule ? "Débat" : `${rank + 1}`, () => go(rank))),
    );
    watcher.disconnect();
    for (const slide of slides.children) watcher.observe(slide);
    mark(0);
    timer.set(shown.seconds);
    stage.hidden = actions.hidden = false;
    slides.children[Number(location.hash.slice(1)) - 1]?.scrollIntoView({ block: "start" }); // after a reload
  }

  /** @param {string} name @param {string} value */
  function change(name, value) {
    choose(name, value);
    show();
  }

  stage.addEventListener("keydown", (event) => {
    if (!(event.key in FORWARD)) return;
    event.preventDefault();
    go(current + FORWARD[/** @type {keyof typeof FORWARD} */ (event.key)]);
  });
  stage.onfullscreenchange = () => {
    stage.toggleAttribute("data-projected", document.fullscreenElement === stage);
    slides.children[current]?.scrollIntoView({ block: "start" });
  };
  show();
  return [
    h("div", { class: "jeux-teaching-page" }, h("div", { class: "jeux-ritual-top" }, form, actions), message, stage),
  ];
}

export default onBench(page);
