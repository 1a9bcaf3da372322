/** The rule follows the table's settings: in its column, and in a dialog for wherever that is out of sight. */
import { find, findAll, h } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { isFailure } from "../shared/line.js";
import { equip, REWRITTEN } from "../shared/rulecard.js";
import { openDialog, problemLine } from "./dialog.js";

/** @import { Rule, TableState } from "../shared/protocol.ts" */
/** @import { Table } from "./types.ts" */

/** Only the table that stands beside the page's rule is the one that it describes. @param {Table} table */
const cardOf = ({ host }) =>
  host.closest(".jeux-play") ? findAll(document, ".jeux-rule .jeux-rule-card")[0] : undefined;

/** @param {Table} table */
function fetchRule(table) {
  const source = cardOf(table) && document.getElementById("jeux-rule-source")?.textContent;
  return table.send("rule", { source: source ? JSON.parse(source) : null });
}

/** A teacher's pictures keep the addresses that the page gave them. @param {HTMLElement} card @param {Rule} rule */
function write(card, { hook, figure, text }) {
  const pictures = [...document.querySelectorAll(".jeux-rule .jeux-rule-text img")];
  const words = h("template");
  words.innerHTML = text;
  words.content.querySelectorAll("img").forEach((picture, rank) => {
    picture.replaceWith(pictures[rank]?.cloneNode() ?? "");
  });
  find(card, ".jeux-hook").textContent = hook;
  find(card, ".jeux-rule-figure").innerHTML = figure;
  find(card, ".jeux-rule-text").replaceChildren(words.content);
  card.dispatchEvent(new Event(REWRITTEN));
}

/** Gives what to call with each state. @param {Table} table */
export function followSettings(table) {
  let edition = ""; // the page starts with the usual rule
  const learn = iconButton("learn", "Apprendre", () => {
    table.send("learn");
    table.host.closest(".jeux-table")?.scrollIntoView({ block: "nearest" });
  });
  /** @param {TableState} state */
  return async ({ rule, learnable }) => {
    const card = cardOf(table);
    if (!card) return;
    if (learnable && !learn.isConnected) findAll(card, ".jeux-rule-tools")[0]?.append(learn);
    if (rule === edition) return edition || card.removeAttribute("data-pending");
    edition = rule;
    const reply = await fetchRule(table);
    if (rule !== edition) return;
    if (isFailure(reply)) find(card, ".jeux-rule-text").prepend(problemLine(reply.error));
    else write(card, reply);
    card.removeAttribute("data-pending");
  };
}

/** @param {Table} table */
export async function showRule(table) {
  const reply = await fetchRule(table);
  if (isFailure(reply)) return openDialog(table.host, "La règle du jeu", problemLine(reply.error));
  const parts = ["jeux-hook", "jeux-rule-figure", "jeux-rule-text"].map((name) => h("div", { class: name }));
  const card = h("div", { class: "jeux-rule-card", tabindex: 0 }, parts);
  const closing = new AbortController();
  const voice = equip(card, closing.signal);
  write(card, reply);
  const dialog = openDialog(table.host, "La règle du jeu", card);
  dialog.classList.add("jeux-broad");
  dialog.addEventListener("close", () => {
    voice.hush();
    closing.abort();
  });
}
