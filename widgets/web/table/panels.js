/** The dialogs behind « Plus ». Each takes the table: its `host` element, `send`, and `state()`. */
import { button, h } from "../shared/dom.js";
import { field, select, settingFields, valueOf } from "../shared/forms.js";
import { YEARS } from "../shared/protocol.ts";
import { closeDialog, openDialog } from "./dialog.js";

const LEVELS = [
  ["1", "Ordinateur, niveau 1"],
  ["2", "Ordinateur, niveau 2"],
  ["3", "Ordinateur, niveau 3"],
];
const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])$/;
const YEAR_MENU = YEARS.map((year) => [year.toLowerCase(), year]);

/** A pupil or the computer, which has one level only in a game without decisions. */
function playerMenu(pupil, level, levels) {
  if (levels) return select([["0", pupil], ...LEVELS], level);
  return select([["0", pupil], ["1", "Ordinateur"]], Math.min(level, 1));
}

function form(rows, action, submit) {
  const problem = h("p", { class: "jeux-problem", role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    const reply = await submit();
    if (reply?.error) problem.textContent = reply.error;
    else event.target.closest("dialog").close();
  };
  return h("form", { onsubmit }, rows, problem, h("button", { class: "jeux-button jeux-strong" }, action));
}

/** Who takes each seat, with the settings that only dress a side. */
export async function showPlayers({ host, send, state }) {
  const looks = settingFields((await send("settings")).settings.filter((setting) => setting.dress));
  const { players, levels } = state();
  const menus = players.map(({ level }) => playerMenu("Élève", level, levels));
  const rows = players.map(({ name }, index) => field(name, menus[index]));
  const submit = async () =>
    (await send("configure", { entries: looks.entries() })) ??
    send("seat", { players: menus.map((menu) => Number(menu.value)) });
  openDialog(host, "Qui joue ?", form([...rows, ...looks.rows], "C’est parti", submit));
}

export async function showSettings({ host, send }) {
  const { rows, entries } = settingFields((await send("settings")).settings.filter((setting) => !setting.dress));
  const submit = () => send("configure", { entries: entries() });
  openDialog(host, "Réglages", form(rows, "Jouer avec ces réglages", submit));
}

export async function showMoves({ host, send }) {
  const { moves, played, floor } = await send("moves");
  const go = (index) => {
    closeDialog(host);
    send("go", { played: index });
  };
  const rows = moves.map((text, index) => {
    const attributes = { disabled: index < floor, "aria-current": index === played && "step" };
    return h("li", {}, button(index ? `${index}. ${text}` : text, () => go(index), attributes));
  });
  const note = floor
    ? "Touche un coup pour y revenir. Les coups grisés s’ouvriront à la fin de la partie."
    : "Touche un coup pour y revenir, et rejouer à partir de là.";
  openDialog(host, "Liste des coups", h("p", {}, note), h("ol", { class: "jeux-list" }, rows));
  rows[played].firstChild.focus();
}

export function showDescription({ host, state }) {
  const lines = state().description.split("\n");
  openDialog(host, "Le plateau en mots", h("div", { tabindex: 0 }, lines.map((line) => h("p", {}, line))));
}

function linkBuilder({ players, levels, hint, study, solvable, lesson, year }) {
  const level = lesson ? 0 : Math.max(...players.map((player) => player.level));
  const controls = {
    graine: h("input", { type: "checkbox", checked: true }),
    indices: h("input", { type: "checkbox", checked: hint !== null }),
    chercher: h("input", { type: "checkbox", checked: study }),
    level: playerMenu("Un autre élève", level, levels),
    annee: select([["", "Au choix de l’élève"], ...YEAR_MENU], year),
  };
  const rows = [
    field(lesson ? "Même défi pour tous" : "Même donne pour tous", controls.graine),
    field("Indices permis", controls.indices),
    solvable && field("Mode « Chercher » permis", controls.chercher),
    players.length > 1 && field("Adversaire", controls.level),
    field("Questions", controls.annee),
  ];
  const choices = () => ({
    graine: controls.graine.checked ? "oui" : "",
    indices: valueOf(controls.indices),
    chercher: solvable ? valueOf(controls.chercher) : "",
    level: controls.level.value,
    annee: controls.annee.value,
  });
  return { element: h("div", {}, rows), choices };
}

export async function showShare({ host, send, state }) {
  const builder = state().teacher && linkBuilder(state());
  const link = h("input", { type: "text", readonly: true, "aria-label": "Lien à partager" });
  const qrCode = h("img", { alt: "QR code du lien", class: "jeux-qr" });
  const note = h("p", { role: "status" });
  // The teacher's own pages are on loopback, which is not the address that the tablets need.
  const { classroom } = document.body.dataset;
  const address = classroom ? classroom + location.pathname : location.href;
  const project = builder && classroom && LOOPBACK.test(location.hostname) && h("a", { class: "jeux-button jeux-strong" }, "Projeter");
  const refresh = async () => {
    const shared = await send("share", { address, choices: builder ? builder.choices() : {} });
    link.value = shared.link;
    if (project) project.href = `/classe/${state().slug}${new URL(shared.link).search}`;
    qrCode.hidden = !shared.qr;
    if (shared.qr) qrCode.src = shared.qr;
    note.textContent = shared.local
      ? "Ce lien ne s’ouvre que sur cet ordinateur. Le guide explique comment l’ouvrir à toute la classe."
      : `Ce lien ouvre ${state().lesson ? "ce défi" : "le jeu"} avec les mêmes réglages.`;
    if (!shared.qr) note.textContent += " Il est trop long pour un QR code\u00a0: il faut le copier, ou raccourcir la liste de mots.";
  };
  const copy = () => {
    link.select();
    // navigator.clipboard does not exist on a classroom's plain HTTP.
    note.textContent = document.execCommand("copy") ? "Le lien est copié." : "Le lien est sélectionné, prêt à copier.";
  };
  await refresh();
  if (builder) builder.element.addEventListener("change", refresh);
  const row = h("div", { class: "jeux-row" }, link, button("Copier", copy), project);
  openDialog(host, "Le même jeu pour tous", builder?.element, qrCode, row, note);
}
