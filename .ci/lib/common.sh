# shellcheck shell=bash
# What several checks share.

fail() {
    echo "error: $*" >&2
    exit 1
}

# Sets $scratch to an empty folder outside the repository, which goes when the script ends.
make_scratch() {
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
}

# fails_with PATTERN COMMAND... succeeds if the command fails and prints a line that matches.
# That shows a check catching a planted fault, and not tripping over something else.
fails_with() {
    local pattern=$1 output
    shift
    output=$("$@" 2>&1) && fail "$output"$'\n'"$* missed a planted fault"
    grep -qE -- "$pattern" <<< "$output" || fail "$output"$'\n'"$* failed, but did not print /$pattern/"
}

# step COMMAND... runs it, and says how long it took.
step() {
    local -i started=$SECONDS
    echo "== $*"
    "$@"
    echo "== passed in $((SECONDS - started)) s"
}
