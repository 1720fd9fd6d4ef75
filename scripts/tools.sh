# shellcheck shell=bash
# Sourced by ./dev, which sets the versions. `need` finds every tool of a command before it installs any.

say() { printf 'dev: %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

fail() {
  say "$*"
  exit 1
}

source scripts/installers.sh

# The find_ functions install nothing. They add lines to these lists.
debian_packages=''
by_hand=''
installs=''

add_line() {
  local list=$1 line=$2
  [[ $'\n'${!list} == *$'\n'"$line"$'\n'* ]] || printf -v "$list" '%s%s\n' "${!list}" "$line"
}

from_debian() {
  local package
  for package; do add_line debian_packages "$package"; done
}

# Puts a folder of $TOOLS on PATH. If it is not there yet, the installer will fill it.
from_tools() {
  local name=$1
  PATH=$TOOLS/$name/bin:$PATH
  [[ -e $TOOLS/$name/.installed ]] || add_line installs "install_tool $*"
}

from_conda() {
  local name=$1
  shift
  from_tools "$name" with_conda "$@"
}

can_use_conda() { has micromamba || [[ -e $TOOLS/$1/.installed ]]; }
can_use_apt() { has apt-get && [[ $(id -u) == 0 ]]; }

# Whether the program is on PATH, with this version as one of the words that `--version` prints.
has_version() {
  local program=$1 version=$2 words
  words=" $("$program" --version 2>/dev/null) "
  [[ $words == *[[:space:]]"$version"[[:space:]]* ]]
}

# Puts the tools on PATH, installing them in the order given. Stops at once if any cannot be installed.
need() {
  local tool install
  for tool; do "find_$tool"; done
  if [[ -n $by_hand ]] || { [[ -n $debian_packages ]] && ! can_use_apt; }; then
    fail "$(missing_message)"
  fi
  if [[ -n $debian_packages ]]; then
    # shellcheck disable=SC2086 # Each word is a package.
    with_apt $debian_packages
  fi
  while read -r -u 3 -a install && [[ ${#install[@]} != 0 ]]; do
    "${install[@]}"
    # Bash remembers where it last found each program.
    hash -r
  done 3<<<"$installs"
}

missing_message() {
  echo "nothing was built. Install what is missing, and run this again."
  if [[ -n $debian_packages ]]; then
    local packages=${debian_packages//$'\n'/ }
    printf '\nOn Debian (other systems may have other names for these):\n  sudo apt-get install %s\n' "${packages% }"
  fi
  printf '\n%s' "$by_hand"
}

find_tar() { has tar || from_debian tar; }

find_download_tools() {
  has curl || from_debian curl ca-certificates
  find_tar
}

# A toolchain can be partial, and a cargo on PATH need not be of the same release as rustc.
has_rust() {
  has_version rustc "$RUST_VERSION" && has_version cargo "$RUST_VERSION" &&
    [[ -d $(rustc --print target-libdir --target "$WASM" 2>/dev/null) ]] &&
    cargo fmt --version &>/dev/null && cargo clippy --version &>/dev/null
}

find_rust() {
  has cc || from_debian build-essential
  # Unless this folder is on PATH, cargo looks there first for clippy and rustfmt.
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  if has_rust; then
    return
  elif can_use_conda "rust-$RUST_VERSION"; then
    from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION"
  else
    find_download_tools
    # A rustup of its own, which leaves the person's toolchains alone.
    export RUSTUP_HOME=$TOOLS/rustup-$RUST_VERSION/home RUSTUP_TOOLCHAIN=$RUST_VERSION
    from_tools "rustup-$RUST_VERSION" install_rustup
  fi
}

# The programs must have the version of the library.
find_wasm_bindgen_program() {
  local program=$1 version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"/\1/p;}' Cargo.lock)
  has_version "$program" "$version" || from_tools "$program-$version" install_wasm_bindgen "$program" "$version"
}

find_wasm_bindgen() { find_wasm_bindgen_program wasm-bindgen; }
find_wasm_test_runner() { find_wasm_bindgen_program wasm-bindgen-test-runner; }

find_trunk() {
  has_version trunk "$TRUNK_VERSION" || from_tools "trunk-$TRUNK_VERSION" install_trunk
}

find_wasm_opt() {
  grep -q "^wasm_opt = \"version_$BINARYEN_VERSION\"" Trunk.toml ||
    fail "Trunk.toml and ./dev name different versions of wasm-opt"
  has_version wasm-opt "$BINARYEN_VERSION" || from_tools "binaryen-$BINARYEN_VERSION" install_binaryen
}

has_recent_node() {
  has node && has npm && printf 'v%s\n%s\n' "$OLDEST_NODE_VERSION" "$(node --version)" | sort -V -C
}

find_node() {
  if has_recent_node; then
    return
  elif can_use_conda "node-$NODE_VERSION"; then
    from_conda "node-$NODE_VERSION" "nodejs=$NODE_VERSION"
  else
    add_line by_hand "Node.js $OLDEST_NODE_VERSION or newer, with npm: see https://nodejs.org/en/download"
  fi
}

find_node_packages() {
  local folder=$1
  find_node
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    add_line installs "with_npm $folder"
}

find_site_packages() { find_node_packages site; }
find_test_packages() { find_node_packages tests/browser; }

find_chromium() {
  local program
  if [[ -n ${CHROMIUM:-} ]]; then
    has "$CHROMIUM" || add_line by_hand "The program that CHROMIUM names: $CHROMIUM"
    return
  fi
  for program in chromium chromium-browser google-chrome; do
    if has "$program"; then
      CHROMIUM=$(command -v "$program")
      export CHROMIUM
      return
    fi
  done
  from_debian chromium
  export CHROMIUM=/usr/bin/chromium
}

find_shellcheck() {
  if has_version shellcheck "$SHELLCHECK_VERSION"; then
    return
  elif can_use_conda "shellcheck-$SHELLCHECK_VERSION"; then
    from_conda "shellcheck-$SHELLCHECK_VERSION" "shellcheck=$SHELLCHECK_VERSION"
  else
    has shellcheck || from_debian shellcheck
  fi
}

# The one tool that the lints can do without.
find_actionlint() {
  if ! has_version actionlint "$ACTIONLINT_VERSION" && can_use_conda "actionlint-$ACTIONLINT_VERSION"; then
    from_conda "actionlint-$ACTIONLINT_VERSION" "actionlint=$ACTIONLINT_VERSION"
  fi
}

# Debian packages pip and venv's ensurepip apart from Python.
has_recent_python() {
  local version
  read -r _ version <<<"$(python3 --version 2>/dev/null)"
  printf '%s\n' "$OLDEST_PYTHON_VERSION" "$version" | sort -V -C && python3 -c 'import ensurepip, pip' 2>/dev/null
}

find_python() {
  if has_recent_python; then
    return
  elif can_use_conda "python-$PYTHON_VERSION"; then
    from_conda "python-$PYTHON_VERSION" "python=$PYTHON_VERSION" pip
  else
    from_debian python3 python3-pip python3-venv
  fi
}

find_with_pip() {
  local program=$1 version=$2
  has_version "$program" "$version" && return
  find_python
  from_tools "$program-$version" with_pip "$program" "$version"
}

find_ruff() { find_with_pip ruff "$RUFF_VERSION"; }
find_mypy() { find_with_pip mypy "$MYPY_VERSION"; }

find_training() {
  has apt-get || add_line by_hand "Debian, whose packages have the fonts of training/fonts.tsv"
  find_python
  from_tools training install_training
}

find_wheels() {
  [[ site/wheels -nt site/wheels.txt ]] && return
  find_python
  add_line installs fetch_wheels
}

# Java needs the JDK's compiler to launch a source file. On macOS, javac exists even with no JDK.
has_recent_jdk() {
  local program version
  for program in java javac; do
    read -r _ version _ <<<"$("$program" --version 2>/dev/null)"
    printf '%s\n' "$OLDEST_JDK_VERSION" "$version" | sort -V -C || return 1
  done
}

# The tests run Watch's Java listings.
find_jdk() {
  if has_recent_jdk; then
    return
  elif can_use_conda "jdk-$JDK_VERSION"; then
    from_conda "jdk-$JDK_VERSION" "openjdk=$JDK_VERSION"
  else
    from_debian default-jdk-headless
  fi
}

# The tests compile Watch's C++ listings.
find_cpp() { has g++ || from_debian g++; }

# The tests check generated puzzles with it.
find_qqwing() { has qqwing || from_debian qqwing; }

# Only Linux has ldconfig, and often not on a user's PATH.
lacks_library() {
  local libraries
  libraries=$(PATH=$PATH:/sbin ldconfig -p 2>/dev/null) && [[ $libraries != *"$1"* ]]
}

find_firefox() {
  local variable=$1 version=$2
  can_use_conda "firefox-$version" ||
    add_line by_hand "micromamba, which fetches the pinned Firefoxes: see https://mamba.readthedocs.io"
  from_conda "firefox-$version" "firefox=$version" "geckodriver=$GECKODRIVER_VERSION"
  # conda-forge's `firefox` is a link, which geckodriver does not take for a browser.
  export "$variable=$TOOLS/firefox-$version/bin/FirefoxApp/firefox"
}

find_firefoxes() {
  find_firefox OLDEST_FIREFOX "$OLDEST_FIREFOX_VERSION"
  find_firefox FIREFOX "$FIREFOX_VERSION"
  if lacks_library libgtk-3.so; then from_debian libgtk-3-0; fi
  if lacks_library libasound.so; then from_debian libasound2; fi
  if lacks_library libdbus-glib-1.so; then from_debian libdbus-glib-1-2; fi
  if lacks_library libX11-xcb.so; then from_debian libx11-xcb1; fi
  if lacks_library libXtst.so; then from_debian libxtst6; fi
}

find_webkit() {
  has WebKitWebDriver || from_debian webkit2gtk-driver
  has xvfb-run || from_debian xvfb
  has xauth || from_debian xauth
}
