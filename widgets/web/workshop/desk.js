/** The pupil's own game: kept in the browser as the fields of its file, and shared by the workshop's pages. */
import { button, filePicker, h, list, OPENS, REPEATS, setAria } from "../shared/dom.js";
import { isFailure, unlessFailed } from "../shared/line.js";
import { noteRelaunch } from "../shared/lost.js";
import { takeParcel } from "../shared/page.js";
import { KEYS, keep } from "../shared/storage.js";
import { takeTurns } from "../shared/turns.js";
import { unsavedWarning } from "../shared/unsaved.js";
import { closeDialog, openDialog } from "../table/dialog.js";
import { isSameGame, saveInvention, shelve, showShelf, titleOf, unshelve } from "./shelf.js";

/** @import { Say } from "../printing/pdf.js" */
/** @import { Edited, Failure, Fields, Opened, Overview } from "../shared/protocol.ts" */
/** @import { Reply, Tone } from "../shared/types.ts" */
/** @import { Bench, DeskPresenter } from "./types.ts" */
/** @typedef {Partial<Fields>} Changes */
/**
 * @typedef {object} Desk
 * @property {() => Fields} fields
 * @property {() => boolean} holdsWork
 * @property {<Content>(request: (file: string) => Reply<Content>) => Reply<Content>} ask In its turn, about the game.
 * @property {(request: (file: string) => Reply<Edited>) => void} edit
 * @property {(changes: Changes) => void} type
 * @property {(changes: Changes) => void} change
 * @property {(game: Fields) => void} take
 * @property {() => void} discard
 * @property {() => void} print
 */

/** @param {Changes} changes @returns {changes is Fields} */
const isWhole = (changes) => "name" in changes;

/**
 * `refresh` is called whenever the game has changed, here or on another page.
 * @param {Bench<DeskPresenter>} bench @param {() => void} refresh @returns {Desk & { bar: HTMLElement }}
 */
