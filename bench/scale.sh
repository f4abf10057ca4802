#!/usr/bin/env bash
# Compares moves and reads at two sizes of database, on two servers of its own that it throws away.
# They take turns, so that a drift in the machine's speed reaches both alike.
#
#     bench/scale.sh [SMALL [LARGE]]     stored matches; 100000 and 1000000 by default
#
# BIN_DIR holds `edgewise` and `loadgen` if they are built already. MOVES and READS hold flags for
# `loadgen moves` and `loadgen reads`, and ROUNDS is how often each runs. The databases go under TMPDIR.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/throwaway-server.sh
. "$root/scripts/lib/throwaway-server.sh"

read -ra moves_test <<<"moves ${MOVES:---warm-up 1 --seconds 3}"
read -ra reads_test <<<"reads ${READS:-}"

need_postgres
if [ -z "${BIN_DIR:-}" ]; then
    binary=$(build edgewise --release --bin edgewise --bin loadgen)
    BIN_DIR=$(dirname "$binary")
fi

load() { "$BIN_DIR/loadgen" --json --url "$@"; }
sql() { "$(postgres_bin)/psql" -X -q -v ON_ERROR_STOP=1 "$database_url" "$@"; }

urls=()
for size in "${1:-100000}" "${2:-1000000}"; do
    start_server "$(cd "$BIN_DIR" && pwd)/edgewise"
    urls+=("$server_url")
    say "playing matches, and copying them up to $size"
    load "$server_url" moves --warm-up 0 --seconds 2 >/dev/null
    missing=$((size - $(sql -At -c 'SELECT count(*) FROM results')))
    sql -v matches="$missing" -f "$root/bench/fill.sql" -c CHECKPOINT
    say "that takes $(sql -At -c 'SELECT pg_size_pretty(pg_database_size(current_database()))')"
done

runs=()
for round in $(seq "${ROUNDS:-5}"); do
    say "round $round"
    for is_large in 0 1; do
        reads=$(load "${urls[is_large]}" "${reads_test[@]}")
        moves=$(load "${urls[is_large]}" "${moves_test[@]}")
        runs+=("{\"round\":$round,\"is_large\":$is_large,\"reads\":$reads,\"moves\":$moves}")
    done
done
sql -v runs="$(IFS=,; echo "[${runs[*]}]")" -f "$root/bench/compare.sql"
