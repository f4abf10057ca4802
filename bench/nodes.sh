#!/usr/bin/env bash
# What one node's moves cost a second node that holds none of their matches. Needs Linux.
#
#     bench/nodes.sh [SECONDS]
#
# BIN_DIR holds `edgewise` and `loadgen` if they are built already.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/throwaway-server.sh
. "$root/scripts/lib/throwaway-server.sh"
seconds=${1:-10}

need_postgres
if [ -z "${BIN_DIR:-}" ]; then
    binary=$(build edgewise --release --bin edgewise --bin loadgen)
    BIN_DIR=$(dirname "$binary")
fi

start_server "$(cd "$BIN_DIR" && pwd)/edgewise"
DATABASE_URL=$database_url "$BIN_DIR/edgewise" serve --listen 127.0.0.1:0 --log warn >/dev/null &
second_node=$!
trap 'kill "$second_node"; wait "$second_node"; stop_servers' EXIT
sleep 3

cpu_ms() { cat "/proc/$second_node"/task/*/schedstat | awk '{ ns += $1 } END { printf "%d", ns / 1e6 }'; }
measure() {
    local before
    before=$(cpu_ms)
    "${@:2}"
    echo "$1, the second node took $(($(cpu_ms) - before)) ms of CPU"
}
measure "With no moves" sleep "$seconds"
measure "With those moves" "$BIN_DIR/loadgen" --url "$server_url" moves --warm-up 0 --seconds "$seconds"
