#!/bin/sh
# Puts Deepseam in this user's applications menu. Run it again after moving the folder.
set -eu
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications
escaped=$(printf '%s' "$here" | sed 's/\\/\\\\/g')
mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$here/deepseam.desktop"
    # The folder goes in Path, where spaces, quotes and percent signs need no quoting.
    printf 'Path=%s\nExec=env ./deepseam %%f\nIcon=%s/deepseam.png\n' "$escaped" "$escaped"
} >"$menu/deepseam.desktop"
echo "Deepseam is in your applications menu. To take it out, delete $menu/deepseam.desktop"
