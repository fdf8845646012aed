#!/bin/sh
# Times `blackjack simulate` and freebj at the same table on one thread, and prints the ratio.
# It needs `cargo install freebj`. FREEBJ and BLACKJACK name other binaries.
#
# Usage: crates/blackjack/scripts/ratio.sh [MILLIONS_OF_ROUNDS]
set -eu
export LC_ALL=C
millions=${1:-20}

if [ -z "${BLACKJACK:-}" ]; then
    cd "$(dirname "$0")/../../.."
    cargo build --quiet --release -p blackjack
    BLACKJACK=${CARGO_TARGET_DIR:-target}/release/blackjack
fi
FREEBJ=${FREEBJ:-freebj}
command -v "$FREEBJ" >/dev/null || { echo "no $FREEBJ: run 'cargo install freebj'" >&2; exit 1; }

# The least CPU time of three runs, in seconds. Other work on the machine hardly changes that.
seconds() {
    for _ in 1 2 3; do
        ("$@" >/dev/null 2>&1 && times) | tail -n 1
    done | tr ms '  ' | awk '{ print 60 * ($1 + $3) + $2 + $4 }' | sort -n | head -n 1 | grep . ||
        { echo "$1 failed" >&2; exit 1; }
}

theirs=$(seconds "$FREEBJ" -n "${millions}M" -j 1 -d 6 --s17 --das)
ours=$(seconds "$BLACKJACK" simulate --rounds "${millions}000000" --threads 1 --penetration 0.8)

awk -v millions="$millions" -v theirs="$theirs" -v ours="$ours" 'BEGIN {
    printf "freebj     %5.1f million rounds a second\n", millions / theirs
    printf "blackjack  %5.1f million rounds a second\n", millions / ours
    printf "ratio      %5.1f\n", theirs / ours
}'
