import { MOST_FILE_BYTES } from "./protocol.ts";

/** Build an element. Strings become text nodes, so that nothing a user typed is ever read as HTML. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "jeux-button", onclick, ...attributes }, label);
}

/** Change a text only if it differs, so that a live region does not repeat itself. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Keep JupyterLab's shortcuts, which take the arrows and the digits, out of this element. */
export function claim(element) {
  element.setAttribute("data-lm-suppress-shortcuts", "true");
  element.lang = "fr";
}

export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)} min ${`${seconds % 60}`.padStart(2, "0")}`;

export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A hidden input, to be clicked. `take` gets the bytes of each file that is chosen, even twice in a row.
 * One byte over the limit is all that a presenter needs to see. */
export function filePicker(take) {
  const onchange = async ({ target }) => {
    if (target.files.length) take(await target.files[0].slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
    target.value = "";
  };
  return h("input", { type: "file", hidden: true, onchange });
}
