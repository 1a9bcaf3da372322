/** One modal dialog at a time, inside the table so that it also shows in full screen. */
import { button, h } from "../shared/dom.js";

export const closeDialog = (host) => host.querySelector("dialog")?.close();

export function openDialog(host, title, ...content) {
  closeDialog(host);
  const close = () => dialog.close();
  const heading = h("header", {}, h("h2", {}, title), button("Fermer", close));
  const dialog = h(
    "dialog",
    { class: "jeux-dialog", "aria-label": title, onclose: () => dialog.remove() },
    h("div", {}, heading, ...content),
  );
  dialog.addEventListener("click", (event) => event.target === dialog && close());
  host.append(dialog);
  dialog.showModal();
  return dialog;
}
