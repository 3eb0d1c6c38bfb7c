#!/bin/sh
# Usage: conda.sh DIR PACKAGE...
# Installs packages from conda-forge into DIR, unless it holds exactly those already.
set -eu
dir=$1
shift
[ "$(cat "$dir/.packages" 2>/dev/null)" = "$*" ] && exit
echo "Installing $*"
rm -rf "$dir"
micromamba create --quiet --yes --prefix "$dir" --override-channels --channel conda-forge "$@"
echo "$*" >"$dir/.packages"
