/** The link to this game, its QR code, and what a teacher may fix in it. */
import { button, h, STRONG, setText } from "../shared/dom.js";
import { checkbox, entryOf, field, lead, select } from "../shared/forms.js";
import { isFailure, unlessFailed } from "../shared/line.js";
import { isInClass, isOwnPage, linkParameters } from "../shared/page.js";
import { YEARS } from "../shared/protocol.ts";
import { isOn } from "../shared/reading.js";
import { openDialog } from "./dialog.js";
import { playerMenu } from "./panels.js";

/** @import { Menu } from "../shared/forms.js" */
/** @import { Shared, TableState } from "../shared/protocol.ts" */
/** @import { Table } from "./types.ts" */

const LOOPBACK = /^(127\.0\.0\.1|localhost|\[::1\])$/;
const TOO_LONG = " Il est trop long pour un QR code\u00a0: il faut le copier, ou raccourcir la liste de mots.";
const IN_FOLDER =
  "Ce lien ne s’ouvre que sur cet ordinateur\u00a0: un dossier ne peut pas envoyer le jeu aux tablettes.";
/** @type {Menu} */
const YEAR_MENU = YEARS.map((year) => [year.toLowerCase(), year]);

const isLevelSet = () => linkParameters().has("level");

/** @param {TableState} state */
function linkBuilder({ players, levels, hint, study, solvable, lesson, year, learnable }) {
  const level = lesson ? 0 : Math.max(...players.map((player) => player.level));
  const [sameDeal, hints, studying] = [true, hint !== null, study].map(checkbox);
  const [learning, easy, fruits] = [Boolean(lesson?.guided), isOn("lecture"), isOn("fruits")].map(checkbox);
  lead(hints, studying);
  const opponent = playerMenu("Un autre élève", level, levels);
  if (isInClass()) opponent.prepend(new Option("Au choix de l’élève", "", false, !level && !isLevelSet()));
  const years = select([["", "Au choix de l’élève"], ...YEAR_MENU], year);
  const rows = [
    field(lesson ? "Même défi pour tous" : "Même donne pour tous", sameDeal),
    field("Indices et aides permis", hints),
    solvable && field("«\u00a0Chercher\u00a0» permis", studying),
    players.length > 1 && field("Adversaire", opponent),
    field("Questions", years),
    learnable && field("Commencer par «\u00a0Apprendre\u00a0»", learning),
    field("Lecture facile", easy),
    field("Des fruits à la place des classes", fruits),
  ];
  const choices = () => ({
    graine: sameDeal.checked ? "oui" : "",
    indices: entryOf(hints),
    chercher: solvable ? entryOf(studying) : "",
    level: opponent.value,
    annee: years.value,
    apprendre: entryOf(learning),
    lecture: entryOf(easy),
    fruits: entryOf(fruits),
  });
  return { element: h("div", {}, rows), choices };
}

/** @param {Shared} shared */
const isInFolder = ({ link }) => link.startsWith("file:");

/** @param {Shared} shared @param {TableState} state */
function noteOn(shared, { lesson }) {
  if (isInFolder(shared)) return IN_FOLDER;
  const { local, qr } = shared;
  const here = isOwnPage() ? "sur cet ordinateur" : "dans ce navigateur"; // JupyterLab asks any other for its token
  const reach = local
    ? `Ce lien ne s’ouvre que ${here}. Le guide explique comment l’ouvrir à toute la classe.`
    : `Ce lien ouvre ${lesson ? "ce défi" : "le jeu"} avec les mêmes réglages.`;
  return qr ? reach : reach + TOO_LONG;
}

/** @param {Table} table */
export async function showShare({ host, send, state }) {
  const builder = state().teacher ? linkBuilder(state()) : null;
  const placed = checkbox(false);
  const position = state().linkable && field("À partir de cette position", placed);
  const link = h("input", { type: "text", readonly: true, "aria-label": "Lien à partager" });
  const qrCode = h("img", { alt: "QR code du lien" });
  const caption = h("span", {}, "Agrandir");
  const enlarge = () => setText(caption, poster.classList.toggle("jeux-enlarged") ? "Réduire" : "Agrandir");
  const poster = button([qrCode, caption], enlarge, { class: "jeux-button jeux-qr" });
  const note = h("p", { role: "status" });
  const dispatch = builder && isInClass() && h("a", { class: "jeux-button" }, "Envoyer aux tablettes");
  const project = dispatch && LOOPBACK.test(location.hostname) && h("a", STRONG, "Projeter");
  const copy = () => {
    link.select();
    // navigator.clipboard does not exist on a classroom's plain HTTP.
    note.textContent = document.execCommand("copy") ? "Le lien est copié." : "Le lien est sélectionné, prêt à copier.";
  };
  const row = h("div", { class: "jeux-row" }, link, button("Copier", copy), project, dispatch);
  const refresh = async () => {
    const reply = await send("share", {
      address: location.href,
      choices: { ...builder?.choices(), position: entryOf(placed) },
    });
    const shared = unlessFailed(reply);
    note.textContent = isFailure(reply) ? reply.error : noteOn(reply, state());
    row.hidden = !shared;
    poster.hidden = !shared?.qr || isInFolder(shared) || (shared.local && !isOwnPage());
    note.dataset.tone = shared?.local === false ? "" : "hint";
    if (!shared) return;
    link.value = shared.link;
    if (shared.qr) qrCode.src = shared.qr;
    const game = shared.link.slice(shared.link.split("?")[0].lastIndexOf("/") + 1);
    if (project) project.href = `/classe/${game}`;
    if (dispatch) dispatch.href = `/classe/suivi#${game}`;
  };
  await refresh();
  const choices = (builder || position) && h("div", { onchange: refresh }, position, builder?.element);
  const top = h("div", { class: "jeux-sharing" }, choices, poster);
  openDialog(host, "Le même jeu pour tous", top, row, note).classList.toggle("jeux-broad", Boolean(builder));
}
