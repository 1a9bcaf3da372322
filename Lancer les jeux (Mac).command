#!/bin/bash
# For bash 3.2, which is the one that macOS has.

launcher="$(dirname "$0")/widgets/cli/launcher.py"

fail() {
  printf '%s\n' "$@" "" "Appuyez sur Entrée pour terminer."
  read -r
  exit 1
}

suits() {
  # Apple's own is too old, or else a stub that offers to install the developer tools.
  [ "$(command -v "$1")" != /usr/bin/python3 ] && "$1" -I -c 'import ensurepip, tomllib' >/dev/null 2>&1
}

[ -f "$launcher" ] || fail \
  "Ce fichier est séparé du reste des jeux." "" \
  " 1. Double-cliquez sur le fichier ZIP pour l’extraire." \
  " 2. Dans le dossier obtenu, double-cliquez sur « Lancer les jeux (Mac) »." \
  "    Laissez toujours ce fichier dans son dossier."

# Where Python's installer and Homebrew put their commands. First the versions known to have every wheel.
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"
for python in python3.14 python3.13 python3.12 python3.11 python3; do
  if suits "$python"; then
    "$python" -I "$launcher" "$@" || fail
    exit 0
  fi
done

fail \
  "Les jeux ont besoin de Python, un logiciel gratuit." \
  "Il manque sur cet ordinateur, ou sa version ne convient pas." "" \
  " 1. Ouvrez la page https://www.python.org/downloads/macos/" \
  " 2. Sous « Python 3.14 », cliquez sur le lien qui finit par « installer »." \
  " 3. Ouvrez le fichier téléchargé, et suivez les étapes." \
  " 4. Double-cliquez de nouveau sur « Lancer les jeux (Mac) »."
