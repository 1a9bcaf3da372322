/** The pupil's own game: kept in the browser as the fields of its file, and shared by the workshop's pages. */
import { button, filePicker, h } from "../shared/dom.js";
import { takeParcel } from "../shared/page.js";
import { KEYS, keep } from "../shared/storage.js";
import { unsavedWarning } from "../shared/unsaved.js";
import { closeDialog, openDialog } from "../table/dialog.js";
import { isSameGame, saveInvention, shelve, showShelf, titleOf, unshelve } from "./shelf.js";

/** `refresh` is called whenever the game has changed, here or on another page. */
export function openDesk({ host, state, send, say, print, signal }, refresh) {
  const save = () => saveInvention(fields);
  const warning = unsavedWarning("ton jeu", save);
  const memory = keep(KEYS.invention, { follow: catchUp, report: warning.report, signal });
  let fields = memory.found ?? state.blank;
  let past = []; // for « Annuler »: the earlier values of some fields, or a whole game that has gone to the shelf
  let named = null; // the game as it was when she began to change its name
  let queue = Promise.resolve();

  /** One request at a time, since each must see what the last has changed. */
  const inTurn = (task) => (queue = queue.then(task));
  const request = (event, details, bytes) => send(event, { file: JSON.stringify(fields), ...details }, bytes);
  const ask = (event, details, bytes) => inTurn(() => request(event, details, bytes));
  const holdsWork = () => ![state.blank, ...state.starters].some((model) => isSameGame(model, fields));

  function write(changes) {
    if (memory.write({ ...fields, ...changes })) fields = { ...fields, ...changes };
    undo.setAttribute("aria-disabled", !past.length);
    pack();
  }

  /** On Binder, the link that starts a new server carries the game. */
  const pack = () => state.relaunch && ask("pack").then(({ link, carried }) => Object.assign(host.dataset, { relaunch: link, carried }));

  function catchUp(kept) {
    [fields, past, named] = [kept ?? state.blank, [], null];
    pack();
    renew();
  }

  function renew() {
    if (name.value !== fields.name) name.value = fields.name ?? "";
    undo.setAttribute("aria-disabled", !past.length);
    return refresh();
  }

  /** Her own typing, which needs no kernel and which « Annuler » never takes away. */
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

  function change(changes) {
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, fields[key]]));
    if (JSON.stringify(before) !== JSON.stringify(changes)) past.push(before);
    write(changes);
    return renew();
  }

  async function tell(tone, words) {
    await queue; // the page has its own word to say on every change, and this one is to stay
    if (words) say(tone, words);
  }

  async function edit(event, details) {
    const { error, news } = await inTurn(async () => {
      const [before, reply] = [fields.recipe, await request(event, details)];
      if (reply.recipe && fields.recipe === before) change({ recipe: reply.recipe });
      else renew();
      return reply;
    });
    tell("refusal", error ?? news);
  }

  /** The game that was on the desk goes to the shelf. */
  function take(game, news = `Voici ${titleOf(game)}.`) {
    closeDialog(host);
    memory.catchUp();
    const [before, isShelved] = [fields, holdsWork() && !isSameGame(game, fields)];
    if (isShelved && !shelve(before) && !confirm(`Il n’y a plus de place pour garder ${titleOf(before)}. Le remplacer quand même\u202f?`)) return;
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
    if ("name" in before) {
      take(before);
      past = [];
    } else write(before);
    renew();
  }

  async function open(event, details, bytes) {
    const { error, fields: game } = await ask(event, details, bytes);
    if (error) say("refusal", error);
    else take(game, "Le jeu est ouvert.");
  }

  function showStarters() {
    const fresh = button("Un nouveau jeu", () => take(state.blank, "Voici un nouveau jeu."));
    const starters = state.starters.map((game) => button(game.name, () => take(game, "Voici un jeu à transformer.")));
    const rows = [fresh, ...starters].map((each) => h("li", {}, each));
    openDialog(host, "Partir d’un modèle", h("ul", { class: "jeux-list" }, rows));
  }

  const name = h("input", {
    type: "text",
    maxlength: state.longestName,
    placeholder: "Le nom de ton jeu",
    "aria-label": "Le nom de ton jeu",
    oninput: rename,
    onblur: () => (named = null),
  });
  const undo = button("Annuler", takeBack, { "data-repeats": true });
  const picker = filePicker((bytes) => open("open", {}, bytes));
  const desk = { ask, edit, type, change, take, discard, holdsWork, fields: () => fields };
  const bar = h(
    "div",
    { class: "jeux-row jeux-desk" },
    name,
    undo,
    button("Modèles", showStarters, { "aria-haspopup": "dialog" }),
    button("Mes jeux", () => showShelf(host, desk), { "aria-haspopup": "dialog" }),
    button("Enregistrer", save),
    button("Ouvrir", () => picker.click()),
    button("Imprimer", () => print(ask("print"))),
    picker,
    warning.element,
  );

  addEventListener("jeux:save", save, { signal });
  queueMicrotask(() => {
    const parcel = takeParcel();
    renew();
    if (parcel) open("unpack", { parcel });
    else pack();
  });
  return { ...desk, bar };
}

/** On the pages that only use the game, and cannot mend it. */
export function sayProblem(say, { error, problem }) {
  if (problem) say("refusal", `${problem} Retourne dans «\u00a0Inventer un jeu\u00a0» pour corriger cela.`);
  else say("refusal", ...(error ? [error] : []));
}
