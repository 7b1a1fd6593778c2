#!/bin/sh
# Runs scripts/check-windows.js on Windows Node under wine, in a network namespace that has only loopback.
# Usage: scripts/wine.sh path/to/node.exe    Needs wine, unshare and ip. Set WINEPREFIX to reuse a prefix.
#
# It covers `shell: cmd`, exit codes, large output, a timeout, a retry, a background process, the artifact and a batch
# file's arguments. It does not cover PowerShell, Git Bash, cmd's own exit codes, `%` in a batch file's arguments, a
# cancel, comments or the store's default folder. It has run with Node 22 under wine 8, and never with Node 24.
set -eu
node=$(realpath "${1:?Give the path of a Windows node.exe}")
cd "$(dirname "$0")/.."

if [ -z "${WINEPREFIX:-}" ]; then
  WINEPREFIX=$(mktemp -d)
  trap 'rm -rf "$WINEPREFIX"' EXIT
fi
# Without the overrides, wine offers to download Mono and Gecko.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml='

# Node under wine takes only files and Windows pipes as its standard streams, so the output goes through a file.
unshare --map-root-user --net sh -eu -c '
  ip link set lo up
  wine winecfg -v win10
  status=0
  wine "$1" scripts/check-windows.js < /dev/null > "$WINEPREFIX/check.log" 2>&1 || status=$?
  wineserver --wait
  cat "$WINEPREFIX/check.log"
  exit $status
' - "$node"
