# same_on_every_build.sh PROGRAM COMPILER FLAG...: another build, free to fuse and vectorize, evaluates the same solutions.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
"${@:2}" -O1 -march=native -ffp-contract=fast -pthread -I "$(dirname "$0")/.." "$(dirname "$0")/repeatable.cpp" -o "$scratch/other"
"$1" >"$scratch/first.txt"
"$scratch/other" >"$scratch/second.txt"
[[ -s $scratch/first.txt ]]
diff "$scratch/first.txt" "$scratch/second.txt"
