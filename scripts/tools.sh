# shellcheck shell=bash
# Sourced by ./dev, which sets the versions. Each need_ function puts a tool on PATH, installing it if it must.

say() { printf 'dev: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
  say "$*"
  exit 1
}

# Whether the program is on PATH, with this version as one of the words that `--version` prints.
has_version() {
  local program=$1 version=$2
  [[ " $("$program" --version 2>/dev/null) " == *" $version "* ]]
}

# Puts a folder of $TOOLS on PATH, first running the installer unless it has once run to its end.
use_tool() {
  local folder=$TOOLS/$1 what=$2 installer=$3
  shift 3
  mkdir -p "$TOOLS"
  (
    # Two runs at once must not install over each other. macOS has no flock.
    if has flock; then flock 9; fi
    if [[ ! -e $folder/.installed ]]; then
      say "installing $what in $folder"
      rm -rf "$folder"
      "$installer" "$folder" "$@" >&2
      touch "$folder/.installed"
    fi
  ) 9>"$folder.lock"
  PATH=$folder/bin:$PATH
}

with_conda() {
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

# Run from outside the checkout, so that this project's cargo settings do not apply.
with_cargo() { (cd "$TOOLS" && cargo install --quiet --root "$@"); }

with_rustup() {
  curl --proto '=https' --tlsv1.2 --silent --show-error --fail https://sh.rustup.rs |
    CARGO_HOME=$1 sh -s -- -y --no-modify-path --default-toolchain "$RUST_VERSION" --target "$WASM"
}

with_apt() {
  has apt-get && [[ $EUID == 0 ]] || return 1
  say "installing Debian's $* system-wide"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() {
  [[ -d $(rustc --print target-libdir --target "$WASM" 2>/dev/null) ]]
}

need_rust() {
  if has_version rustc "$RUST_VERSION" && has_wasm_target; then
    return
  fi
  local what="Rust $RUST_VERSION with the wasm target"
  if has micromamba; then
    use_tool "rust-$RUST_VERSION" "$what" with_conda "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION"
  else
    # A rustup of its own, which leaves the person's toolchains alone.
    export RUSTUP_HOME=$TOOLS/rustup-$RUST_VERSION/home RUSTUP_TOOLCHAIN=$RUST_VERSION
    use_tool "rustup-$RUST_VERSION" "$what" with_rustup
  fi
}

# The program must have the version of the library.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  if has_version wasm-bindgen "$version" && has wasm-bindgen-test-runner; then
    return
  fi
  use_tool "wasm-bindgen-$version" "wasm-bindgen $version (a few minutes)" \
    with_cargo wasm-bindgen-cli --version "$version" --bin wasm-bindgen --bin wasm-bindgen-test-runner
}

need_trunk() {
  if has_version trunk "$TRUNK_VERSION"; then
    return
  elif has micromamba; then
    use_tool "trunk-$TRUNK_VERSION" "Trunk $TRUNK_VERSION" with_conda "trunk=$TRUNK_VERSION"
  else
    use_tool "trunk-$TRUNK_VERSION" "Trunk $TRUNK_VERSION (a few minutes)" \
      with_cargo trunk --version "$TRUNK_VERSION" --locked
  fi
}

# Without micromamba, Trunk downloads the version that Trunk.toml names.
need_wasm_opt() {
  grep -q "^wasm_opt = \"version_$BINARYEN_VERSION\"" Trunk.toml ||
    fail "Trunk.toml and ./dev name different versions of wasm-opt"
  if ! has_version wasm-opt "$BINARYEN_VERSION" && has micromamba; then
    use_tool "binaryen-$BINARYEN_VERSION" "wasm-opt $BINARYEN_VERSION" with_conda "binaryen=$BINARYEN_VERSION"
  fi
}

has_recent_node() {
  has node && has npm && printf 'v%s\n%s\n' "$OLDEST_NODE_VERSION" "$(node --version)" | sort -V -C
}

need_node() {
  if has_recent_node; then
    return
  fi
  has micromamba || fail "this needs Node.js $OLDEST_NODE_VERSION or newer, with npm: see https://nodejs.org"
  use_tool "node-$NODE_VERSION" "Node.js $NODE_VERSION" with_conda "nodejs=$NODE_VERSION"
}

need_node_packages() {
  local folder=$1
  need_node
  if [[ ! $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]]; then
    say "installing the packages of $folder/package.json in $PWD/$folder/node_modules"
    (cd "$folder" && npm ci --ignore-scripts --loglevel error >&2)
  fi
}

need_page_tools() {
  need_rust
  need_wasm_bindgen
  need_trunk
  need_wasm_opt
  need_node_packages site
}

need_chromium() {
  local names=(chromium chromium-browser google-chrome)
  [[ -n ${CHROMIUM:-} ]] || command -v "${names[@]}" >/dev/null || with_apt chromium ||
    fail "no chromium on PATH. Install it (on Debian: sudo apt install chromium), or set CHROMIUM to a Chrome executable"
  CHROMIUM=${CHROMIUM:-$(command -v "${names[@]}" | head -n 1)}
  export CHROMIUM
}

need_shellcheck() {
  if has shellcheck; then
    return
  elif has micromamba; then
    use_tool "shellcheck-$SHELLCHECK_VERSION" "ShellCheck $SHELLCHECK_VERSION" with_conda "shellcheck=$SHELLCHECK_VERSION"
  else
    with_apt shellcheck || fail "the lints need ShellCheck: see https://www.shellcheck.net"
  fi
}

# The one tool that the lints can do without.
want_actionlint() {
  if ! has actionlint && has micromamba; then
    use_tool "actionlint-$ACTIONLINT_VERSION" "actionlint $ACTIONLINT_VERSION" with_conda "actionlint=$ACTIONLINT_VERSION"
  fi
}

need_python() {
  if has python3; then
    return
  elif has micromamba; then
    use_tool python Python with_conda python
  else
    with_apt python3 || fail "the tests run Watch's Python listings, and need python3"
  fi
}

need_qqwing() {
  has qqwing || with_apt qqwing ||
    fail "the tests check generated puzzles with qqwing. Install it (on Debian: sudo apt install qqwing)"
}

need_other_engines() {
  if ! has geckodriver || ! has firefox; then
    has micromamba || fail "this needs firefox and geckodriver on PATH, or micromamba to install them"
    use_tool firefox "Firefox and geckodriver" with_conda firefox geckodriver
    # conda-forge's `firefox` is a link, which geckodriver does not take for a browser.
    export FIREFOX=$TOOLS/firefox/bin/FirefoxApp/firefox
    # Chromium's Debian package brings the libraries that Firefox needs too.
    need_chromium
  fi
  { has WebKitWebDriver && has xvfb-run; } || with_apt --no-install-recommends webkit2gtk-driver xvfb xauth ||
    fail "this needs WebKitWebDriver and xvfb-run (on Debian: sudo apt install webkit2gtk-driver xvfb)"
}
