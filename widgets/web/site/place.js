/** Where the site is. Its script must read this as it loads. */
import { sure } from "../shared/sure.js";

export const ROOT = new URL(sure(document.currentScript).dataset.root || "./", location.href).href;
export const IS_FOLDER = location.protocol === "file:";

export const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
