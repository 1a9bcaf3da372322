/** Predict, run, compare. The counts are kept here; the presenter only plays the trials that it is asked for. */
import { button, claim, fill, h, setAria, setText } from "../shared/dom.js";
import { connect, isFailure, unlessFailed } from "../shared/line.js";
import { sleep } from "../shared/sleep.js";
import { sure } from "../shared/sure.js";
import { columns, inFrench } from "./columns.js";

/** @import { Described, SimulationPresenter } from "../shared/protocol.ts" */
/** @import { Line, Tone, View } from "../shared/types.ts" */
/** @import { Tally } from "./columns.js" */

const SIZES = [10, 100, 1000];
const FRAMES = 25; // at least, in a run of that many trials or more
const SHORTEST_RUN = 2000; // milliseconds, so that there is something to watch
const EVEN = -1; // the prediction that no bar will stand out

/** @param {number} count @param {string} unit */
const amount = (count, unit) => `${inFrench(count)}\u00a0${unit}${count > 1 ? "s" : ""}`;
/** @param {string} label */
const cited = (label) => `«\u00a0${label}\u00a0»`;

/** @param {Described} experiment @param {Tally} tally */
function verdict({ bars, unit, moral }, { counts, done, wanted, guess }) {
  if (!done) return "Arrêté avant le premier résultat.";
  const most = Math.max(...counts);
  const leaders = bars.filter((_, index) => counts[index] === most).map(cited);
  const tied = leaders.length > 1 ? `${leaders.slice(0, -1).join(", ")} et ${leaders.at(-1)}, à égalité` : leaders[0];
  const sentences = [
    done < wanted && `Arrêté après ${amount(done, unit)}.`,
    `Tu prévoyais ${guess === EVEN ? "des barres à peu près pareilles" : cited(bars[sure(guess)])}.`,
    `En tête\u00a0: ${tied}, ${inFrench(most)}\u00a0fois sur ${inFrench(done)}.`,
    done === SIZES.at(-1) ? moral : "Recommence, puis essaie un plus grand nombre\u00a0: est-ce que cela change\u202f?",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {View} view */
function render({ model, el, signal }) {
  /** @type {Line<SimulationPresenter>} */
  const { send, state, follow } = connect(model, el);
  let { experiments, version } = state();
  let chosen = 0;
  /** @type {ReturnType<typeof columns>} */
  let chart;
  /** @type {HTMLElement[]} */
  let starters = [];
  /** @type {Tally} */
  let tally = { counts: [], done: 0, wanted: 0, guess: null };
  /** @type {Tally | null} */
  let running = null; // the tally that is being filled

  const tabs = h("div", { class: "jeux-row", role: "group", "aria-label": "Expériences" });
  const question = h("p", { class: "jeux-wager" });
  const [stage, actions] = [h("div", { class: "jeux-stage" }), h("div", { class: "jeux-row" })];
  const words = h("p", { role: "status" });
  const [progress, counter] = [h("progress", { "aria-label": "Avancement" }), h("span")];
  const even = button("À peu près pareil", () => predict(EVEN));
  const stop = button("Arrêter", () => halt());

  /** @type {(guess: number | null, wanted?: number) => Tally} */
  const blank = (guess, wanted = 0) => ({ counts: experiments[chosen].bars.map(() => 0), done: 0, wanted, guess });

  /** @param {string} text @param {Tone} tone */
  function say(text, tone = "hint") {
    setText(words, text);
    words.dataset.tone = tone;
  }

  function show() {
    chart.show(tally, Boolean(running));
    setAria(even, "pressed", tally.guess === EVEN);
    for (const part of [stop, progress, counter]) part.hidden = !running;
    for (const part of [...starters, even]) part.hidden = Boolean(running);
    for (const starter of starters) starter.classList.toggle("jeux-strong", tally.guess !== null);
    Object.assign(progress, { max: tally.wanted || 1, value: tally.done });
    setText(counter, `${inFrench(tally.done)} sur ${inFrench(tally.wanted)}`);
  }

  /** @param {number} index */
  function open(index) {
    chosen = index;
    const experiment = experiments[index];
    [running, tally, chart] = [null, blank(null), columns(experiment, predict)];
    starters = SIZES.map((size) => button(amount(size, experiment.unit), () => run(size)));
    if (tabs.children.length !== experiments.length) {
      tabs.replaceChildren(...experiments.map((_, at) => button("", () => open(at))));
    }
    experiments.forEach(({ title }, at) => {
      setText(tabs.children[at], title);
      setAria(tabs.children[at], "pressed", at === index);
    });
    tabs.hidden = experiments.length < 2;
    setText(question, experiment.question);
    fill(stage, chart.element);
    fill(actions, starters, stop, progress, counter);
    say("Fais d’abord ta prévision\u00a0: touche une case sous le graphique, ou «\u00a0À peu près pareil\u00a0».");
    show();
  }

  /** @param {number} guess */
  function predict(guess) {
    [running, tally] = [null, blank(guess)];
    say("C’est noté. Maintenant, lance l’expérience.");
    show();
  }

  /** @param {number} wanted */
  async function run(wanted) {
    if (tally.guess === null) return say("Il manque ta prévision\u00a0: touche une case sous le graphique.", "refusal");
    const mine = blank(tally.guess, wanted);
    [running, tally] = [mine, mine];
    say("L’ordinateur joue…");
    show();
    stop.focus({ preventScroll: true });
    const batch = Math.ceil(wanted / FRAMES);
    for (const start = performance.now(); running === mine && mine.done < wanted; ) {
      const reply = await send("run", { version, index: chosen, most: Math.min(batch, wanted - mine.done) });
      if (running !== mine) return;
      if (!reply || isFailure(reply)) return halt(reply?.error);
      for (const index of reply.results) mine.counts[index] += 1;
      mine.done += reply.results.length;
      show();
      await sleep(start + (SHORTEST_RUN * mine.done) / wanted - performance.now());
    }
    if (running === mine) halt();
  }

  /** @param {string} [error] */
  async function halt(error) {
    const ended = tally;
    const hadFocus = document.activeElement === stop;
    running = null;
    show();
    if (hadFocus) starters[SIZES.indexOf(ended.wanted)]?.focus({ preventScroll: true });
    if (error) return say(error, "fault");
    const exact = ended.done ? unlessFailed(await send("exact", { version, index: chosen })) : null;
    if (tally !== ended) return;
    ended.chances = exact?.chances;
    show();
    say(verdict(experiments[chosen], ended));
  }

  el.classList.add("jeux", "jeux-simulation");
  el.append(tabs, question, stage, h("div", { class: "jeux-row jeux-launch" }, actions, even), words);
  claim(el);
  follow((state) => {
    const hadGuessed = tally.guess !== null;
    ({ experiments, version } = state);
    el.hidden = !experiments.length;
    if (el.hidden) return;
    open(Math.min(chosen, experiments.length - 1));
    if (hadGuessed) say("Les réglages du jeu ont changé\u00a0: refais ta prévision.");
  });
  signal.addEventListener("abort", () => (running = null));
}

export default { render };
