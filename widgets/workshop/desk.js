/** The pupil's own game: kept in the browser as the fields of its file, and shared by the workshop's pages. */
import { button, download, filePicker, h } from "../shared/dom.js";
import { recall, remember } from "../shared/page.js";
import { closeDialog, openDialog } from "../table/dialog.js";

const INVENTION = "jeux:invention";
const AMENDED = "jeux:amended"; // for the other pages of this window, as in JupyterLab

function fileName(name) {
  const letters = `${name}`.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
  return `jeu-${letters.match(/[a-z0-9]+/g)?.join("-") ?? "invente"}.json`;
}

/** `refresh` is called whenever the game has changed, here or on another page. */
export function openDesk({ host, state, send, say, print }, refresh) {
  const past = [];
  let fields = recall(INVENTION) ?? state.blank;
  let queue = Promise.resolve();

  /** One request at a time, since each must see what the last has changed. */
  const inTurn = (task) => (queue = queue.then(task));
  const request = (event, details, buffers) => send(event, { ...details, file: JSON.stringify(fields) }, buffers);

  /** For her own typing, which needs no kernel. */
  function write(changes) {
    fields = { ...fields, ...changes };
    remember(INVENTION, fields);
    dispatchEvent(new CustomEvent(AMENDED, { detail: host }));
  }

  function renew() {
    if (name.value !== fields.name) name.value = fields.name ?? "";
    undo.setAttribute("aria-disabled", !past.length);
    return refresh();
  }

  /** `undo` brings back these fields alone, so it spares what she has typed since. */
  function change(changes) {
    const before = Object.fromEntries(Object.keys(changes).map((key) => [key, fields[key]]));
    if (JSON.stringify(before) !== JSON.stringify(changes)) past.push(before);
    write(changes);
    return renew();
  }

  async function edit(event, details, buffers) {
    const { error } = await inTurn(async () => {
      const reply = await request(event, details, buffers);
      if (reply.fields) change(reply.fields);
      else renew();
      return reply;
    });
    await queue;
    if (error) say("refusal", error);
    return !error;
  }

  function takeBack() {
    if (!past.length) return;
    write(past.pop());
    renew();
  }

  async function replaceWith(news, replacing) {
    closeDialog(host);
    if ((await replacing) === false) return;
    await queue;
    say("success", `${news} «\u00a0Annuler\u00a0» ramène le précédent.`);
  }

  function showStarters() {
    const starters = state.starters.map((name) =>
      button(name, () => replaceWith("Voici un jeu à transformer.", edit("start", { name }))),
    );
    const fresh = button("Un nouveau jeu", () => replaceWith("Voici un nouveau jeu.", change(state.blank)));
    const rows = [fresh, ...starters].map((each) => h("li", {}, each));
    openDialog(host, "Partir d’un modèle", h("ul", { class: "jeux-list" }, rows));
  }

  const name = h("input", {
    type: "text",
    maxlength: state.longestName,
    placeholder: "Le nom de ton jeu",
    "aria-label": "Le nom de ton jeu",
    oninput: () => write({ name: name.value }),
  });
  const undo = button("Annuler", takeBack);
  const picker = filePicker((bytes) => replaceWith("Le jeu est ouvert.", edit("open", {}, [bytes])));
  const save = () => download(fileName(fields.name), "application/json", JSON.stringify(fields, null, 1));
  const ask = (event, details) => inTurn(() => request(event, details));
  const bar = h(
    "div",
    { class: "jeux-row jeux-desk" },
    name,
    undo,
    button("Modèles", showStarters, { "aria-haspopup": "dialog" }),
    button("Enregistrer", save),
    button("Ouvrir", () => picker.click()),
    button("Imprimer", () => print(ask("print"))),
    picker,
  );

  function catchUp({ key = INVENTION, detail }) {
    if (key !== INVENTION || detail === host || !host.isConnected) return;
    fields = recall(INVENTION) ?? state.blank;
    renew();
  }
  addEventListener("storage", catchUp);
  addEventListener(AMENDED, catchUp);
  queueMicrotask(renew);
  return { bar, ask, edit, write, change, fields: () => fields };
}

/** On the pages that only use the game, and cannot mend it. */
export function sayProblem(say, { error, problem }) {
  if (problem) say("refusal", `${problem} Retourne dans «\u00a0Inventer un jeu\u00a0» pour corriger cela.`);
  else say("refusal", ...(error ? [error] : []));
}
