# shellcheck shell=bash
# Finds or fetches the tools that the other scripts need. They source this file.
# A tool that is already installed is used as it is. Whatever is fetched goes to the user's cache, or is a Debian package.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${MAZEWRIGHT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/mazewright}"
wasm=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null; }
say() { printf '\n== %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }

# Installs conda-forge packages in a folder of the cache, unless they are there, and puts them on the path.
from_conda() {
  local folder="$cache/$1"
  shift
  if [[ ! -e "$folder/complete" ]]; then
    has micromamba || return 1
    say "Fetching $* into $folder"
    micromamba create -y -q -p "$folder" -c conda-forge "$@" || die "micromamba could not install $*"
    touch "$folder/complete"
  fi
  export PATH="$folder/bin:$PATH"
}

# Installs Debian packages, if that needs no password.
from_apt() {
  local sudo=()
  ((EUID == 0)) || sudo=(sudo -n)
  { has apt-get && "${sudo[@]}" true 2>/dev/null; } || return 1
  say "Installing $*"
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need PROGRAM CONDA_PACKAGE DEBIAN_PACKAGE
need() {
  has "$1" || from_conda "$1" "$2" || from_apt "$3" ||
    die "$1 is needed. Install it, or install micromamba so that this script can, and run this again."
}

has_wasm_target() { has rustc && [[ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ]]; }

# Without a network rustup can wait for ever, so it gets a time limit, which is short if micromamba could take over.
add_wasm_target() {
  local seconds=600
  has micromamba && seconds=20
  rustup target add "$wasm" &
  local rustup=$!
  while kill -0 "$rustup" 2>/dev/null && ((seconds-- > 0)); do sleep 1; done
  kill "$rustup" 2>/dev/null || true
  has_wasm_target
}

# Puts Rust with its WebAssembly target, Trunk and wasm-bindgen on the path.
need_wasm_tools() {
  if ! has_wasm_target && { [[ -e "$cache/rust/complete" ]] || ! has rustup || ! add_wasm_target; }; then
    from_conda rust rust=1.96 "rust-std-$wasm=1.96" ||
      die "Rust with the $wasm target is needed. Install rustup or micromamba, and run this again."
    # A second compiler gets its own target folder, or the two would rebuild each other's work.
    export CARGO_TARGET_DIR="$PWD/target/wasm-tools"
  fi
  # The wasm-bindgen program must be the same version as the library.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  export PATH="$cache/bindgen-$bindgen/bin:$cache/trunk/bin:$PATH"
  if [[ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]]; then
    say "Building wasm-bindgen $bindgen (once; it takes a minute or two)"
    cargo_install "bindgen-$bindgen" wasm-bindgen-cli --version "$bindgen" --no-default-features
  fi
  if ! has trunk && ! from_conda trunk trunk=0.21; then
    say "Building Trunk (once; it takes a few minutes)"
    cargo_install trunk trunk --locked --version 0.21.14
  fi
  cargo fetch -q --locked
}

# Builds a tool into a folder of the cache. None of them runs for long, so they are not optimised.
cargo_install() {
  CARGO_PROFILE_DEV_DEBUG=false env -u CARGO_TARGET_DIR cargo install -q --debug --root "$cache/$1" "${@:2}"
  hash -r
}

need_node_modules() {
  node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null || from_conda node 'nodejs>=20.19' ||
    die "Node.js 20 or later is needed, with npm. Install it, or install micromamba so that this script can."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts
}

find_browsers() {
  # The headless shell runs the tests in little more than half the time of the whole browser.
  CHROMIUM="${CHROMIUM:-$(command -v chromium-headless-shell chromium chromium-browser google-chrome | head -n 1 || true)}"
  FIREFOX="${FIREFOX:-$(command -v firefox-esr firefox | head -n 1 || true)}"
  WEBKIT="${WEBKIT:-$(if has xvfb-run; then command -v WebKitWebDriver || true; fi)}"
  export CHROMIUM FIREFOX WEBKIT
}

# All three browsers are installed only as root, which is to say in a container. Anyone else gets Playwright's Chromium.
need_browsers() {
  need_node_modules
  find_browsers
  if [[ ( -z "$CHROMIUM" || -z "$FIREFOX" || -z "$WEBKIT" ) && $EUID == 0 ]]; then
    from_apt chromium-headless-shell firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core shellcheck || true
    find_browsers
  fi
  [[ -n "$CHROMIUM" ]] || npx playwright install chromium || die "Install Chromium, or set CHROMIUM to its path."
}
