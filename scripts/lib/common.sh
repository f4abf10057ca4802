# shellcheck shell=bash
# What the scripts share: installing what is missing, and building. The caller sets `root`.

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
has() { command -v "$1" >/dev/null; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        die "there is no sudo here. Run this as root, then try again: $*"
    fi
}

package_manager() {
    local manager
    for manager in apt-get dnf pacman zypper apk brew; do
        if has "$manager"; then
            echo "$manager"
            return
        fi
    done
}

install_packages() {
    local manager
    manager=$(package_manager)
    [ -n "$manager" ] || die "found no package manager. Install this, then try again: $*"
    say "installing with $manager: $*"
    case $manager in
    apt-get)
        as_root apt-get update -q || say "could not refresh every package list; trying anyway"
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    zypper) as_root zypper --non-interactive install "$@" ;;
    apk) as_root apk add "$@" ;;
    brew) brew install "$@" ;;
    esac >&2
}

# need PROGRAM [PACKAGE]
need() { has "$1" || install_packages "${2:-$1}"; }

# Sets CHROMIUM. Debian also has it without the windows, which runs the tests much faster.
need_chromium() {
    [ -z "${CHROMIUM:-}" ] || return 0
    local name=chromium
    if grep -qsx ID=debian /etc/os-release; then name=chromium-headless-shell; fi
    need "$name"
    CHROMIUM=$(command -v "$name")
}

# Prints the directory of PostgreSQL's programs. It looks where the server does.
postgres_bin() {
    local dir on_path
    on_path=$(command -v postgres) && on_path=$(dirname "$(readlink -f "$on_path")")
    for dir in "${EDGEWISE_POSTGRES_BIN:-}" "$on_path" \
        /usr/lib/postgresql/*/bin /usr/lib/postgresql*/bin /usr/pgsql-*/bin \
        /usr/libexec/postgresql* /usr/local/pgsql/bin {/opt/homebrew,/usr/local}/opt/postgresql*/bin \
        /opt/local/lib/postgresql*/bin /Applications/Postgres.app/Contents/Versions/*/bin; do
        if [ -x "$dir/postgres" ] && [ -x "$dir/initdb" ]; then
            echo "$dir"
            return
        fi
    done
    return 1
}

need_postgres() {
    postgres_bin >/dev/null && return
    say "PostgreSQL is missing"
    case $(package_manager) in
    dnf | zypper) install_packages postgresql-server ;;
    brew) install_packages postgresql@17 ;;
    *) install_packages postgresql ;;
    esac
    postgres_bin >/dev/null || die "cannot find initdb and postgres. Set EDGEWISE_POSTGRES_BIN"
}

need_python() {
    need python3
    # Debian ships this part of Python separately.
    python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
}

# python_tools DIRECTORY REQUIREMENT...: installs them in a virtual environment there.
python_tools() {
    need_python
    [ -x "$1/bin/pip" ] || python3 -m venv "$1"
    "$1/bin/python" -m pip install --quiet --disable-pip-version-check "${@:2}"
}

# node_tools NAME PACKAGE...: installs them in target/tools/NAME, and puts their programs on the PATH.
node_tools() {
    local tools=${root:?}/target/tools/$1
    need npm
    npm install --prefix "$tools" --no-save --no-package-lock --no-audit --no-fund \
        --ignore-scripts --loglevel error "${@:2}" >&2
    export NODE_PATH=$tools/node_modules PATH=$tools/node_modules/.bin:$PATH
}

need_rust() {
    has cargo || die "Rust is missing: see https://rustup.rs"
    has cc && return
    say "a C compiler is missing"
    case $(package_manager) in
    apt-get) install_packages build-essential ;;
    apk) install_packages build-base ;;
    brew) die "run xcode-select --install, then try again" ;;
    *) install_packages gcc ;;
    esac
}

need_clippy() {
    need_rust
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
}

# build BINARY FLAG...: runs `cargo build`, and prints where Cargo has put that binary.
build() {
    need_rust
    cargo build --locked --manifest-path "${root:?}/Cargo.toml" \
        --message-format json-render-diagnostics "${@:2}" |
        sed -n 's/.*"executable":"\([^"]*\)".*/\1/p' | grep "/$1$"
}
