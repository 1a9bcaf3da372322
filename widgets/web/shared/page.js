/** What the widgets know of the page that hosts them. */
import { PARCEL } from "./protocol.ts";

const NOT_OURS = /^(token|redirects|template|theme|fbclid|gclid|utm_.*)$/; // added by servers and mail programs

/** Only our own pages run a script before they have a body. */
export const isOwnPage = () => !document.body || document.body.hasAttribute("data-jeux");
export const isVoila = () => document.body.hasAttribute("data-voila");
export const isLight = () => document.body.hasAttribute("data-light"); // it has no Jupyter
export const isInClass = () => document.body.hasAttribute("data-viewer");
export const isDashboard = () => !document.body || isVoila() || isLight();

/** The link from a page of the workshop to a game. @param {string} slug @param {string} notebook */
export function gameLink(slug, notebook) {
  if (isLight() && !isInClass()) return `../${slug}/index.html`;
  return location.pathname.includes("/voila/render/") ? `../${notebook}` : slug;
}

/** The link's parameters. In JupyterLab the address belongs to the application, not to a game. */
export function linkParameters() {
  const all = [...new URLSearchParams(isDashboard() ? location.search : "")];
  return new URLSearchParams(all.filter(([name]) => !NOT_OURS.test(name) && name !== PARCEL));
}

/**
 * The work that a relaunch on Binder has brought along. It leaves the address, so that a reload does not bring it back.
 */
export function takeParcel() {
  const address = new URL(location.href);
  const parcel = (isDashboard() && address.searchParams.get(PARCEL)) || "";
  address.searchParams.delete(PARCEL);
  if (parcel) history.replaceState(null, "", address);
  return parcel;
}

export function isReloaded() {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
}
