/** The class's pages that have no notebook. A tablet is in the class on its home page too. */
import "../page/page.js";
import { badge } from "./badge.js";
import { join, viewer } from "./join.js";

if (viewer === "pupil" || viewer === "waiting") join({ show: badge });
