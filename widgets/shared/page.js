/** What the widgets know of the page that hosts them. */

const PARCEL = "partie";
const NOT_OURS = /^(token|redirects|template|theme|fbclid|gclid|utm_.*)$/; // added by servers and mail programs

export const isOwnPage = () => document.body.hasAttribute("data-jeux");
export const isDashboard = () => document.body.hasAttribute("data-voila");

/** The link's parameters. In JupyterLab the address belongs to the application, not to a game. */
export function linkParameters() {
  const all = [...new URLSearchParams(isDashboard() ? location.search : "")];
  return new URLSearchParams(all.filter(([name]) => !NOT_OURS.test(name) && name !== PARCEL));
}

export function pageConfig() {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
}

/** The work that a relaunch on Binder has brought along. It leaves the address, so that a reload does not bring it back. */
export function takeParcel() {
  const address = new URL(location);
  const parcel = isDashboard() && address.searchParams.get(PARCEL);
  address.searchParams.delete(PARCEL);
  if (parcel) history.replaceState(null, "", address);
  return parcel;
}

export const isReloaded = () => performance.getEntriesByType("navigation")[0]?.type === "reload";
