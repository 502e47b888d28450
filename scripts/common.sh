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
