# shellcheck shell=bash
# Sourced by every script: goes to the workspace root and makes a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034  # for the scripts that source this
binaries=(tour validate-1331 bfs-7562)
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
tools=$target/tools
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

# Puts freshly built release binaries first on the PATH.
use_release_binaries() {
    cargo build --quiet --release --locked --workspace
    PATH=$target/release:$PATH
}

# Installs Debian packages unless the command in $1 is there already.
need() {
    command -v "$1" >/dev/null && return
    apt-get update -qq
    apt-get install -qq -y "${@:2}" >/dev/null
}

# Usage: conda_environment NAME PACKAGE...
# Installs packages from conda-forge in $tools/NAME, unless just these are there already.
conda_environment() {
    grep -qsxF -- "${*:2}" "$tools/$1/wanted" && return
    command -v micromamba >/dev/null || fail "micromamba is needed, to install ${*:2}"
    rm -rf "${tools:?}/$1"
    micromamba create --quiet -y -p "$tools/$1" -c conda-forge "${@:2}" || fail "cannot install ${*:2}"
    echo "${*:2}" >"$tools/$1/wanted"
}

# Puts a throwaway Python environment with these packages first on the PATH.
use_python_packages() {
    python3 -m venv "$scratch/venv"
    "$scratch/venv/bin/pip" install --quiet "$@"
    PATH=$scratch/venv/bin:$PATH
}
