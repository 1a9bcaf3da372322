/** What can go wrong on the site, in words for the pupil. */
import { IS_FOLDER } from "./place.js";

/** Its message is fit to be shown. */
export class Trouble extends Error {}

export const UNREACHABLE = IS_FOLDER
  ? "Il manque un fichier. Si les jeux sont sur une clé USB, rebranche-la. S’ils sont dans un fichier zip, il faut d’abord tout extraire."
  : "Le téléchargement n’a pas abouti. Vérifie la connexion à Internet, puis réessaie.";
export const REPLACED =
  "Un fichier n’est plus sur le site, qui vient peut-être de changer. Recharge la page\u00a0: ta partie est gardée.";
export const UNFIT =
  "Ce navigateur ne peut pas faire marcher les jeux. Il faut iPadOS\u00a016.4, Chrome\u00a0112, Firefox\u00a0115 ou une version plus récente.";
export const CRASHED = "Cet appareil manque peut-être de mémoire. Ferme les autres onglets, puis réessaie.";

/** @param {unknown} error */
export function explained(error) {
  if (error instanceof Trouble) return error.message;
  console.error(error);
  return CRASHED;
}
