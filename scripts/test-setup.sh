#!/usr/bin/env bash
# Tests how ./dev finds and installs its tools. Each test runs it on a pretend machine, made of stubs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
eval "$(grep '^readonly [A-Z_]*_VERSION=' dev)"

# Makes a program that logs its arguments and runs the script.
stub() {
  local name=$1 script=${2:-}
  printf '#!/bin/sh\necho "%s $*" >>"%s"\n%s\n' "$name" "$machine/log" "$script" >"$machine/bin/$name"
  chmod +x "$machine/bin/$name"
}

remove() { (cd "$machine/bin" && rm "$@"); }

# A checkout, a user who is not root, and the shell's everyday programs.
bare_machine() {
  machine=$(mktemp -d "$scratch/XXXXXX")
  mkdir -p "$machine"/{bin,checkout/site,checkout/tests/browser}
  cp -R dev scripts Cargo.lock Trunk.toml "$machine/checkout"
  touch "$machine/log"
  local program
  for program in bash cat dirname grep gzip mkdir rm sed sha256sum shasum sort tar touch; do
    if command -v $program >/dev/null; then ln -s "$(command -v $program)" "$machine/bin"; fi
  done
  stub id 'echo 1000'
  stub uname "case \$1 in -s) echo Linux ;; -m) echo x86_64 ;; esac"
  stub ldconfig
  stub apt-get
}

# It has all that the page needs but wasm-bindgen, and cannot download.
rust_machine() {
  bare_machine
  stub cc
  stub rustc "case \$1 in --version) echo rustc $RUST_VERSION ;; *) echo / ;; esac"
  stub cargo "echo cargo $RUST_VERSION; [ \$1 != install ] || { mkdir -p \$5; echo \"CFLAGS \$CFLAGS\"; }"
  stub node "echo v$NODE_VERSION"
  stub npm
  stub python3 "echo Python $OLDEST_PYTHON_VERSION.0"
  stub ruff "echo ruff $RUFF_VERSION"
  stub mypy "echo mypy $MYPY_VERSION"
  stub trunk "echo trunk $TRUNK_VERSION"
  stub wasm-opt "echo wasm-opt version $BINARYEN_VERSION"
  stub curl 'exit 6'
}

# Lets curl fetch a release that holds this program, with its true checksum unless another is given.
publish() {
  local path=$1 checksum=${2:-}
  mkdir -p "$machine/release/$(dirname "$path")"
  printf '#!/bin/sh\necho "prebuilt $*"\n' >"$machine/release/$path"
  chmod +x "$machine/release/$path"
  tar -czf "$machine/release.tar.gz" -C "$machine/release" "$path"
  [[ -n $checksum ]] || checksum=$(cd "$machine" && { sha256sum release.tar.gz 2>/dev/null || shasum -a 256 release.tar.gz; })
  stub curl "while [ \$# != 0 ]; do [ \$1 != --output ] || exec cat '$machine/release.tar.gz' >\$2; shift; done; echo $checksum"
}

# Runs ./dev, and leaves in $seen what it printed, what it ran, and its exit code.
dev() {
  local code=0
  seen=$(env -i HOME="$machine" PATH="$machine/bin" "$machine/checkout/dev" "$@" 2>&1) || code=$?
  seen+=$'\n'$(<"$machine/log")$'\n'"exit $code"
}

expect() { [[ $seen == *"$1"* ]] || problems+="  expected: $1"$'\n'; }
expect_no() { [[ $seen != *"$1"* ]] || problems+="  did not expect: $1"$'\n'; }

test_all_that_is_missing_is_named_in_one_message() {
  bare_machine
  dev test
  expect 'sudo apt-get install shellcheck python3 python3-pip python3-venv build-essential curl ca-certificates default-jdk-headless g++ qqwing chromium'
  expect 'Node.js'
  expect 'exit 1'
  expect_no 'installing'
}

test_no_command_starts_work_while_something_is_missing() {
  local command
  for command in serve build package crate test lint browser engines bench bench-watch bench-play bench-python record setup; do
    rust_machine
    remove cc
    dev $command
    expect 'nothing was built'
    expect_no 'installing'
    expect_no 'trunk build'
  done
}

