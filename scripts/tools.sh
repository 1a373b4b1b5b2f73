# shellcheck shell=bash
# Finds or fetches the tools that the other scripts need. They source this file.
# What is installed comes first, then rustup, then micromamba. Downloads go to the user's cache.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache="${MAZEWRIGHT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/mazewright}"
wasm=wasm32-unknown-unknown

has() { command -v "$1" >/dev/null; }
say() { printf '\n== %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }

has_wasm_target() { has rustc && [[ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ]]; }

# Without a network rustup can wait for ever, so it gets a limit: less if there is another way.
add_wasm_target() {
  local seconds=600
  has micromamba && seconds=20
  rustup target add "$wasm" &
  local rustup=$!
  while kill -0 "$rustup" 2>/dev/null && ((seconds-- > 0)); do sleep 1; done
  kill "$rustup" 2>/dev/null || true
  has_wasm_target
}

# Installs conda-forge packages in a folder of the cache, unless they are there.
from_conda() {
  local folder="$cache/$1"
  shift
  [[ ! -e "$folder/complete" ]] || return 0
  say "Fetching $* into $folder"
  micromamba create -y -q -p "$folder" -c conda-forge "$@"
  touch "$folder/complete"
}

# A second compiler gets its own target folder, or the two would rebuild each other's work.
use_conda_rust() {
  [[ -e "$cache/rust/complete" ]] || has micromamba ||
    die "Rust with the $wasm target is needed. Install rustup or micromamba, and run this again."
  from_conda rust rust=1.96 "rust-std-$wasm=1.96"
  export PATH="$cache/rust/bin:$PATH" CARGO_TARGET_DIR=target/wasm-tools
}

# Puts Rust with its wasm target, Trunk and wasm-bindgen on the path.
need_wasm_tools() {
  if ! has_wasm_target && { [[ -e "$cache/rust/complete" ]] || ! has rustup || ! add_wasm_target; }; then
    use_conda_rust
  fi
  # The wasm-bindgen program must be the same version as the library.
  local bindgen
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  export PATH="$cache/bindgen-$bindgen/bin:$cache/bundler/bin:$cache/trunk/bin:$PATH"
  if [[ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $bindgen" ]]; then
    say "Building wasm-bindgen $bindgen (once; it takes a minute or two)"
    CARGO_PROFILE_DEV_DEBUG=false env -u CARGO_TARGET_DIR \
      cargo install -q --debug --no-default-features --root "$cache/bindgen-$bindgen" wasm-bindgen-cli --version "$bindgen"
    hash -r
  fi
  if has micromamba && ! { has trunk && has wasm-opt; }; then
    from_conda bundler trunk=0.21 binaryen
  elif ! has trunk; then
    say "Building Trunk (once; it takes a few minutes)"
    cargo install -q --locked --root "$cache/trunk" trunk --version 0.21.14
  fi
  # Trunk downloads wasm-opt itself unless it is told to stay offline.
  if has wasm-opt; then export TRUNK_OFFLINE=true; fi
  cargo fetch -q --locked
}

# Leaves the file and line of every possible panic out of the modules, which takes 10 KB off the first load. The flag is
# not yet stable, so it is not in .cargo/config.toml.
leave_out_locations() {
  export RUSTC_BOOTSTRAP=1 CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=-Zlocation-detail=none
}

# The page fetches the font of its PDFs as a file, which comes from the font's crate with its licence.
need_font() {
  local manifest
  manifest=$(cargo metadata -q --locked --format-version 1 | grep -o '"[^"]*/notosans-[^"/]*/Cargo.toml"' | tr -d '"')
  mkdir -p target/font
  cp "${manifest%/*}"/fonts/{NotoSans-Regular.ttf,LICENSE_OFL.txt} target/font/
}

need_node_modules() {
  has npm || die "Node.js 20 or later is needed, with npm."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --ignore-scripts
}

need_wasm_split() {
  has wasm-split && return
  has micromamba || die "Install Binaryen 121 or later, which has wasm-split, and run this again."
  from_conda bundler trunk=0.21 binaryen
}

find_browsers() {
  # The headless shell runs the tests in little more than half the time of the whole browser.
  CHROMIUM="${CHROMIUM:-$(command -v chromium-headless-shell chromium chromium-browser google-chrome | head -n 1 || true)}"
  FIREFOX="${FIREFOX:-$(command -v firefox-esr firefox | head -n 1 || true)}"
  WEBKIT="${WEBKIT:-$(if has xvfb-run; then command -v WebKitWebDriver || true; fi)}"
  export CHROMIUM FIREFOX WEBKIT
}

# Browsers are system packages. They are installed only as root, which is to say in a container.
need_browsers() {
  need_node_modules
  find_browsers
  if [[ ( -z "$CHROMIUM" || -z "$FIREFOX" || -z "$WEBKIT" ) && $EUID == 0 ]] && has apt-get; then
    say "Installing Chromium, Firefox and WebKit"
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      chromium-headless-shell firefox-esr webkit2gtk-driver xvfb xauth fonts-dejavu-core shellcheck >/dev/null
    find_browsers
  fi
  [[ -n "$CHROMIUM" ]] || npx playwright install chromium || die "Install Chromium, or set CHROMIUM to its path."
}

need_shellcheck() {
  export PATH="$PATH:$cache/shellcheck/bin"
  has shellcheck && return
  has micromamba || die "Install shellcheck, and run this again."
  from_conda shellcheck shellcheck
}

need_python() {
  export PATH="$PATH:$cache/python/bin"
  has python3 && return
  has micromamba || die "Install Python 3, and run this again."
  from_conda python python
}
