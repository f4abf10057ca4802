#!/usr/bin/env bash
# Compares moves and reads at two sizes of database, on a server of its own that it throws away.
#
#     bench/scale.sh [SMALL [LARGE]]     stored matches; 100000 and 1000000 by default
#
# BIN_DIR holds `edgewise` and `loadgen` if they are built already. MOVES and READS hold flags for
# `loadgen moves` and `loadgen reads`. The database goes under TMPDIR.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/throwaway-server.sh
. "$root/scripts/lib/throwaway-server.sh"

read -ra moves_test <<<"moves ${MOVES:-}"
read -ra reads_test <<<"reads ${READS:-}"

need_postgres
if [ -z "${BIN_DIR:-}" ]; then
    binary=$(build edgewise --release --bin edgewise --bin loadgen)
    BIN_DIR=$(dirname "$binary")
fi
start_server "$(cd "$BIN_DIR" && pwd)/edgewise"

load() { "$BIN_DIR/loadgen" --url "$server_url" --json "$@"; }
sql() { "$(postgres_bin)/psql" -X -q -v ON_ERROR_STOP=1 "$database_url" "$@"; }

measure() {
    local name=$1 size=$2 missing
    missing=$((size - $(sql -At -c 'SELECT count(*) FROM results')))
    say "filling the database to $size matches"
    sql -v matches="$missing" -f "$root/bench/fill.sql" -c CHECKPOINT
    say "measuring; the database takes $(sql -At -c 'SELECT pg_size_pretty(pg_database_size(current_database()))')"
    load "${reads_test[@]}" >"$scratch/reads_$name"
    load "${moves_test[@]}" >"$scratch/moves_$name"
}

say "playing the matches to copy"
load moves --warm-up 0 --seconds 2 >/dev/null
measure small "${1:-100000}"
measure large "${2:-1000000}"

reports=()
for report in {moves,reads}_{small,large}; do
    reports+=(-v "$report=$(cat "$scratch/$report")")
done
sql "${reports[@]}" -f "$root/bench/compare.sql"
