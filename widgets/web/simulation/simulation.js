/** Predict, run, compare. The counts are kept here; the kernel only plays the trials that it is asked for. */
import { button, claim, h, setText } from "../shared/dom.js";
import { connect } from "../shared/line.js";
import { columns, inFrench } from "./columns.js";

const SIZES = [10, 100, 1000];
const FRAMES = 25; // at least, in a run of that many trials or more
const SHORTEST_RUN = 2000; // milliseconds, so that there is something to watch
const EVEN = -1; // the prediction that no bar will stand out

const amount = (count, unit) => `${inFrench(count)}\u00a0${unit}${count > 1 ? "s" : ""}`;
const cited = (label) => `«\u00a0${label}\u00a0»`;
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function verdict({ bars, unit, moral }, { counts, done, wanted, guess }) {
  if (!done) return "Arrêté avant le premier résultat.";
  const most = Math.max(...counts);
  const leaders = bars.filter((_, index) => counts[index] === most).map(cited);
  const tied = leaders.length > 1 ? `${leaders.slice(0, -1).join(", ")} et ${leaders.at(-1)}, à égalité` : leaders[0];
  const sentences = [
    done < wanted && `Arrêté après ${amount(done, unit)}.`,
    guess === EVEN ? "Tu prévoyais des barres à peu près pareilles." : `Tu prévoyais ${cited(bars[guess])}.`,
    `En tête\u00a0: ${tied}, ${inFrench(most)}\u00a0fois sur ${inFrench(done)}.`,
    done === SIZES.at(-1) ? moral : "Recommence, puis essaie un plus grand nombre\u00a0: est-ce que cela change\u202f?",
  ];
  return sentences.filter(Boolean).join(" ");
}

function render({ model, el }) {
  const { send, follow } = connect(model, el);
  let experiments, version;
  let chosen = 0;
  let chart, tally, starters;
  let running = null; // the tally that is being filled

  const tabs = h("div", { class: "jeux-row", role: "group", "aria-label": "Expériences" });
  const question = h("p", { class: "jeux-wager" });
  const [stage, actions] = [h("div", { class: "jeux-stage" }), h("div", { class: "jeux-row" })];
  const words = h("p", { role: "status" });
  const [progress, counter] = [h("progress", { "aria-label": "Avancement" }), h("span")];
  const even = button("À peu près pareil", () => predict(EVEN));
  const stop = button("Arrêter", () => halt());

  const blank = (guess, wanted = 0) => ({ counts: experiments[chosen].bars.map(() => 0), done: 0, wanted, guess });

  function say(text, tone = "hint") {
    setText(words, text);
    words.dataset.tone = tone;
  }

  function show() {
    chart.show(tally, Boolean(running));
    even.setAttribute("aria-pressed", tally.guess === EVEN);
    for (const part of [stop, progress, counter]) part.hidden = !running;
    for (const part of [...starters, even]) part.hidden = Boolean(running);
    for (const starter of starters) starter.classList.toggle("jeux-strong", tally.guess !== null);
    Object.assign(progress, { max: tally.wanted || 1, value: tally.done });
    setText(counter, `${inFrench(tally.done)} sur ${inFrench(tally.wanted)}`);
  }

  function open(index) {
    const experiment = experiments[(chosen = index)];
    [running, tally, chart] = [null, blank(null), columns(experiment, predict)];
    starters = SIZES.map((size) => button(amount(size, experiment.unit), () => run(size)));
    if (tabs.children.length !== experiments.length) {
      tabs.replaceChildren(...experiments.map((_, at) => button("", () => open(at))));
    }
    experiments.forEach(({ title }, at) => {
      setText(tabs.children[at], title);
      tabs.children[at].setAttribute("aria-pressed", at === index);
    });
    tabs.hidden = experiments.length < 2;
    setText(question, experiment.question);
    stage.replaceChildren(chart.element);
    actions.replaceChildren(...starters, stop, progress, counter);
    say("Fais d’abord ta prévision\u00a0: touche une case sous le graphique, ou «\u00a0À peu près pareil\u00a0».");
    show();
  }

  function predict(guess) {
    [running, tally] = [null, blank(guess)];
    say("C’est noté. Maintenant, lance l’expérience.");
    show();
  }

  async function run(wanted) {
    if (tally.guess === null) return say("Il manque ta prévision\u00a0: touche une case sous le graphique.", "refusal");
    const mine = (running = tally = blank(tally.guess, wanted));
    say("L’ordinateur joue…");
    show();
    stop.focus({ preventScroll: true });
    const batch = Math.ceil(wanted / FRAMES);
    for (const start = performance.now(); running === mine && mine.done < wanted; ) {
      const { results, error } = (await send("run", { version, index: chosen, most: Math.min(batch, wanted - mine.done) })) ?? {};
      if (running !== mine) return;
      if (!results) return halt(error);
      for (const index of results) mine.counts[index] += 1;
      mine.done += results.length;
      show();
      await sleep(start + (SHORTEST_RUN * mine.done) / wanted - performance.now());
    }
    if (running === mine) halt();
  }

  async function halt(error) {
    const ended = tally;
    const hadFocus = document.activeElement === stop;
    running = null;
    show();
    if (hadFocus) starters[SIZES.indexOf(ended.wanted)].focus({ preventScroll: true });
    if (error) return say(error, "fault");
    const { chances } = (ended.done && (await send("exact", { version, index: chosen }))) || {};
    if (tally !== ended) return;
    ended.chances = chances;
    show();
    say(verdict(experiments[chosen], ended));
  }

  el.classList.add("jeux", "jeux-simulation");
  el.append(tabs, question, stage, h("div", { class: "jeux-row jeux-launch" }, actions, even), words);
  claim(el);
  follow((state) => {
    const hadGuessed = tally && tally.guess !== null;
    ({ experiments, version } = state);
    el.hidden = !experiments.length;
    if (el.hidden) return;
    open(Math.min(chosen, experiments.length - 1));
    if (hadGuessed) say("Les réglages du jeu ont changé\u00a0: refais ta prévision.");
  });
  return () => (running = null);
}

export default { render };
