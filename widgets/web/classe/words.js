/** What the wall and the live view both say. */

/** @import { WallState } from "../shared/protocol.ts" */

/** @param {WallState} state */
export const attendance = ({ pupils, places }) =>
  `${pupils} ${pupils > 1 ? "élèves connectés" : "élève connecté"} sur ${places}`;

/** @param {number} seconds */
export const countdown = (seconds) =>
  seconds ? `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}` : "Temps écoulé";
