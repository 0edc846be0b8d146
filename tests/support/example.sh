# Sourced by the scripts that test examples, which then run in a scratch folder with the examples on the PATH.
set -euo pipefail
PATH=$1:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# prints PATTERN COMMAND...: the command succeeds, and its standard output matches.
prints() {
    local output
    output=$("${@:2}")
    [[ $output =~ $1 ]] || { echo "FAILED: ${*:2} printed no /$1/ in: $output" && exit 1; }
}

# refuses PATTERN COMMAND...: the command exits with 2, and prints only a message that matches.
refuses() {
    local status=0
    "${@:2}" >refusal.out 2>refusal.err || status=$?
    [[ $status == 2 && ! -s refusal.out && $(<refusal.err) =~ $1 ]] ||
        { echo "FAILED: ${*:2} gave status $status, and no /$1/ in: $(<refusal.err)" && exit 1; }
}
