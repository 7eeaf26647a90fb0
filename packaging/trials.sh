# shellcheck shell=bash
# The routes of scripts/try-install that use the packages.

# Files that need every library, font and data file of the packages, and a manifest of them and of each built-in.
make_samples() {
  mkdir "$work/samples"
  cd "$work/samples" || exit
  "$project/.build/release/retroreel" render ring --at 1 --width 40 -q -o a.png -o a.gif -o a.webp -o a.svg
  ffmpeg -v error -i a.png a.jpg
  "$project/.build/release/retroreel" render spinner -qo a.lottie
  printf 'day;km\nMon;1234,5\n' >a.csv
  cat >drawing.svg <<END
<svg xmlns="http://www.w3.org/2000/svg" width="400" height="70">
  <image href="a.png" width="40" height="40"/><image href="a.jpg" x="50" width="40" height="40"/>
  <image href="a.gif" x="100" width="40" height="40"/><image href="a.svg" x="150" width="40" height="40"/>
  <image href="data:image/png;base64,$(base64 <a.png | tr -d '\n')" x="200" width="40" height="40"/>
  <text y="62" font-size="16">Default <tspan font-family="Inter">Inter</tspan> <tspan font-family="sans-serif">sans</tspan></text>
</svg>
END
  cat >all.yaml <<'END'
size: [420, 340]
background: white
data: {week: a.csv}
layers:
  - type: vstack
    sublayers:
      - {type: image, file: drawing.svg}
      - {type: image, file: a.webp}
      - {type: text, text: "Plain **bold** *slanted* `code` 🎉 ✔ Жук مرحبا", markdown: true}
      - {type: lottie, file: a.lottie, size: [30, 30]}
      - {type: text, text: "%.1f km", arguments: [$week.0.km], language: de}
      - {type: text, text: Serif, font: serif}
      - {type: text, text: Monospace, font: monospace}
      - {type: text, text: Sans, font: sans}
END
  {
    echo 'jobs:'
    echo '  - {preset: all.yaml, at: 0, output: out/all.png}'
    for preset in "$project"/Presets/*.yaml; do
      echo "  - {preset: $(basename "$preset" .yaml), width: 160, fps: 2, output: 'out/$(basename "$preset" .yaml).apng'}"
    done
  } >samples.yaml
  # The checkout's program, with Debian's own fonts and libraries, says what is right.
  "$project/.build/release/retroreel" batch samples.yaml --strict --quiet
  cd "$project" || exit
}

# Checks that the program $2 in the root $1 makes the samples byte for byte, and says nothing meanwhile.
check_samples() {
  local said
  [[ -d $work/samples ]] || make_samples
  cp -r "$work"/samples/* "$1/tmp/"
  said=$(inside "$1" "$2" batch samples.yaml --check --strict --quiet 2>&1) || fail "$said"
  [[ -z $said ]] || fail "$said"
  echo "same bytes: $2"
}

# From the first frame's start to the last one's end.
length_of() {
  ffprobe -v error -select_streams v:0 -show_entries packet=pts_time,duration_time -of csv=p=0 "$1" |
    awk -F , '$1 + $2 > end { end = $1 + $2 } END { print end }'
}

# Has the root $1 turn the recording into a GIF and an MP4, with its own ffmpeg. The other arguments start the program.
check_recording() {
  local root=$1 source=${recording:-$work/demo.mp4} expected found
  cp "$source" "$root/tmp/raw.${source##*.}"
  inside "$@" render "raw.${source##*.}" --width 320 --strict -q -o recording.gif -o recording.mp4
  inside "$@" init "raw.${source##*.}" | same_edit "$source" "$2"
  expected=$(length_of "$source")
  for output in recording.gif recording.mp4; do
    found=$(length_of "$root/tmp/$output")
    awk "BEGIN { exit !(($found - $expected) ^ 2 < 0.1 ^ 2) }" || fail "$output lasts $found s, and the recording $expected s"
    echo "$output lasts $found s of $expected s, with $(inside "$root" ffmpeg -version | sed -n '1s/ Copyright.*//p')"
  done
}

unpack() { tar -xzf "$tarball" --strip-components 1 -C "$1/opt"; }

try_bare() {
  bare_root "$work/bare"
  unpack "$work/bare"
  check_samples "$work/bare" /opt/bin/retroreel
  if grep 'not reviewed' "$work/bare/opt/share/doc/retroreel/licenses/README"; then fail "a licence has not been read"; fi
}

# The samples are drawn again once the system has libraries of the same names, other fonts, and an Inter of its own.
try_system() {
  local root=$work/$1
  fresh_root "$1" "$root"
  cp "$deb" "$root/tmp/"
  install_inside "$root" "./${deb##*/}"
  check_samples "$root" /usr/bin/retroreel
  install_inside "$root" ffmpeg fonts-inter fonts-noto-core fonts-noto-color-emoji librsvg2-common dconf-gsettings-backend
  unpack "$root"
  check_samples "$root" /opt/bin/retroreel
  check_recording "$root" retroreel
  check_recording "$root" /opt/bin/retroreel
  # No bundled font has these letters.
  echo '{size: [99, 30], layers: [{type: text, text: नमस्ते}]}' | inside "$root" retroreel render - --at 0 --strict -qo hindi.png
  echo "the system's fonts are fallbacks"
  rm -rf --one-file-system "$root"
}

try_debian12() { try_system bookworm; }
try_debian13() { try_system trixie; }
try_ubuntu() { try_system noble; }

# Carries out the Dockerfile's last stage in a root, which needs no Docker. This checkout stands for the stage `build`.
try_docker() {
  local root=$work/image entrypoint instruction words
  awk '/^FROM/ { stage = "" } !/^#|^$/ { stage = stage $0 "\n" } END { gsub(/\\\n/, "", stage); printf "%s", stage }' \
    Dockerfile >"$work/stage"
  while read -r -u 3 instruction words; do
    echo "$instruction $words"
    case "$instruction $words" in
      "FROM debian:trixie-slim") fresh_root trixie "$root" ;;
      "COPY --from=build /source/dist/*.deb "*) cp "$deb" "$root${words##* }" ;;
      RUN*) inside "$root" sh -c "$words" >"$work/run.log" 2>&1 || fail "$(cat "$work/run.log")" ;;
      ENTRYPOINT*) entrypoint=$(tr -d '[]"' <<<"$words") ;;
      *) fail "this step of the Dockerfile cannot be tried" ;;
    esac
  done 3<"$work/stage"
  check_recording "$root" "$entrypoint"
  # As `docker run --user` does.
  [[ -z $(inside "$root" env HOME=/ setpriv --reuid 1001 "$entrypoint" render counter --at 0 -qo user.png 2>&1) &&
    -s $root/tmp/user.png ]] || fail "the image does not serve a user without a home"
}

try_action() {
  local releases=$work/releases status=0
  [[ -d $work/samples ]] || make_samples
  mkdir -p "$releases/v$(scripts/version)" "$work/runner"
  cp "$tarball" "$tarball.sha256" "$releases"/v*/
  cp -r "$work/samples" "$work/workspace"
  step() {
    (cd "$work/workspace" && RELEASES=file://$releases MANIFEST=samples.yaml RUNNER_TEMP=$work/runner \
      GITHUB_OUTPUT=$work/runner/output GITHUB_PATH=$work/runner/path "$project/scripts/action" "$1")
  }
  step key
  step install
  step check 2>"$work/check.log" || fail "$(cat "$work/check.log")"
  echo >>"$work/workspace/out/all.png"
  step check 2>/dev/null || status=$?
  ((status == 3)) || fail "the Action let a stale picture pass"
  echo "the Action passes a fresh manifest, and fails a stale one"
}
