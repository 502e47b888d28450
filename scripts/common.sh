# shellcheck shell=bash
# Sourced by every script: goes to the workspace root and makes a scratch folder.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034  # for the scripts that source this
binaries=(tour validate-1331 bfs-7562)
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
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

# Puts a throwaway Python environment with these packages first on the PATH.
use_python_packages() {
    python3 -m venv "$scratch/venv"
    "$scratch/venv/bin/pip" install --quiet "$@"
    PATH=$scratch/venv/bin:$PATH
}
