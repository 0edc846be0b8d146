source "$(dirname "$0")/../support/example.sh"
tool=$1/command # the shell has a builtin of this name
cat >space.yaml <<'END'
hyperparameters:
- {name: kernel, type: categorical, choices: [linear, poly]}
- {name: degree, type: uniform_int, lower: 2, upper: 5}
conditions:
- {type: EQ, child: degree, parent: kernel, value: poly}
forbiddens:
- {type: EQUALS, name: degree, value: 5}
END
tune=("$tool" --maximize --space space.yaml --no-noise --evaluations 30)
degree=(bash -c 'echo >>starts; while read -r x; do echo "$x" >>seen; echo 0${x//[^0-9]/}; done')

prints '"best":\{"kernel":"poly","degree":4\},"fitness":4.0' "${tune[@]}" --json -- "${degree[@]}"
prints '^\{"kernel":"linear"\}(.\{"kernel":"poly","degree":[234]\}){3}$' sort -u seen
rm starts
prints $'best\nkernel = poly\ndegree = 4$' "${tune[@]}" --persistent --history run.csv -- "${degree[@]}"
(($(wc -l <starts) == 1))
prints 'kernel,degree.*,poly,4' cat run.csv
refuses 'excludes' "${tune[@]}" --bits 2 -- true

# A mixture is one line for a program that stays. One that cannot stay is still heard, with a warning.
prints '"best":"1 7","fitness":8' "$tool" --maximize --bits 1 --integers 6:7 --persistent --json -- \
    sh -c 'while read a b; do echo $((a + b)); done'
prints '"fitness":2.0' "$tool" --maximize --bits 2 --persistent --json -- sh -c 'tr -cd 1 | wc -c' 2>said
prints '^the program is started again and again[a-z :,]*$' cat said

for name in surrogate annealing tabu swarm random; do
    prints '"fitness":4.0' "${tune[@]}" --optimizer $name --persistent --json -- "${degree[@]}"
    prints '"best":"1 1"' "$tool" --maximize --bits 2 --evaluations 30 --optimizer $name --persistent --json -- \
        sh -c 'while read a b; do echo $((a + b)); done'
done
refuses 'no optimizer best; there are default, surrogate' "${tune[@]}" --optimizer best -- true

# Known trials cost nothing, and the others come first.
printf 'Degree;Kernel;Value\n2;poly;9,5\n3;poly;\n' >start.csv
rm seen
for _ in first resumed; do
    prints '"degree":2\},"fitness":9.5,.*"evaluations":1,' "$tool" --maximize --space space.yaml --start start.csv \
        --evaluations 1 --journal start.journal --json -- "${degree[@]}"
done
prints '^\{"kernel":"poly","degree":3\}$' sort -u seen
prints '"fitness":4.0,.*"evaluations":0,' "${tune[@]}" --start run.csv --json -- false
printf 'kernel,degree,accuracy\npoly,3,8\n' >named.csv
prints '"fitness":8.0' "${tune[@]}" --start named.csv --start-column accuracy --json -- "${degree[@]}"
prints '"fitness":4.0' "${tune[@]}" --start named.csv --json -- "${degree[@]}" 2>said
prints 'no column named value' cat said
printf 'kernel,degree\npoly,5\n' >bad.csv
refuses 'bad.csv:2: .*degree.* is forbidden' "${tune[@]}" --start bad.csv -- true
refuses 'would be overwritten' "${tune[@]}" --start run.csv --history run.csv -- true

echo '{"hyperparameters": [{"name": "value", "type": "uniform_int", "lower": 1, "upper": 3}]}' >clash.json
"$tool" --minimize --space clash.json --history clash.csv -- sh -c 'echo -$(tr -cd 0-9)' >/dev/null
prints '"best":\{"value":3\},"fitness":-3.0' "$tool" --minimize --space clash.json --start clash.csv --no-noise --json -- false

# A history is a start file for every kind of variable, with its violations and its failures.
weigh=(awk '{ for (i = 1; i <= NF; i++) sum += ++n * $i } END { printf "%.17g %d\n", sum, (sum > 9) }')
for kinds in '--bits 9' '--categories 3,9' '--integers 2x-9:9' '--reals 2x-9:9' '--bits 2 --permutation 3 --reals 0:1'; do
    search=("$tool" --maximize $kinds --constrained --no-noise --json)
    first=$("${search[@]}" --evaluations 6 --history kinds.csv -- "${weigh[@]}")
    second=$("${search[@]}" --evaluations 1 --start kinds.csv -- false 2>/dev/null)
    [[ ${first%,\"evaluations*} == "${second%,\"evaluations*}" ]] || { echo "FAILED: $first became $second" && exit 1; }
done
printf 'evaluation,value,best_violation,x0\n1,,,7\n,,,3\n' >failed.csv
prints '"best":"3"' "$tool" --maximize --integers 1:9 --start failed.csv --evaluations 1 --json -- cat
refuses 'failed.csv:2: the row lies outside the space.*7' "$tool" --maximize --integers 1:5 --start failed.csv -- cat
refuses 'kinds.csv:1: the space has no variable x2' "$tool" --maximize --bits 2 --start kinds.csv -- cat
