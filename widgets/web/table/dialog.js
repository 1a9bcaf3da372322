/** One modal dialog at a time, inside the table so that it also shows in full screen. */
import { button, h } from "../shared/dom.js";
import { isFailure } from "../shared/line.js";

/** @import { Content } from "../shared/dom.js" */
/** @import { Failure } from "../shared/protocol.ts" */

/** @param {HTMLElement} host */
export const closeDialog = (host) => host.querySelector("dialog")?.close();

/** @param {HTMLElement} host @param {string} title @param {Content[]} content */
export function openDialog(host, title, ...content) {
  closeDialog(host);
  const close = () => dialog.close();
  const heading = h("header", {}, h("h2", {}, title), button("Fermer", close));
  const dialog = h("dialog", { class: "jeux-dialog", "aria-label": title }, h("div", {}, heading, ...content));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  host.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Where a dialog says what is wrong. @param {string} [text] */
export const problemLine = (text) => h("p", { class: "jeux-problem", role: "alert" }, text);

/**
 * A dialog whose `content` is made from a reply. After a failure, it holds the reason instead.
 * @template Reply
 * @param {HTMLElement} host @param {string} title @param {Reply | Failure} reply
 * @param {(reply: Reply) => Content} content
 */
export const openReply = (host, title, reply, content) =>
  openDialog(host, title, isFailure(reply) ? problemLine(reply.error) : content(reply));
