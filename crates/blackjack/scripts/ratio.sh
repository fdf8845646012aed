#!/bin/sh
# Times freebj, `blackjack simulate` and `simulate --count` one after another, at the same table on
# one thread. It prints the medians over several such sets of runs, the ratios taken within a set.
# It needs `cargo install freebj`. FREEBJ and BLACKJACK name other binaries.
#
# Usage: crates/blackjack/scripts/ratio.sh [MILLIONS_OF_ROUNDS_FOR_FREEBJ [SETS]]
set -eu
export LC_ALL=C
millions=${1:-20}
sets=${2:-7}
# blackjack plays this many times the rounds, so that its start counts for as little as freebj's.
factor=10

if [ -z "${BLACKJACK:-}" ]; then
    cd "$(dirname "$0")/../../.."
    cargo build --quiet --release -p blackjack
    BLACKJACK=${CARGO_TARGET_DIR:-target}/release/blackjack
fi
FREEBJ=${FREEBJ:-freebj}
command -v "$FREEBJ" >/dev/null || { echo "no $FREEBJ: run 'cargo install freebj'" >&2; exit 1; }

# The CPU time of a command, in seconds.
seconds() {
    ("$@" >/dev/null 2>&1 && times) | tail -n 1 | tr ms '  ' |
        awk '{ print 60 * ($1 + $3) + $2 + $4 }' | grep . || { echo "$1 failed" >&2; exit 1; }
}

simulate() {
    seconds "$BLACKJACK" simulate --rounds "$((factor * millions))000000" --threads 1 \
        --penetration 0.8 "$@"
}

times=
for _ in $(seq "$sets"); do
    theirs=$(seconds "$FREEBJ" -n "${millions}M" -j 1 -d 6 --s17 --das)
    flat=$(simulate)
    counting=$(simulate --count hi-lo)
    times="$times$theirs $flat $counting
"
done

# median NAME FORMULA, where the formula has the three times as theirs, flat and counting.
median() {
    printf %s "$times" |
        awk -v m="$millions" -v f="$factor" "{ theirs = \$1; flat = \$2; counting = \$3; print $2 }" |
        sort -g | awk -v name="$1" '{ all[NR] = $1 }
            END { printf "%-42s %6.1f\n", name, (all[int((NR + 1) / 2)] + all[int(NR / 2) + 1]) / 2 }'
}

median "freebj, million rounds a second" "m / theirs"
median "flat, million rounds a second" "f * m / flat"
median "counting, million rounds a second" "f * m / counting"
median "flat, times freebj's speed" "f * theirs / flat"
median "counting, percent of flat's speed" "100 * flat / counting"
