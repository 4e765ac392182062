#!/usr/bin/env bash
# Builds without warnings and runs the tests on conda-forge's GTK and libadwaita, which are much
# nearer to the Flatpak runtime's than Debian's are. Arguments go to `./dev test`.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=${MAZELENS_CONDA_DIR:-/var/tmp/mazelens-conda}
libraries=(gtk4 libadwaita-1 json-glib-1.0 libzstd)
export PKG_CONFIG=$prefix/bin/pkg-config

if ! "$PKG_CONFIG" --exists "${libraries[@]}" 2>/dev/null || [[ ! -f $prefix/include/gif_lib.h ]]; then
  micromamba create --quiet -y -p "$prefix" -c conda-forge \
    libadwaita gtk4 json-glib giflib pkg-config glib zlib zstd expat adwaita-icon-theme
fi
# Otherwise the file dialog finds the system's older schema, and aborts.
"$prefix/bin/glib-compile-schemas" "$prefix/share/glib-2.0/schemas"
# This GdkPixbuf looks for its BMP and GIF loaders relative to the running program.
export GDK_PIXBUF_MODULE_FILE=$prefix/loaders.cache
"$prefix/bin/gdk-pixbuf-query-loaders" | sed "s|^\"lib/|\"$prefix/lib/|" >"$GDK_PIXBUF_MODULE_FILE"
# This GTK comes without its translations, and a test reads its file dialog in Chinese.
catalogue=share/locale/zh_CN/LC_MESSAGES/gtk40.mo
[[ -e $prefix/$catalogue || ! -e /usr/$catalogue ]] || cp "/usr/$catalogue" "$prefix/$catalogue"
for library in "${libraries[@]}"; do
  echo "$library $("$PKG_CONFIG" --modversion "$library")"
done

# The main build has the optimizer's warnings and the debugging symbols, so this one can be quick.
# giflib has no pkg-config file, so the flags must say where it is.
CPPFLAGS="-isystem $prefix/include" LDFLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib" \
  XDG_DATA_DIRS=$prefix/share:/usr/share \
  MAZELENS_BUILD_DIR=build-conda ./dev test -Dwerror=true -Doptimization=1 -Ddebug=false "$@"
