#!/bin/bash
# Usage (as root): ./pg.sh start|stop. A throwaway cluster on 127.0.0.1, default durability settings.
set -euo pipefail
BIN=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
DIR=${PEERS_PGDATA:-${TMPDIR:-/tmp}/peers-pgdata}
cd /
case ${1:-} in
  start)
    if [ ! -d "$DIR" ]; then
      install -d -o postgres -m 700 "$DIR"
      runuser -u postgres -- "$BIN/initdb" -D "$DIR" -A trust -E UTF8 >/dev/null
    fi
    runuser -u postgres -- "$BIN/pg_ctl" -D "$DIR" -l "$DIR/log" -w start \
      -o "-c listen_addresses=127.0.0.1 -c port=${PEERS_PGPORT:-25917} -c unix_socket_directories=''"
    ;;
  stop) runuser -u postgres -- "$BIN/pg_ctl" -D "$DIR" -m fast -w stop ;;
  *) echo "usage: $0 start|stop" >&2; exit 2 ;;
esac
