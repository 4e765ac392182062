#!/usr/bin/env bash
# Tests the Flatpak that is installed in $FLATPAK_USER_DIR, in its sandbox. Needs root.
#   sandbox.sh FOLDER [CASE...]    FOLDER receives screenshots; a CASE is as for unittest.
set -euo pipefail

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
mkdir -p "$1"
G_TEST_BUILDDIR=$(realpath "$1")
shift
export G_TEST_BUILDDIR FLATPAK_USER_DIR=${FLATPAK_USER_DIR:?must name the installation to test}
export MAZELENS_APP=flatpak PYTHONPATH=$here:$here/../window PYTHONDONTWRITEBYTECODE=1

# The document portal works only in /run/user/UID, so the tests get one that nobody else sees.
exec unshare --mount bash -ec 'mount -t tmpfs tmpfs /run/user; mkdir -m 700 /run/user/0; exec "$@"' \
  bash /usr/bin/python3 -m unittest --verbose "${@:-test_sandbox}"