test_the_last_tools_that_a_command_uses_are_looked_for_first() {
  local command
  for command in test browser bench-watch bench-play bench-python record; do
    rust_machine
    dev $command
    expect ' chromium'
    expect_no 'installing'
  done
  dev engines
  expect 'libdbus-glib-1-2 libx11-xcb1 libxtst6 webkit2gtk-driver xvfb xauth'
  expect 'micromamba'
  expect_no 'installing'
}

test_root_installs_debian_packages_at_once_and_first() {
  rust_machine
  remove cc
  stub id 'echo 0'
  dev browser
  expect $'apt-get install -y -qq --no-install-recommends chromium build-essential\nnpm ci'
}

test_a_cargo_of_another_release_is_not_used() {
  rust_machine
  stub cargo 'echo cargo 1.90.0'
  stub micromamba 'exit 1'
  dev serve
  expect "rust=$RUST_VERSION"
}

test_a_toolchain_without_clippy_is_not_used() {
  rust_machine
  stub cargo "[ \$1 != clippy ] && echo cargo $RUST_VERSION"
  stub micromamba 'exit 1'
  dev serve
  expect "rust=$RUST_VERSION"
}

test_a_recent_jdk_and_a_cpp_compiler_on_path_are_used() {
  rust_machine
  stub java "echo openjdk $OLDEST_JDK_VERSION.0.1 2021-10-19"
  stub javac "echo javac $OLDEST_JDK_VERSION.0.1"
  stub g++
  dev test
  expect 'shellcheck qqwing'
}

test_java_without_a_compiler_is_not_used() {
  rust_machine
  stub java "echo openjdk $JDK_VERSION"
  dev test
  expect 'default-jdk-headless'
}

test_an_old_jdk_gives_way_to_that_of_conda_forge() {
  rust_machine
  stub java 'echo openjdk 11.0.2'
  stub javac 'echo javac 11.0.2'
  stub id 'echo 0'
  stub micromamba "while [ \$1 != --prefix ]; do shift; done; mkdir -p \$2"
  dev test
  expect "openjdk=$JDK_VERSION"
  expect_no 'default-jdk-headless'
}

test_an_old_python_or_one_without_pip_is_not_used() {
  local script
  for script in 'echo Python 3.9.2' "[ \$1 = --version ] && echo Python $OLDEST_PYTHON_VERSION.0"; do
    rust_machine
    stub python3 "$script"
    dev serve
    expect 'python3 python3-pip python3-venv'
  done
}

test_a_ruff_of_another_version_is_not_used() {
  rust_machine
  stub shellcheck
  stub ruff 'echo ruff 0.1.0'
  dev lint
  expect "installing ruff-$RUFF_VERSION"
  expect_no 'installing mypy'
}

test_a_wheel_that_pip_refuses_stops_the_command() {
  rust_machine
  stub python3 "[ \$1 != -m ] && echo Python $OLDEST_PYTHON_VERSION.0"
  dev serve
  expect '--require-hashes'
  expect 'exit 1'
  expect_no 'trunk serve'
}

test_serve_compiles_no_test_runner() {
  rust_machine
  dev serve
  expect '--bin wasm-bindgen '
  expect 'trunk serve'
  expect_no 'test-runner'
}

test_a_prebuilt_wasm_bindgen_is_preferred() {
  rust_machine
  publish folder/wasm-bindgen
  stub trunk "[ \$1 = serve ] && wasm-bindgen runs; echo trunk $TRUNK_VERSION"
  dev serve
  expect 'prebuilt runs'
  expect_no 'cargo install'
}

test_a_prebuilt_trunk_is_preferred() {
  rust_machine
  remove trunk
  publish trunk
  dev serve
  expect 'prebuilt serve'
  expect_no 'cargo install'
}

test_a_damaged_download_stops_the_command() {
  rust_machine
  publish folder/wasm-bindgen 0123
  dev serve
  expect 'does not match its checksum'
  expect 'exit 1'
  expect_no 'trunk serve'
}

test_trunk_is_compiled_without_what_gcc_16_rejects() {
  rust_machine
  remove trunk
  dev serve
  expect 'DOES_NOT_SUPPORT_AVX512VNNI'
  expect 'DOES_NOT_SUPPORT_VPCLMULQDQ'
}

passed=0 failed=0
for test in $(compgen -A function test_); do
  problems=''
  $test
  if [[ -z $problems ]]; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf '%s failed:\n%s%s\n\n' "$test" "$problems" "$seen"
  fi
done
echo "set-up: $passed passed, $failed failed"
[[ $failed == 0 ]]
