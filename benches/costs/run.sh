#!/usr/bin/env bash
# Measures what criterion cannot: instructions in a debug build, and clean build times.
# Needs valgrind.
set -euo pipefail
cd "$(dirname "$0")"
root=$(cd ../.. && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

instructions() {
    valgrind --tool=callgrind --callgrind-out-file="$scratch/counts" "$scratch/debug/costs" "$1" 2>/dev/null
    awk '/^summary:/ { print $2 }' "$scratch/counts"
}

cargo build --quiet --target-dir "$scratch"
declare -i empty_loop ours theirs
empty_loop=$(instructions nothing)
printf '| unoptimised, instructions | veer2d | glam |\n|---|--:|--:|\n'
for name in integrate move_towards free_function; do
    ours="($(instructions "veer2d-$name") - empty_loop + 50000) / 100000"
    theirs="($(instructions "glam-$name") - empty_loop + 50000) / 100000"
    echo "| $name | $ours | $theirs |"
done

# Prints a row for an empty library with one dependency. The arguments after the first go to `cargo add`.
build_times() {
    local -r label=$1 project=$scratch/game TIMEFORMAT=%1R
    rm -rf "$project"
    cargo new --quiet --lib --vcs none "$project"
    (
        cd "$project"
        cargo add --quiet "${@:2}"
        cargo fetch --quiet
        echo "| $label | $({ time cargo build --quiet; } 2>&1) | $({ time cargo build --quiet --release; } 2>&1) |"
    )
}

printf '\n| clean build, seconds | debug | release |\n|---|--:|--:|\n'
build_times 'veer2d, default features' --path "$root"
build_times 'veer2d, `std` alone' --path "$root" --no-default-features --features std
build_times 'glam, default features' glam@0.34
build_times 'glam, `std` alone' glam@0.34 --no-default-features --features std
