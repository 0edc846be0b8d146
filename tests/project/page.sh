# page.sh PAGE COMPILER FLAG...: each block of C++ on the page compiles as it stands, and each link leads somewhere.
set -euo pipefail
page=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for target in $(grep -o '](\([^):#]*\)[)#]' "$page" | sed 's/^](//; s/[)#]$//' | grep '[./]' | grep -v '[ &]'); do
    [[ -e $(dirname "$page")/$target ]] || { echo "$page links to $target, which does not exist" && exit 1; }
done

awk -v folder="$scratch" -v page="$page" '
    /^```/ && file { file = ""; next }
    /^```cpp/ { file = folder "/" NR ".cpp"; print "#line " NR + 1 " \"" page "\"" > file; next }
    file { print > file }' "$page"
shopt -s nullglob
for snippet in "$scratch"/*.cpp; do "${@:2}" -fsyntax-only "$snippet"; done
