# shellcheck shell=bash
# How tools are installed. Each installer is given a folder, and leaves its programs in that folder's bin.

install_tool() {
  local name=$1 installer=$2 folder=$TOOLS/$1
  shift 2
  mkdir -p "$TOOLS"
  (
    # Two runs at once must not install over each other. macOS has no flock.
    if has flock; then flock 9; fi
    if [[ ! -e $folder/.installed ]]; then
      say "installing $name in $folder"
      rm -rf "$folder"
      "$installer" "$folder" "$@" >&2
      touch "$folder/.installed"
    fi
  ) 9>"$folder.lock"
}

with_apt() {
  say "installing Debian's $* system-wide"
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

with_conda() {
  micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}

with_npm() {
  local folder=$1
  say "installing the packages of $folder/package.json in $PWD/$folder/node_modules"
  (cd "$folder" && npm ci --ignore-scripts --loglevel error >&2)
}

# Only the program goes in bin, so that the environment's python3 does not hide the usual one.
with_pip() {
  local folder=$1 program=$2 version=$3
  python3 -m venv "$folder/environment"
  "$folder/environment/bin/pip" install --quiet --disable-pip-version-check --only-binary :all: "$program==$version"
  mkdir "$folder/bin"
  ln -s "../environment/bin/$program" "$folder/bin"
}

# The fonts are only unpacked, so that they change nothing on the machine.
install_training() {
  local folder=$1 package
  python3 -m venv "$folder/environment"
  "$folder/environment/bin/pip" install --quiet --disable-pip-version-check -r training/requirements.txt
  mkdir "$folder/fonts"
  tail -n +2 training/fonts.tsv | while read -r package _; do
    (cd "$folder/fonts" && apt-get download -qq "$package" && dpkg -x "$package"_*.deb "$package" && rm "$package"_*.deb)
  done
}

# pip checks each file against its hash in the list.
fetch_wheels() {
  say "fetching the packages of site/wheels.txt into $PWD/site/wheels"
  rm -rf site/wheels
  python3 -m pip download --quiet --disable-pip-version-check --require-hashes --requirement site/wheels.txt --no-deps \
    --only-binary :all: --platform "$PYODIDE_PLATFORM" --python-version "$PYODIDE_PYTHON_VERSION" --dest site/wheels >&2 || {
    rm -rf site/wheels
    fail "pip could not fetch them"
  }
}

with_cargo() {
  say "there is no prebuilt $2 to be had, so it will be compiled, which takes a few minutes"
  # From outside the checkout, so that this project's cargo settings do not apply.
  (cd "$TOOLS" && cargo install --quiet --root "$@")
}

fetch() {
  curl --proto '=https' --tlsv1.2 --silent --show-error --fail --location --connect-timeout 15 "$@"
}

sha256() {
  if has sha256sum; then sha256sum; else shasum -a 256; fi
}

# Unpacks an archive of a release, if it and the checksum published beside it can be fetched.
# Callers test the result, which turns `set -e` off in here.
from_github() {
  local folder=$1 url=https://github.com/$2 checksum_suffix=$3 strip_folders=$4
  local archive=$folder/release.tar.gz published actual
  has curl && has tar && mkdir -p "$folder" || return 1
  published=$(fetch "$url$checksum_suffix") && fetch --output "$archive" "$url" || return 1
  actual=$(sha256 <"$archive")
  [[ ${actual:0:64} == "${published:0:64}" ]] || fail "$url does not match its checksum"
  tar -xzf "$archive" -C "$folder" --strip-components "$strip_folders" && rm "$archive"
}

# Linux's builds for musl are static, and so run on any Linux.
release_target() {
  local processor
  processor=$(uname -m)
  case $(uname -s) in
    Darwin) echo "${processor/arm64/aarch64}-apple-darwin" ;;
    *) echo "$processor-unknown-linux-musl" ;;
  esac
}

install_rustup() {
  fetch https://sh.rustup.rs |
    CARGO_HOME=$1 sh -s -- -y --no-modify-path --default-toolchain "$RUST_VERSION" --target "$WASM"
}

install_wasm_bindgen() {
  local folder=$1 program=$2 version=$3 build=$TOOLS/wasm-bindgen-$3-build release
  release=wasm-bindgen/wasm-bindgen/releases/download/$version/wasm-bindgen-$version-$(release_target).tar.gz
  if from_github "$folder/bin" "$release" .sha256sum 1; then
    return
  fi
  # Optimising it would cost minutes, to save a second in each build.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=0 with_cargo "$folder" wasm-bindgen-cli --version "$version" --bin "$program" \
    --no-default-features --target-dir "$build"
  # The test runner comes second, and reuses the first program's build.
  if [[ $program == *test-runner ]]; then rm -rf "$build"; fi
}

install_trunk() {
  local folder=$1 release
  release=trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$(release_target).tar.gz
  if has micromamba; then
    with_conda "$folder" "trunk=$TRUNK_VERSION"
  elif ! from_github "$folder/bin" "$release" .sha256 0; then
    # GCC 16 rejects the AVX-512 code of the libdeflate in Trunk's lock file. This leaves that code out.
    local without=-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT
    CFLAGS="${CFLAGS:-} ${without}_AVX512VNNI ${without}_VPCLMULQDQ" \
      with_cargo "$folder" trunk --version "$TRUNK_VERSION" --locked
  fi
}

install_binaryen() {
  local folder=$1 tag=version_$BINARYEN_VERSION system=linux release
  if [[ $(uname -s) == Darwin ]]; then system=macos; fi
  release=WebAssembly/binaryen/releases/download/$tag/binaryen-$tag-$(uname -m)-$system.tar.gz
  if has micromamba; then
    with_conda "$folder" "binaryen=$BINARYEN_VERSION"
  elif ! from_github "$folder" "$release" .sha256 1; then
    # The same program as WebAssembly, which is slower.
    npm install --global --ignore-scripts --loglevel error --prefix "$folder" "binaryen@$BINARYEN_VERSION.0.0"
  fi
}