export function openDesk(bench, refresh) {
  const { host, state, send, say, signal } = bench;
  const save = () => saveInvention(fields);
  const warning = unsavedWarning("ton jeu", save);
  const memory = keep(KEYS.invention, { follow: catchUp, report: warning.report, signal });
  let fields = memory.found ?? state.blank;
  /** @type {Changes[]} */
  let past = []; // for « Annuler »: the earlier values of some fields, or a whole game that has gone to the shelf
  /** @type {Fields | null} */
  let named = null; // the game as it was when she began to change its name
  const inTurn = takeTurns(); // each request must see what the last has changed

  /** @type {Desk["ask"]} */
  const ask = (request) => inTurn(() => request(JSON.stringify(fields)));
  const print = () => bench.print(ask((file) => send("print", { file })));
  const holdsWork = () => ![state.blank, ...state.starters].some((model) => isSameGame(model, fields));

  /** @param {Changes} changes */
  function write(changes) {
    if (memory.write({ ...fields, ...changes })) fields = { ...fields, ...changes };
    setAria(undo, "disabled", !past.length);
    pack();
  }

  /** On Binder, the link that starts a new server carries the game. */
  async function pack() {
    if (!state.relaunch) return;
    const packed = unlessFailed(await ask((file) => send("pack", { file })));
    noteRelaunch(host, packed?.link ?? state.relaunch, packed?.carried ?? false);
  }

  /** @param {Fields | null} kept */
  function catchUp(kept) {
    [fields, past, named] = [kept ?? state.blank, [], null];
    pack();
    renew();
  }

  function renew() {
    if (name.value !== fields.name) name.value = fields.name ?? "";
    setAria(undo, "disabled", !past.length);
    refresh();
  }

  /** Her own typing, which needs no presenter and which « Annuler » never takes away. @param {Changes} changes */
  function type(changes) {
    past = past.filter((before) => !Object.keys(changes).some((key) => key in before));
    write(changes);
  }

  /** Another name is often another pupil, so the game also stays on the shelf under the one that it had. */
  function rename() {
    named ??= holdsWork() ? fields : state.blank;
    if (!name.value.startsWith(named.name) && shelve(named)) {
      say("hint", `${titleOf(named)} reste dans «\u00a0Mes jeux\u00a0».`);
      named = state.blank;
    }
    type({ name: name.value });
  }

  /** @param {Changes} changes */
  function change(changes) {
    const before = Object.fromEntries(Object.entries(fields).filter(([key]) => key in changes));
    if (JSON.stringify(before) !== JSON.stringify(changes)) past.push(before);
    write(changes);
    renew();
  }

  /**
   * The page has its own word to say on every change, and this one is to stay.
   * @param {Tone} tone @param {string} words
   */
  async function tell(tone, words) {
    await inTurn(() => {});
    if (words) say(tone, words);
  }

  /** @type {Desk["edit"]} */
  async function edit(request) {
    const reply = await ask(async (file) => {
      const [before, reply] = [fields.recipe, await request(file)];
      if (!isFailure(reply) && fields.recipe === before) change({ recipe: reply.recipe });
      else renew();
      return reply;
    });
    tell("refusal", isFailure(reply) ? reply.error : reply.news);
  }

  /** The game that was on the desk goes to the shelf. @param {Fields} game */
  function take(game, news = `Voici ${titleOf(game)}.`) {
    closeDialog(host);
    memory.catchUp();
    const [before, isShelved] = [fields, holdsWork() && !isSameGame(game, fields)];
    const question = `Il n’y a plus de place pour garder ${titleOf(before)}. Le remplacer quand même\u202f?`;
    if (isShelved && !shelve(before) && !confirm(question)) return;
    [past, named] = [[before], null];
    write(game);
    if (isSameGame(fields, game) && warning.element.hidden) unshelve(game);
    renew();
    tell("success", isShelved ? `${news} ${titleOf(before)} est rangé dans «\u00a0Mes jeux\u00a0».` : news);
  }

  function discard() {
    [past, named] = [[], null];
    write(state.blank);
    renew();
  }

  function takeBack() {
    const before = past.pop();
    if (!before) return;
    if (isWhole(before)) {
      take(before);
      past = [];
    } else write(before);
    renew();
  }

  /** @param {() => Reply<Opened>} request */
  async function open(request) {
    const reply = await ask(request);
    if (isFailure(reply)) say("refusal", reply.error);
    else take(reply.fields, "Le jeu est ouvert.");
  }

  async function handIn() {
    const reply = await ask((file) => send("hand_in", { file }));
    if (isFailure(reply)) say("refusal", reply.error);
    else say("success", `${titleOf(fields)} est rendu. Si ton enseignant l’accepte, toute la classe pourra y jouer.`);
  }

  function showStarters() {
    const fresh = button("Un nouveau jeu", () => take(state.blank, "Voici un nouveau jeu."));
    const starters = state.starters.map((game) => button(game.name, () => take(game, "Voici un jeu à transformer.")));
    openDialog(host, "Partir d’un modèle", list("ul", [fresh, ...starters], { class: "jeux-list" }));
  }

  const name = h("input", {
    type: "text",
    maxlength: state.longestName,
    placeholder: "Le nom de ton jeu",
    "aria-label": "Le nom de ton jeu",
    oninput: rename,
    onblur: () => (named = null),
  });
  const undo = button("Annuler", takeBack, REPEATS);
  const picker = filePicker((bytes) => open(() => send("open", {}, bytes)));
  const desk = { ask, edit, type, change, take, discard, print, holdsWork, fields: () => fields };
  const bar = h(
    "div",
    { class: "jeux-row jeux-desk" },
    name,
    undo,
    button("Modèles", showStarters, OPENS),
    button("Mes jeux", () => showShelf(bench, desk), OPENS),
    button("Enregistrer", save),
    button("Ouvrir", () => picker.click()),
    button("Imprimer", print),
    state.collected && button("Rendre", handIn),
    picker,
    warning.element,
  );

  addEventListener("jeux:save", save, { signal });
  queueMicrotask(() => {
    const parcel = takeParcel();
    renew();
    if (parcel) open(() => send("unpack", { parcel }));
    else pack();
  });
  return { ...desk, bar };
}

/** On the pages that only use the game, and cannot mend it. @param {Say} say @param {Overview | Failure} reply */
export function sayProblem(say, reply) {
  const advice = "Retourne dans «\u00a0Inventer un jeu\u00a0» pour corriger cela.";
  say("refusal", isFailure(reply) ? reply.error : reply.problem && `${reply.problem} ${advice}`);
}
