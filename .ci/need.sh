# shellcheck shell=bash
# Shared by the scripts beside it.

# need COMMAND PACKAGE...: makes sure that the command is there, or says what to install, and fails.
# It installs the Debian packages itself only as root, or through sudo where `CI` is set.
need() {
    command -v "$1" >/dev/null && return
    local -a as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if [[ $EUID == 0 || -n ${CI:-} ]]; then
        "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -qqy "${@:2}" && return
    fi
    echo "\`$1\` is missing. Install these Debian packages, or your system's equivalents: ${*:2}" >&2
    exit 1
}
