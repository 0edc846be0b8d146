# layers.sh FOLDER: each folder includes only from itself and from the rows above it,
# and cairn.hpp stays clear of the libraries that are slow to compile.
set -euo pipefail
cd "$1"
declare -A row=([core]=0 [encodings]=1 [learners]=1 [models]=2 [policies]=2 [optimizers]=3 [problems]=3
    [optimize]=4 [recommend]=5 [scheduling]=5 [io]=6 [parallel]=6 [cairn]=7)

faults=0
while IFS=: read -r file included; do
    from=${file%%[./]*} to=${included%%[./]*}
    [[ $from == "$to" ]] || ((row[$to] < row[$from])) || { echo "$file includes $included" && faults=1; }
done < <(grep -ro '^#include <cairn/[^>]*' -- * | sed 's,#include <cairn/,,')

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
