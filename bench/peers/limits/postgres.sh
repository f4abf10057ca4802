#!/bin/bash
# pgbench against the cluster of ../pg.sh, 5 s a case. CPU is all Postgres processes, per event row.
set -euo pipefail
cd "$(dirname "$0")"
BIN=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
DIR=${PEERS_PGDATA:-${TMPDIR:-/tmp}/peers-pgdata}
PID=$(sed -n 1p "$DIR/postmaster.pid")
PGPORT=$(sed -n 4p "$DIR/postmaster.pid")
export PGPORT PGHOST=127.0.0.1 PGUSER=postgres PGDATABASE=postgres PGOPTIONS='-c synchronous_commit=on'

bench() { # script, clients, event rows per transaction
  "$BIN/psql" -Xq -v ON_ERROR_STOP=1 -f schema.sql
  local before out after
  before=$(node ../lib/proc.js "$PID")
  out=$("$BIN/pgbench" -n -M prepared -D n=0 -T 5 -c "$2" -f "$1.sql")
  sleep 0.3 # lets the postmaster reap the backends
  after=$(node ../lib/proc.js "$PID")
  awk -v name="$1" -v clients="$2" -v rows="$3" -v cpu=$((after - before)) '
    /actually processed/ { n = $NF } /^latency average/ { ms = $4 } /^tps/ { tps = $3 }
    END { printf "{\"test\":\"%s\",\"clients\":%d,\"rowsPerSecond\":%.0f,\"pgUsPerRow\":%.1f,\"txMs\":%s}\n",
          name, clients, tps * rows, cpu / (n * rows), ms }' <<<"$out"
}

bench insert 1 1
bench insert 64 1
bench insert-notify 1 1
bench insert-notify 64 1
bench batch64 1 64
bench batch64 4 64
