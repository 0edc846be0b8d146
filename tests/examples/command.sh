source "$(dirname "$0")/../support/example.sh"
tool=$1/command # the shell has a builtin of this name
sum=(awk '{ for (i = 1; i <= NF; i++) sum += $i } END { print sum }')

prints '"best":"1 1 1 1 1 1 1 1","fitness":8' "$tool" --maximize --bits 8 --target 8 --json -- "${sum[@]}"
prints $'best\n2 4' "$tool" --maximize --categories 3,5 -- "${sum[@]}"
prints $'best\n-3 -3 7' "$tool" --minimize --integers 2x-3:3,7:9 --target 1 -- "${sum[@]}"
prints 'stop +target' "$tool" --minimize --reals=-5:5,0:1 --target 1e-6 --evaluations 99 -- awk '{ print ($1 - 1)^2 + $2 }'
prints $'best\n2 [01] [01]\n5$' "$tool" --maximize --permutation 3 --integers 0:9 --constrained --evaluations 150 --threads 3 -- \
    awk '{ x[NR] = $1 } END { print x[1] + x[2], x[2] - 5 }'

# A journal answers for the program, and belongs to it.
counted=(sh -c 'echo >>calls; tr -cd 1 | wc -c')
"$tool" --maximize --bits 30 --evaluations 20 --journal run.journal -- "${counted[@]}" >/dev/null
prints '"evaluations":25' "$tool" --maximize --bits 30 --evaluations 25 --journal run.journal --history run.csv --json -- "${counted[@]}"
(($(wc -l <calls) == 25 + 2 && $(wc -l <run.csv) == 26))
refuses 'label' "$tool" --maximize --bits 30 --journal run.journal -- "${sum[@]}"

# It is refused when the program has changed, and resumed when the program works again.
echo 'test -e down && { echo no licence >&2; exit 3; }; echo >>served; (($(wc -l <served) == 20)) && touch down; tr -cd 1 | wc -c' >sim.sh
served=("$tool" --maximize --bits 30 --evaluations 1000 --target 30 --journal served.journal --json -- bash sim.sh)
status=0
"${served[@]}" >outage.json 2>outage.err || status=$?
((status == 2))
prints '"evaluations":[0-9]{2},"stop":"outage"' cat outage.json
prints 'stopped working.*exit status 3; it said: no licence' tail -n 2 outage.err
rm down
prints '"fitness":30.0,.*"stop":"target".*"failures":0' "${served[@]}"
echo 'tr -cd 0 | wc -c' >sim.sh
echo kept >old.csv
refuses 'the function has changed' "$tool" --maximize --bits 30 --journal served.journal --history old.csv -- bash sim.sh
prints '^kept$' cat old.csv

# Time-outs are tried again under a longer limit, also beside failures that stay.
slow=("$tool" --maximize --integers 1:8 --journal slow.journal --json)
program=(sh -c 'read x; [ $x -gt 4 ] && exit 1; [ $x = 4 ] && sleep 0.4; echo $x')
prints '"best":"3"' "${slow[@]}" --timeout 0.3 -- "${program[@]}" 2>/dev/null
prints '"best":"4"' "${slow[@]}" --timeout 60 -- "${program[@]}" 2>/dev/null

# Each point is paid for once, and a noisy one is measured.
prints '"fitness":2.0,.*"evaluations":(3[7-9]|40),' "$tool" --minimize --integers 2x1:6 --evaluations 200 --json -- "${sum[@]}"
prints '"evaluations":36,' "$tool" --minimize --integers 2x1:6 --evaluations 200 --no-noise --json -- "${sum[@]}"
prints 'a mean with the standard error 0\.[0-9]+.*best.1$' "$tool" --maximize --bits 1 --evaluations 60 -- bash -c 'read x; echo $((9 * x)).$RANDOM'

# The journal and its folder reach the disk, however short the run.
strace -f -y -e trace=fsync -o synced "$tool" --maximize --bits 3 --evaluations 2 --journal short.journal -- "${sum[@]}" >/dev/null
prints "short.journal>\) += 0.*<$(pwd -P)>\) += 0" cat synced

prints '"fitness":1.0,.*"failures":[1-9]' "$tool" --maximize --bits 2 --json -- awk '$1 { exit 7 } { print $2 }' 2>failures
prints 'failed on \[1 0\]: exit status 7' cat failures
refuses 'never succeeded' "$tool" --maximize --bits 30 -- false
refuses 'no evaluation succeeded' "$tool" --maximize --bits 30 --evaluations 2 --timeout 0.05 -- sleep 60
refuses 'not on the PATH' "$tool" --maximize --bits 3 -- no-such-program
refuses 'maximize' "$tool" --bits 3 -- true
refuses 'bits' "$tool" --maximize -- true
refuses 'no range of integers' "$tool" --maximize --integers 0.5:2 -- true
refuses 'low <= high' "$tool" --maximize --reals 2:1 -- true
refuses '8589934592 is beyond the limit.* 2147483647' "$tool" --maximize --integers 1:8589934592 -- true
refuses 'beyond the limit.* -2147483648' "$tool" --maximize --integers=-99999999999999999999:0 -- true
refuses '1e400 is beyond.*e\+308' "$tool" --maximize --reals 0:1e400 -- true
refuses '10000000 variables' "$tool" --maximize --integers 8589934592x0:1 -- true
refuses '2147483647' "$tool" --maximize --categories 8589934592 -- true
refuses 'subtract an offset' "$tool" --maximize --bits 3 -- echo 1700000000000000001

prints $'solution,x0,x1,x2\n1,[^\n]*,0 \\| 7 \\| 0.5,0,7,0.5\n' \
    "$tool" --maximize --categories 1 --integers 7:7 --reals 0.5:0.5 --evaluations 1 --history /dev/stdout -- echo 1
