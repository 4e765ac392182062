#!/usr/bin/env bash
# Builds the Flatpak, bundles it and installs the bundle for the user. `./dev flatpak` runs this
# once the tools are installed. Only a missing runtime makes it use the network.
set -euo pipefail

id=io.github.mazelens.Mazelens
root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
manifest=$root/flatpak/$id.json
bundle=$root/mazelens.flatpak
work=$(realpath -m "${MAZELENS_FLATPAK_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/mazelens-flatpak}")

flathub=https://dl.flathub.org/repo/flathub.flatpakrepo
branch=$(sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' "$manifest")
platform=org.gnome.Platform//$branch
sdk=org.gnome.Sdk//$branch
builder_app=org.flatpak.Builder
least_builder=1.3.4

is_installed() {
  flatpak info "$1" &>/dev/null
}

fetch() {
  echo "Fetching from Flathub: $*" >&2
  if ! flatpak remote-add --user --if-not-exists flathub "$flathub" ||
    ! flatpak install --user --assumeyes flathub "$@"; then
    echo "dev: could not fetch $* from Flathub. Check the network, then try again." >&2
    exit 2
  fi
}

# Before 1.3.4, flatpak-builder runs the SDK's appstream-compose, which GNOME's SDK no longer has.
system_builder_will_do() {
  local version
  version=$(flatpak-builder --version 2>/dev/null | grep -o '[0-9][0-9.]*') || return 1
  printf '%s\n' "$least_builder" "$version" | sort --version-sort --check=quiet ||
    [[ -x $(flatpak info --show-location "$sdk")/files/bin/appstream-compose ]]
}

missing=()
for runtime in "$platform" "$sdk"; do
  is_installed "$runtime" || missing+=("$runtime")
done
((${#missing[@]} == 0)) || fetch "${missing[@]}"

if system_builder_will_do; then
  builder=(flatpak-builder)
else
  builder=(flatpak run "--filesystem=$root" "--filesystem=$work" "$builder_app")
  if ! is_installed "$builder_app"; then
    if ((${#missing[@]} == 0)); then
      cat >&2 <<END
dev: $sdk needs flatpak-builder $least_builder or newer, which this system lacks.
Install Flathub's builder, then try again:

  flatpak remote-add --user --if-not-exists flathub $flathub
  flatpak install --user flathub $builder_app
END
      exit 2
    fi
    fetch "$builder_app"
  fi
fi

mkdir -p "$work"
# rofiles-fuse only guards the builder's cache, and needs FUSE, which containers often lack.
"${builder[@]}" --user --force-clean --disable-rofiles-fuse --state-dir="$work/state" \
  --repo="$work/repo" "$work/build" "$manifest"
flatpak build-bundle --runtime-repo="$flathub" "$work/repo" "$bundle" "$id"
# Without --no-deps, Flatpak downloads the bundle's runtime repository file even if it has the
# runtime.
flatpak install --user --noninteractive --reinstall --no-deps --no-related --bundle "$bundle"

cat <<END

Mazelens is installed. Start it from the desktop, or with: flatpak run $id
To install it on another computer, copy this file: $bundle
END
