/** Launching the computer's matches, following them, and what they have found. */
import { barChart } from "../shared/chart.js";
import { button, h, STRONG } from "../shared/dom.js";
import { settingFields } from "../shared/forms.js";
import { isFailure } from "../shared/line.js";
import { sleep } from "../shared/sleep.js";

/** @import { Failure, Report, Told } from "../shared/protocol.ts" */
/** @import { Reply } from "../shared/types.ts" */
/** @import { Bench, InquirerPresenter } from "./types.ts" */
/**
 * @typedef {object} Inquiry
 * @property {(level: string) => Reply<Report> | undefined} start Gives nothing if it is too soon, and says why.
 * @property {() => void} stop
 * @property {(report: Report | null) => void} show
 */

const POLL = 200; // milliseconds
const FORGOTTEN = "Les parties se sont interrompues. Tu peux les relancer.";

/** @param {Bench<InquirerPresenter>} bench @param {string} label @param {Inquiry} inquiry */
export function launcher({ state, send, say }, label, { start, stop, show }) {
  const level = settingFields([state.level]);
  const progress = h("progress", { "aria-label": "Avancement" });
  const [go, halt] = [button(label, run, STRONG), button("Arrêter", stop)];
  /** @type {Reply<Report> | null} */
  let current = null; // the start of the run whose reports are still wanted

  /** @param {typeof current} started */
  function setRunning(started) {
    const hadFocus = [go, halt].some((each) => each === document.activeElement);
    current = started;
    go.hidden = Boolean(started);
    halt.hidden = progress.hidden = !started;
    if (hadFocus) (started ? halt : go).focus({ preventScroll: true });
  }

  async function run() {
    const mine = start(level.entries().level);
    if (!mine) return;
    setRunning(mine);
    progress.value = 0;
    say("hint", "L’ordinateur joue contre lui-même…");
    /** @type {Report | Failure} */
    let report = await mine;
    while (current === mine) {
      if (isFailure(report) || report.done) setRunning(null);
      if (isFailure(report)) return say("refusal", report.error);
      progress.value = report.progress;
      if (report.done) say(...report.ending);
      show(report);
      if (report.done) return;
      await sleep(POLL);
      report = (await send("poll")) ?? { error: FORGOTTEN };
    }
  }

  function clear() {
    if (current) stop();
    setRunning(null);
    show(null);
  }

  setRunning(null);
  return { element: h("div", { class: "jeux-row jeux-launcher" }, level.rows, go, halt, progress), clear };
}

/** @param {Told[]} trials @param {number} rank */
export function trialResults(trials, rank) {
  const trial = trials[rank];
  /** @param {string} title @param {"winners" | "lengths"} name */
  const chart = (title, name) => {
    const beside = trials.flatMap((each) => each[name]);
    return trial[name].length > 0 && barChart(title, trial[name], beside);
  };
  const answers = trial.findings.flatMap(([question, answer]) => [h("dt", {}, question), h("dd", {}, answer)]);
  return [
    h("div", { class: "jeux-charts" }, chart("Les résultats", "winners"), chart("Le nombre de coups", "lengths")),
    answers.length > 0 && h("dl", { class: "jeux-findings" }, answers),
  ];
}
