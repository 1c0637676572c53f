#!/bin/sh
# Installs Night Shift for this user under ~/.local, or removes it. Saves and settings are left alone.
set -eu
cd "$(dirname "$0")"
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/night-shift
entry=$data/applications/night-shift.desktop
icon=$data/icons/hicolor/256x256/apps/night-shift.png

case $* in
    '') ;;
    --uninstall) rm -f "$program" "$entry" "$icon"; echo "Removed $program"; exit ;;
    *) echo "usage: $0 [--uninstall]" >&2; exit 2 ;;
esac

mkdir -p "${program%/*}" "${entry%/*}" "${icon%/*}"
install -m 755 night-shift "$program"
install -m 644 night-shift.png "$icon"
# A desktop's PATH may lack ~/.local/bin, so the entry gives the whole path, escaped as its format asks.
escaped=$(printf '%s\n' "$program" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{ grep -v '^Exec=' night-shift.desktop; printf 'Exec="%s"\n' "$escaped"; } >"$entry"
echo "Installed $program, and Night Shift in the applications menu."
