#!/bin/sh
# Serves the game to the local network and opens the browser. It takes the command's flags: see --help.
case $0 in */*) here=${0%/*} ;; *) here=. ;; esac
export LIANLIANKAN_HOST="${LIANLIANKAN_HOST:-0.0.0.0}" LIANLIANKAN_OPEN="${LIANLIANKAN_OPEN:-true}"
exec "$here/game/node" "$here/game/cli.js" "$@"
