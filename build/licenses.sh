#!/usr/bin/env bash
# Prints the licenses of the libraries in a binary, to be shipped beside it. Any arguments go to
# `cargo tree`, such as `--target all`. A text that several crates share is printed once. It needs
# Debian or Ubuntu, for the C library's license.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/texts" "$work/users"

cargo tree --locked --color never -p fusebook --edges normal,no-proc-macro --prefix none --format '{p} {l}' "$@" |
    sed '/^fusebook[ -]/d; s/ (\*)$//' | sort -u >"$work/crates"

cat <<'TEXT'
Fusebook contains Rust's standard library (MIT OR Apache-2.0) and the crates below, each with its
license and authors. Their source is in Rust's crate registry, by name and version. Where a crate has
no license file, the standard text of its license applies.

A static Linux binary also contains the GNU C Library (LGPL-2.1-or-later), whose license is last.
To link it with another version of that library, build Fusebook from its source.

TEXT

while read -r name version license; do
    folders=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"$name-${version#v}")
    authors=$(awk '/^authors = /, /\]/' "${folders[0]}/Cargo.toml" | awk -F '"' '$2 { printf "; %s", $2 }')
    echo "$name $version: $license$authors"
    find "${folders[0]}" -type f | grep -iE '/(licen[cs]es?|copying|copyright|notice|unlicense)([-_./][^/]*)?$' |
        grep -vE '\.(rs|yml)$' >"$work/files" || true
    while read -r file; do
        sum=$(tr -d '[:space:]' <"$file" | cksum | tr ' ' -)
        cp -f "$file" "$work/texts/$sum"
        echo "$name $version" >>"$work/users/$sum"
    done <"$work/files"
done <"$work/crates"

section() {
    printf '\n\n======== %s\n\n' "$1"
    cat "$2"
}
for text in "$work"/texts/*; do
    section "$(uniq "$work/users/${text##*/}" | paste -sd , - | sed 's/,/, /g')" "$text"
done
section "GNU C Library" /usr/share/doc/libc6/copyright
section "GNU C Library" /usr/share/common-licenses/LGPL-2.1
