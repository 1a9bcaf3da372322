/** A game's or a workshop's page: Python in a worker, joined to the light page. */
import { lightPage } from "../light/light.js";
import { find } from "../shared/dom.js";
import { keepThisPage } from "./keeping.js";
import { warnOfSeparateStorage } from "./notices.js";
import { loaded, ROOT } from "./place.js";
import { doChore, launch, troubleOf } from "./programs.js";
import { showFailure, showProgress, whenStarted } from "./starting.js";
import { explained, Trouble, UNFIT } from "./trouble.js";

/** @import { Plan } from "../shared/protocol.ts" */
/** @import { FromPython, ToPython } from "./messages.ts" */

const SETTLING = 1000; // the first board comes before any other work

const planText = find(document, "#jeux-plan").textContent;
/** @type {Plan} */
const plan = JSON.parse(planText);
const life = new AbortController();
/** @type {Map<number, AbortController>} */
const chores = new Map();

function stop() {
  for (const work of [life, ...chores.values()]) work.abort();
}

/** @param {unknown} error */
function fail(error) {
  if (!life.signal.aborted) showFailure(explained(error));
  stop();
}

async function visit() {
  if (!("WebAssembly" in window && "DecompressionStream" in window)) throw new Trouble(UNFIT);
  const { worker, packs, transfer } = await launch(plan.python, (share) => showProgress(share / 2), life.signal);
  /** @type {(message: ToPython, transfer?: Transferable[]) => void} */
  const tell = (message, transfer = []) => worker.postMessage(message, transfer);
  const show = lightPage((part, text, data) => tell({ kind: "event", part, text, data }));
  whenStarted().then(() => setTimeout(keepThisPage, SETTLING));

  /** @param {FromPython & { kind: "ask" }} request */
  async function serve({ number, chore, order }) {
    const work = new AbortController();
    chores.set(number, work);
    const outcome = await doChore(plan, chore, order, work.signal).catch((error) =>
      work.signal.aborted ? "" : explained(error),
    );
    tell({ kind: "answer", number, outcome });
  }

  worker.onerror = () => fail(new Trouble(UNFIT));
  /** @param {MessageEvent<FromPython>} message */
  worker.onmessage = async ({ data }) => {
    await loaded;
    if (data.kind === "post") show(data.topic, data.part, data.text);
    else if (data.kind === "step") showProgress((1 + data.share) / 2);
    else if (data.kind === "ask") serve(data);
    else if (data.kind === "drop") chores.get(data.number)?.abort();
    else fail(troubleOf(data));
  };
  tell({ kind: "visit", packs, root: ROOT, plan: planText }, transfer);
}

// A browser would keep a whole Python for each page that « Précédent » can reach.
addEventListener("pagehide", stop);
addEventListener("pageshow", (event) => event.persisted && location.reload());
loaded.then(() => document.querySelector(".jeux-ruleless") && warnOfSeparateStorage());
visit().catch(fail);
