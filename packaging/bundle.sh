# shellcheck shell=bash
# Puts beside a program all that it needs of this Debian or Ubuntu system, but glibc. scripts/package reads this file.

# A library that the program loads with dlopen is named here. Those that it links, and all that either kind needs, are found.
loaded_libraries=(librsvg-2.so.2 "libicui18n.so.$(pkg-config --modversion icu-i18n | cut -d . -f 1)")

fonts=(
  /usr/share/fonts/*/inter/* /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf
  /usr/share/fonts/truetype/dejavu/DejaVu{Sans,SansMono,Serif}{,-Bold}.ttf
)

# Fontconfig's own rules for stand-ins, and for the text that librsvg draws.
font_rules=(
  10-hinting-slight 10-scale-bitmap-fonts 30-metric-aliases 40-nonlatin 45-generic 45-latin 49-sansserif 60-generic
  60-latin 65-nonlatin 90-synthetic
)

# The installed package that a file came from. dpkg may know a library by its path from before /lib moved into /usr.
package_of() {
  local path
  path=$(realpath "$1")
  { dpkg-query -S "$path" || dpkg-query -S "${path#/usr}"; } 2>/dev/null | sed -n '1s/[:,].*//p'
}

# Copies files into the folder $1, and remembers their packages.
take() {
  local folder=$1 file
  shift
  mkdir -p "$folder"
  for file; do
    package_of "$file" >>"$work/packages" || fail "$file is from no package, so its licence is unknown"
    install -m 644 "$file" "$folder/"
  done
}

# The paths of all libraries that these files need, directly or not.
needs() {
  local found
  found=$(env -u LD_LIBRARY_PATH ldd "$@")
  if grep 'not found' <<<"$found" >&2; then fail "a library is missing"; fi
  awk '$2 == "=>" { print $3 }' <<<"$found" | sort -u
}

is_of_glibc() { [[ $(package_of "$1") == libc6 ]]; }

bundle_libraries() {
  local system loaders roots library
  system=$(pkg-config --variable=libdir glib-2.0)
  # librsvg has gdk-pixbuf decode the pictures inside a drawing, which has only PNG and JPEG built in.
  loaders=("$system"/gdk-pixbuf-2.0/*/loaders/libpixbufloader[-_]{gif,svg}.so)
  roots=("${loaded_libraries[@]/#/$system/}" "${loaders[@]}")
  needs "$tree/bin/retroreel" "${roots[@]}" >"$work/needs"
  take "$tree/lib/retroreel" "${roots[@]}"
  while read -r library; do
    is_of_glibc "$library" || take "$tree/lib/retroreel" "$library"
  done <"$work/needs"

  # RPATH, unlike RUNPATH, also serves the libraries' own needs and dlopen, and LD_LIBRARY_PATH cannot override it.
  # shellcheck disable=SC2016
  patchelf --force-rpath --set-rpath '$ORIGIN/../lib/retroreel' "$tree/bin/retroreel"
  for library in "$tree"/lib/retroreel/*; do
    [[ -z $(patchelf --print-rpath "$library") ]] || patchelf --remove-rpath "$library"
  done
  "$system/gdk-pixbuf-2.0/gdk-pixbuf-query-loaders" "${loaders[@]}" | sed -e '/^#/d' -e 's|^"/.*/|"|' >"$data/loaders.cache"
}

# BundledData.swift leads the libraries here.
bundle_data() {
  local rule
  take "$data/fonts" "${fonts[@]}"
  for rule in "${font_rules[@]}"; do take "$data/font-rules" "/usr/share/fontconfig/conf.avail/$rule.conf"; done
  cp packaging/font-rules/* "$data/font-rules/"
  cp packaging/fonts.conf "$data/"
  take "$data/libthai" /usr/share/libthai/thbrk.tri

  # librsvg asks the MIME database what a drawing refers to. The whole of that is under the GPL, and these types suffice.
  mkdir "$data/mime"
  printf '50:%s\n' 'image/png:*.png' 'image/jpeg:*.jpg' 'image/jpeg:*.jpeg' 'image/gif:*.gif' 'image/svg+xml:*.svg' \
    'text/css:*.css' >"$data/mime/globs2"
  {
    printf 'MIME-Magic\0\n[50:image/png]\n>0=\0\4\211PNG\n[50:image/jpeg]\n>0=\0\3\377\330\377\n'
    printf '[50:image/gif]\n>0=\0\4GIF8\n[40:image/svg+xml]\n>0=\0\4<svg+256\n'
  } >"$data/mime/magic"
}

bundle_licenses() {
  local folder=$tree/share/doc/retroreel/licenses package source version terms
  mkdir -p "$folder/common"
  cp "$(dirname "$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')")/../share/swift/LICENSE.txt" \
    "$folder/swift.txt"
  {
    echo "The program has Swift's runtime linked in (swift.txt). The libraries, fonts and data beside it are from these"
    echo "packages of $(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release). Each one's notice is in this folder, and the licences that those cite are in common/."
    echo "'apt-get source SOURCE=VERSION' fetches a package's source. You may replace any library with a build of your own."
    echo
    sort -u "$work/packages" | while read -r package; do
      read -r source version < <(dpkg-query -W -f '${source:Package} ${source:Version}\n' "$package")
      terms=$(sed -n "s/^$source  *//p" packaging/licenses.txt)
      [[ -n $terms ]] || echo "Read the licence of $source, and add it to packaging/licenses.txt." >&2
      cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
      printf '%-24s %-48s %s\n' "$package" "$source=$version" "${terms:-not reviewed}"
    done
  } >"$folder/README"
  cp /usr/share/common-licenses/* "$folder/common/"
}

# The newest version of glibc that anything in the tree asks for.
glibc_version() {
  objdump -p "$tree/bin/retroreel" "$tree"/lib/retroreel/* | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' |
    sort -t . -k 1,1n -k 2,2n | tail -n 1
}
