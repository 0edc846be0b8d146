# layers.sh FOLDER: each folder includes only from itself and from the rows above it, private code lies under detail/,
# and cairn.hpp stays clear of the libraries that are slow to compile.
set -euo pipefail
cd "$1"
declare -A row=([core]=0 [encodings]=1 [learners]=1 [evaluation]=2 [models]=2 [policies]=3 [optimizers]=4
    [problems]=4 [compiled]=5 [optimize]=6 [recommend]=7 [scheduling]=7 [io]=8 [parallel]=8 [cairn]=9)

faults=0
while IFS=: read -r file included; do
    from=${file%%[./]*} to=${included%%[./]*}
    [[ $file != core/detail/run_loop.hpp ]] || [[ $to != evaluation ]] || continue # where the two meet
    [[ $from == "$to" ]] || ((row[$to] < row[$from])) || { echo "$file includes $included" && faults=1; }
done < <(grep -ro --include='*.[hi]pp' '^#include <cairn/[^>]*' -- * | sed 's,#include <cairn/,,')

for file in $(find . -name '*.hpp' -not -path '*/detail/*'); do
    if grep -H '^namespace .*::detail' "$file"; then echo "is private, and belongs under detail/" && faults=1; fi
done
for file in $(find . -name '*.hpp' -path '*/detail/*'); do
    if grep '^namespace cairn' "$file" | grep -v '::detail'; then echo "$file is private, but not its namespace" && faults=1; fi
done

declare -A seen=()
visit() {
    [[ -z ${seen[$1]:-} ]] || return 0
    seen[$1]=1
    if grep -H '^#include <\(Eigen\|boost/graph\|nlohmann\)' "$1"; then faults=1; fi
    local next
    for next in $(sed -n 's,^#include <cairn/\(.*\)>,\1,p' "$1"); do visit "$next"; done
}
visit cairn.hpp
exit $faults
