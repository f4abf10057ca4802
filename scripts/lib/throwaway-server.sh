# shellcheck shell=bash
# Servers on free loopback ports, each with a private database. All go when the script ends.

# shellcheck source=scripts/lib/common.sh
. "${root:?}/scripts/lib/common.sh"

declare -A scratch_of_server=()

# Takes the binary. Sets `server_url`, `database_url`, and `scratch`, a directory for the caller.
# shellcheck disable=SC2034
start_server() {
    scratch=$(mktemp -d)
    # Under root, PostgreSQL runs as another user.
    chmod a+x "$scratch"
    : >"$scratch/stdout"
    (cd "$scratch" && unset DATABASE_URL &&
        exec "$1" serve --listen 127.0.0.1:0 --data-dir data --no-rate-limits --log warn >stdout) &
    local server_pid=$!
    scratch_of_server[$server_pid]=$scratch
    trap stop_servers EXIT

    until server_url=$(grep -o 'http://.*' "$scratch/stdout"); do
        kill -0 "$server_pid" 2>/dev/null || die "the server did not start"
        sleep 0.1
    done
    database_url=$(cat "$scratch/data/url")
}

stop_servers() {
    local pid
    for pid in "${!scratch_of_server[@]}"; do
        kill "$pid" 2>/dev/null || true
        wait "$pid" || true
        rm -rf "${scratch_of_server[$pid]}"
    done
}
