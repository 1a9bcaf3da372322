/** « Plein écran ». */
import { sure } from "../shared/sure.js";

/** @import { Table } from "./types.ts" */

/** @param {Table} table */
const rootOf = ({ host }) => sure(host.closest(".jeux-table"));

/**
 * The table fills the window in any case; the window fills the screen where the browser allows it.
 * @param {Table} table
 */
export function toggleProjection(table) {
  const root = rootOf(table);
  root.onfullscreenchange = () => root.toggleAttribute("data-projected", document.fullscreenElement === root);
  if (root.toggleAttribute("data-projected")) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}

/** @param {Table} table */
export const projectionLabel = (table) =>
  rootOf(table).hasAttribute("data-projected") ? "Quitter le plein écran" : "Plein écran";
