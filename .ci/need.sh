# shellcheck shell=bash
# Shared by the scripts beside it.

# need COMMAND PACKAGE...: installs Debian packages unless the command is there. Without the right
# to do that, it says what to install, and fails.
need() {
    command -v "$1" >/dev/null && return
    local -a as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if ! { "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qqy "${@:2}"; }; then
        echo "\`$1\` is missing. Install these Debian packages, or your system's equivalents: ${*:2}" >&2
        exit 1
    fi
}
