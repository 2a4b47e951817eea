# What the server's benchmarks share. FUSEBOOK names a binary to measure instead of building one.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

fail() { echo "${0##*/}: $*" >&2; exit 1; }

if [[ -z ${FUSEBOOK:-} ]]; then
    cargo build --release --locked
    FUSEBOOK=${CARGO_TARGET_DIR:-target}/release/fusebook
fi

work=$(mktemp -d)
trap 'jobs -pr | xargs -r kill; wait; rm -rf "$work"' EXIT
mkfifo "$work/greeting"

# start_fusebook FLAG...: sets fusebook_pid and fusebook_url.
start_fusebook() {
    local greeting
    "$FUSEBOOK" serve --port 0 --database memory "$@" >"$work/greeting" 2>"$work/log" &
    fusebook_pid=$!
    read -r greeting <"$work/greeting" || fail "Fusebook did not start: $(cat "$work/log")"
    fusebook_url=${greeting##* }
}

stop_fusebook() {
    kill "$fusebook_pid"
    wait "$fusebook_pid"
}

# metric NAME: a value from the running Fusebook's /metrics.
metric() {
    curl -fsS "${fusebook_url}metrics" | awk -v name="fusebook_$1" '$1 == name { print $2 }'
}
