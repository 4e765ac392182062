#!/usr/bin/env bash
# Builds, bundles and installs the Flatpak on a stand-in runtime, then uses it in its sandbox.
#   flatpak.sh TOOL    `TOOL FOLDER BRANCH PACKAGE...` installs Flatpak's tools and the stand-in,
#                      with those Debian packages in both its Platform and its SDK. Needs root.
set -euo pipefail
tool=$(realpath "$1")
cd "$(dirname "$0")/.."

export FLATPAK_USER_DIR=${MAZELENS_STANDIN_DIR:-/var/tmp/mazelens-flatpak}
# GNOME's runtime has giflib, which the stand-in has only on request.
bash "$tool" "$FLATPAK_USER_DIR" "$(python3 -c 'import json, sys
print(json.load(sys.stdin)["runtime-version"])' <flatpak/io.github.mazelens.Mazelens.json)" libgif-dev

MAZELENS_FLATPAK_DIR=$(mktemp -d)
export MAZELENS_FLATPAK_DIR
trap 'rm -rf "$MAZELENS_FLATPAK_DIR"' EXIT

# With the runtime installed it must need no network, so it gets none.
unshare --net ./dev flatpak
grep --quiet --text flathub.flatpakrepo mazelens.flatpak ||
  { echo "The bundle does not say where to get its runtime." >&2 && exit 1; }
tests/packaging/sandbox.sh build/tests/sandbox
