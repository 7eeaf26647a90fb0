# shellcheck shell=bash
# Fresh systems in folders, for scripts/try-install.

# Runs a command in the root $1, in its folder /tmp. The mounts live in a namespace of their own, and end with it.
inside() {
  env -i PATH=/usr/sbin:/usr/bin HOME=/root DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} \
    unshare --mount --pid --fork --mount-proc --root "$1" --wd /tmp "${@:2}"
}

# Installs packages in the root $1, and shows apt's words only if that fails.
install_inside() {
  inside "$1" sh -ec 'apt-get update -qq && apt-get install -y -qq --no-install-recommends "$@"' - "${@:2}" >"$work/apt.log" 2>&1 ||
    fail "$(cat "$work/apt.log")"
}

# Makes $2 a minimal system of the release $1. Debian's gets its packages from where this machine does.
fresh_root() {
  local base=$work/base-$1 options=(--variant=minbase) mirror
  if [[ ! -d $base ]]; then
    if [[ $1 == noble ]]; then
      # Debian 12 does not have Ubuntu's keys, and Debian 13 does.
      fresh_root trixie "$work/keys"
      install_inside "$work/keys" ubuntu-keyring
      options+=("--components=main,universe" "--keyring=$work/keys/usr/share/keyrings/ubuntu-archive-keyring.gpg")
      mirror=${UBUNTU_MIRROR:-http://archive.ubuntu.com/ubuntu}
    else
      # shellcheck disable=SC2016
      mirror=$(apt-get update -qq 2>/dev/null; apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)
    fi
    # An old debootstrap does not know Ubuntu's newer releases, which all share one script.
    debootstrap "${options[@]}" "$1" "$base" "$mirror" "/usr/share/debootstrap/scripts/$([[ $1 == noble ]] && echo gutsy || echo sid)" \
      >"$work/debootstrap.log" || fail "$(tail "$work/debootstrap.log")"
    apt-config dump --format '%f "%v";%n' --no-empty Acquire::http Acquire::Check-Valid-Until Acquire::Check-Date \
      >"$base/etc/apt/apt.conf.d/99host"
    echo force-unsafe-io >"$base/etc/dpkg/dpkg.cfg.d/no-sync"
    cp -L /etc/hosts /etc/resolv.conf "$base/etc/"
  fi
  cp -a "$base" "$2"
}

# Makes $1 a root that has this machine's glibc, and nothing else.
bare_root() {
  mkdir -p "$1"/{opt,proc,tmp}
  dpkg-query -L libc6 | grep -E '/(ld-|lib)[^/]*\.so\.[0-9]+$' | xargs cp -L --parents -t "$1"
}
