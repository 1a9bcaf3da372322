/** The page's side of the service worker, which keeps the site on the device. */
import { find } from "../shared/dom.js";
import { sure } from "../shared/sure.js";
import { IS_FOLDER, ROOT } from "./place.js";

/** @import { Keeping } from "./messages.ts" */

/** Nothing where there can be none: over plain HTTP, in a folder, and in some frames. */
export async function keeper() {
  try {
    if (IS_FOLDER) return null;
    await navigator.serviceWorker.register(`${ROOT}hors-ligne.js`);
    return await navigator.serviceWorker.ready;
  } catch {
    return null;
  }
}

/**
 * @template {keyof Keeping} Kind
 * @param {ServiceWorkerRegistration} registration @param {Kind} kind @param {Keeping[Kind]["asks"]} details
 * @returns {Promise<Keeping[Kind]["gets"]>}
 */
export function ask({ active }, kind, details) {
  const { port1, port2 } = new MessageChannel();
  sure(active).postMessage({ kind, ...details }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** For one page, or for the whole site. @param {ServiceWorkerRegistration} registration @param {string | null} page */
export function lacking(registration, page) {
  const version = sure(find(document, "[name=jeux-version]").getAttribute("content"));
  return ask(registration, "lacking", { page, version });
}

/** A first visit's files came before the service worker did. */
export async function keepThisPage() {
  const registration = await keeper();
  if (!registration) return;
  for (const [path] of await lacking(registration, location.href)) await ask(registration, "keep", { path });
}
