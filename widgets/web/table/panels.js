/** The dialogs of the players, the settings, the moves, the reading and the board in words. */
import { button, findAll, h, list, paragraphs, STRONG } from "../shared/dom.js";
import { checkbox, field, form, select, settingFields } from "../shared/forms.js";
import { iconButton } from "../shared/icons.js";
import { isFailure } from "../shared/line.js";
import { isOn, turn } from "../shared/reading.js";
import { closeDialog, openDialog, openReply, problemLine } from "./dialog.js";

/** @import { Menu } from "../shared/forms.js" */
/** @import { Reply } from "../shared/types.ts" */
/** @import { Table } from "./types.ts" */

/** @type {Menu} */
export const LEVELS = ["1", "2", "3"].map((level) => [level, `Ordinateur, niveau ${level}`]);
/** @type {Menu} */
const ONE_LEVEL = [["1", "Ordinateur"]]; // in a game without decisions

/** A pupil or the computer. @param {string} pupil @param {number} level @param {boolean} hasLevels */
export const playerMenu = (pupil, level, hasLevels) =>
  select([["0", pupil], ...(hasLevels ? LEVELS : ONE_LEVEL)], hasLevels ? level : Math.min(level, 1));

/**
 * It closes its dialog, unless it is refused.
 * @param {HTMLElement[]} rows @param {string} action @param {() => Reply<null>} submit
 */
export function closingForm(rows, action, submit) {
  const problem = problemLine();
  const close = async () => {
    const reply = await submit();
    if (isFailure(reply)) problem.textContent = reply.error;
    else problem.closest("dialog")?.close();
  };
  return form(close, rows, problem, h("button", STRONG, action));
}

/** Who takes each seat, with the settings that only dress a side. @param {Table} table @param {Node} [lead] */
export async function showPlayers({ host, send, state }, lead) {
  openReply(host, "Qui joue\u202f?", await send("settings"), ({ settings }) => {
    const looks = settingFields(settings.filter((setting) => setting.dress));
    const { players, levels, seated } = state();
    const menus = players.map(({ level }) => Object.assign(playerMenu("Élève", level, levels), { disabled: seated }));
    const rows = players.map(({ name }, index) => field(name, menus[index], seated && "Choisi par ton enseignant."));
    const submit = async () =>
      (await send("configure", { entries: looks.entries() })) ??
      send("seat", { players: menus.map((menu) => Number(menu.value)) });
    return [lead, closingForm([...rows, ...looks.rows], "C’est parti", submit)];
  });
}

/** @param {Table} table */
export async function showSettings({ host, send }) {
  openReply(host, "Réglages", await send("settings"), ({ settings, beginners }) => {
    const { rows, entries } = settingFields(settings.filter((setting) => !setting.dress));
    const ease = () => {
      closeDialog(host);
      send("ease");
    };
    return [
      beginners && h("p", {}, iconButton("learn", "Une partie pour débuter", ease)),
      closingForm(rows, "Jouer avec ces réglages", () => send("configure", { entries: entries() })),
    ];
  });
}

/** @param {Table} table */
export async function showMoves({ host, send }) {
  const dialog = openReply(host, "Liste des coups", await send("moves"), ({ moves, played, floor }) => {
    const rows = moves.map((text, index) => {
      const go = () => {
        closeDialog(host);
        send("go", { played: index });
      };
      const attributes = { disabled: index < floor, "aria-current": index === played && "step" };
      return button(index ? `${index}. ${text}` : text, go, attributes);
    });
    const note = floor
      ? "Touche un coup pour y revenir. Les coups grisés s’ouvriront à la fin de la partie."
      : "Touche un coup pour y revenir, et rejouer à partir de là.";
    return [h("p", {}, note), list("ol", rows, { class: "jeux-list" })];
  });
  findAll(dialog, "[aria-current]")[0]?.focus();
}

/** @param {Table} table */
export function showDescription({ host, state }) {
  openDialog(host, "Le plateau en mots", h("div", { tabindex: 0 }, paragraphs(state().description)));
}

/** @param {Table} table */
export function showReading({ host }) {
  /** @param {Parameters<typeof isOn>[0]} setting */
  const control = (setting) => {
    const box = checkbox(isOn(setting));
    box.onchange = () => turn(setting, box.checked);
    return box;
  };
  openDialog(
    host,
    "Lecture",
    field("Lecture facile", control("lecture"), "De grandes lettres, et une phrase à la fois."),
    field("Des fruits à la place des classes", control("fruits"), "Pour choisir ses questions."),
  );
}
