/** Launching the computer's matches, following them, and what they have found. */
import { barChart } from "../shared/chart.js";
import { button, h } from "../shared/dom.js";
import { settingFields } from "../shared/forms.js";
import { strongButton } from "./bench.js";

const POLL = 200; // milliseconds

/** `start(run)` is called at a tap, and calls `run(details)` if it may. `show` gets each report, or null for none. */
export function launcher({ state, say }, ask, label, start, show) {
  const level = settingFields([state.level]);
  const progress = h("progress", { "aria-label": "Avancement" });
  const [go, stop] = [strongButton(label, () => start(run)), button("Arrêter", () => ask("stop"))];
  let current = null; // the run whose reports are still wanted

  function setRunning(run) {
    const hadFocus = [go, stop].includes(document.activeElement);
    current = run;
    go.hidden = Boolean(run);
    stop.hidden = progress.hidden = !run;
    if (hadFocus) (run ? stop : go).focus({ preventScroll: true });
  }

  async function run(details) {
    const mine = {};
    setRunning(mine);
    progress.value = 0;
    say("hint", "L’ordinateur joue contre lui-même…");
    let report = await ask("run", { ...details, ...level.entries() });
    while (current === mine) {
      if (report.error || report.done) setRunning(null);
      if (report.error) return say("refusal", report.error);
      progress.value = report.progress;
      if (report.done) say(...report.ending);
      show(report);
      if (report.done) return;
      await new Promise((resolve) => setTimeout(resolve, POLL));
      report = await ask("poll");
    }
  }

  function clear() {
    if (current) ask("stop");
    setRunning(null);
    show(null);
  }

  setRunning(null);
  return { element: h("div", { class: "jeux-row jeux-launcher" }, level.rows, go, stop, progress), clear };
}

export function trialResults(trials, rank) {
  const { findings, ...bars } = trials[rank];
  const chart = (title, name) => bars[name].length && barChart(title, bars[name], trials.flatMap((trial) => trial[name]));
  const answers = findings.flatMap(([question, answer]) => [h("dt", {}, question), h("dd", {}, answer)]);
  const charts = [chart("Les résultats", "winners"), chart("Le nombre de coups", "lengths")];
  return [h("div", { class: "jeux-charts" }, charts), answers.length && h("dl", { class: "jeux-findings" }, answers)].filter(Boolean);
}
