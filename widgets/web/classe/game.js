/** A game's or a workshop's page, in a class. */
import { lightPage } from "../light/light.js";
import { badge } from "./badge.js";
import { join } from "./join.js";

if (document.querySelector("[data-tone=fault]")) document.getElementById("jeux-loading")?.remove();
const link = join({ show: badge, take: lightPage((part, text, data) => link.send(part, text, data)) });
