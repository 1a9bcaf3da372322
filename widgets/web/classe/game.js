/** A game's or a workshop's page, in a class. */
import { lightPage } from "../light/light.js";
import { tableWith } from "../table/controls.js";
import { followers } from "./badge.js";
import { join } from "./join.js";
import { fellows } from "./together/fellows.js";

if (document.querySelector("[data-tone=fault]")) document.getElementById("jeux-loading")?.remove();
const take = lightPage((part, text, data) => link.send(part, text, data), { table: tableWith(fellows) });
const link = join({ shows: followers, take });
