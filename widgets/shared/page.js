/** What the widgets know of the page that hosts them, and what they keep in the browser. */

const RESUME = "jeux:resume";
const RESUME_WITHIN = 15 * 60 * 1000; // a new Binder server can take minutes
const NOT_OURS = /^(token|redirects|template|theme|fbclid|gclid|utm_.*)$/; // added by servers and mail programs

export const isDashboard = () => document.body.hasAttribute("data-voila");

/** The link's parameters. In JupyterLab the address belongs to the application, not to a game. */
export function linkParameters() {
  const all = [...new URLSearchParams(isDashboard() ? location.search : "")];
  return new URLSearchParams(all.filter(([name]) => !NOT_OURS.test(name)));
}

export function pageConfig() {
  return JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
}

/** Storage may be forbidden or full: the game then goes on without it. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // see `recall`
  }
}

export const askToResume = () => remember(RESUME, Date.now());

/** Whether this load continues the last one, rather than being a later visit. */
export function isResuming() {
  const asked = Date.now() - recall(RESUME) < RESUME_WITHIN;
  remember(RESUME, 0);
  return asked || isReloaded();
}

export const isReloaded = () => performance.getEntriesByType("navigation")[0]?.type === "reload";
