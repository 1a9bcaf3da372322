/** The kernel behind a Voilà page, as its server tells of it. */

const PATIENCE = 5000;

/** @returns {{ baseUrl?: string, kernelId?: string }} */
export const pageConfig = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");
export const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";

/**
 * It is "alive" or "stopped"; or its server is "gone" and another answers, as a hub does; or all is "unreachable".
 * Asking does not count as activity: Binder must be free to stop it.
 */
export async function probe() {
  const { baseUrl, kernelId } = pageConfig();
  try {
    const url = `${baseUrl}api/kernels/${kernelId}?no_track_activity=1`;
    const headers = { "X-XSRFToken": xsrf() }; // a hub wants it even to read
    const signal = AbortSignal.timeout?.(PATIENCE);
    const response = await fetch(url, { headers, cache: "no-store", redirect: "manual", signal });
    if (response.ok) return "alive";
    const fromJupyter = response.headers.get("Content-Type")?.includes("json");
    return response.status === 404 && fromJupyter ? "stopped" : "gone";
  } catch {
    return "unreachable";
  }
}
