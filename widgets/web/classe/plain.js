/** The class's pages that have no notebook. A tablet is in the class on its home page too. */
import "../page/page.js";
import { followers } from "./badge.js";
import { join, viewer } from "./join.js";

if (viewer === "pupil" || viewer === "waiting") join({ shows: followers });
