sources=$(cd "$(dirname "$0")/../../examples" && pwd)
source "$(dirname "$0")/../support/example.sh"
tool=$1/command # the shell has a builtin of this name
tune=("$tool" --maximize --bits 2 --evaluations 4)
quick=(--evaluations 5)

# untouched COMMAND...: the command is refused, and no file here has changed or appeared.
untouched() {
    snapshot() { find . -type f ! -name 'refusal.*' -printf '%p %s %T@\n' | sort; }
    local before
    before=$(snapshot)
    refuses 'would be overwritten' "$@"
    [[ $(snapshot) == "$before" ]] || { echo "FAILED: $* wrote to a file" && exit 1; }
}
appending() { "${@:2}" >>"$1"; }

mkdir sub w set peers bin
printf 'p cnf 1 1\n1 0\n' >f.cnf
printf '1 1\n4\n5 1 0\n' >set/a.rcp
printf '#!/bin/sh\necho 1\n' >bin/sim && chmod +x bin/sim
printf 'problem,n,peer,median_evaluations\n' >peers/peers.csv
printf 'family,file,n,optimum\nmaxsat,../f.cnf,1,1\n' >peers/optima.csv
echo runs >w/algorithm_runs.arff
ln -s f.cnf soft && ln f.cnf hard && ln -s ../later sub/dangling && ln -s . here && ln w/algorithm_runs.arff runs

# Outputs stay off inputs, by any name.
for name in f.cnf ./f.cnf sub/../f.cnf "$PWD/f.cnf" here/f.cnf soft hard; do
    untouched solve f.cnf --report "$name"
    untouched solve "$name" --journal f.cnf
done
untouched solve /dev/stdin --report f.cnf <f.cnf
untouched appending f.cnf solve f.cnf
for name in w/algorithm_runs.arff w/cv.arff runs; do untouched recommend train w $name; done
untouched recommend evaluate w --report w/description.txt
untouched schedule set --report set/a.rcp
untouched schedule set/a.rcp peers/peers.csv --write peers/peers.csv
untouched landmark_paper set --report set/a.rcp
untouched versus_peers peers --report f.cnf
untouched "${tune[@]}" --history bin/sim -- bin/sim
untouched "${tune[@]}" --history bin/sim -- sh -c 'sh "bin/sim"|cat'
untouched "${tune[@]}" --history hard -- bin/sim --model=f.cnf
PATH=$PWD/bin:$PATH untouched "${tune[@]}" --history bin/sim -- sim
refuses 'journal' "${tune[@]}" --journal bin/sim -- bin/sim
prints 1 bin/sim

# They stay off each other, also before they exist.
untouched "${tune[@]}" --journal g --history g -- bin/sim
untouched "${tune[@]}" --journal later --history sub/dangling -- bin/sim
untouched schedule --write later --report here/later
untouched recommend train w later --report later
untouched landmark_paper --aslib sub --report sub/cv.arff
untouched tour --journal later/runs --report later
untouched tour --journal . --report training
touch log
untouched appending log solve --report log
untouched appending log solve --journal /dev/stdout
refuses 'cannot be written' tour --journal f.cnf/runs
refuses 'cannot be written' solve --report sub
refuses 'cannot be written' solve --report /dev/fd/7 7<log

# What harms nothing is allowed, and again.
for _ in first second; do
    prints optimal schedule set --report set/report.html
    prints fitness "${tune[@]}" --journal run --history /dev/null -- bin/sim run
done
prints fitness solve f.cnf --report sub/dangling
[[ -L sub/dangling && -s later ]]

# A descriptor is added to, in order.
for name in /dev/stdout /dev/fd/1 /proc/self/fd/1; do
    echo old >log
    solve "${quick[@]}" --report $name >>log
    "${tune[@]}" --history $name -- bin/sim >>log
    prints $'^old\n<.*</html>.*stop +evaluations\nevaluation,.*\nfitness' cat log
done
{ echo old && schedule set/a.rcp --write /dev/stderr --report /dev/fd/3 2>&1 3>&1; } >log
prints '^old.*PRECEDENCE.*</html>.*optimal' cat log

# Output that is lost is an error.
refuses 'standard output: cannot be written' appending /dev/full solve "${quick[@]}"
refuses 'standard output: cannot be written' appending /dev/full schedule --help
refuses 'standard output: cannot be written' appending /dev/full ask_tell
refuses '/dev/full: cannot be written' solve "${quick[@]}" --report /dev/full
for file in $(grep -rlE '^int main|^BENCHMARK_MAIN' "$sources"); do
    grep -qE 'support/(checked_output|command_line).hpp' "$file" || { echo "FAILED: $file does not check its output" && exit 1; }
done

# A file reaches the disk before its name does.
strace -y -o calls -e trace=fsync,/^rename solve "${quick[@]}" --report sub/run.html >/dev/null
prints 'fsync\([0-9]+<[^>]*/run.html.part[0-9]+>\) += 0.rename[^=]*= 0.fsync\([0-9]+<[^>]*/sub>\) += 0' cat calls

# Pipes are read, and a compressed file is named as one.
gzip -c f.cnf >f.cnf.gz
refuses 'compressed with gzip.*<\(gzip -dc f.cnf.gz\)' solve f.cnf.gz
prints 'best +1' solve <(gzip -dc f.cnf.gz)
printf '5 -1 0\n2 1 0\n' | prints 'fitness +5' solve /dev/stdin --format wcnf
prints '"makespan":5' schedule <(cat set/a.rcp) <(echo file,best_known) --json
