examples=$(realpath "$(dirname "$0")/../../examples")
source "$(dirname "$0")/../support/example.sh"

prints 'makespan +[0-9]+' schedule --schedules 200 --write made.mm --report made.html
grep -q '<svg' made.html
for optimizer in default abc acs pso tabu mboa random; do
    prints '"status":"(feasible|optimal)".*"jobs":\[\{"job":1,"mode":1,"start":0\}.*"job":32,' \
        schedule made.mm --optimizer $optimizer --schedules 200 --json
done
prints '"schedules":1,' schedule made.mm --schedules 1 --json
prints makespan schedule made.mm --schedules 300 --variant network --variant no-niches --threads 2

mkdir set
printf '3 1\n4\n5 3 0\n2 3 0\n1 1 0\n' >set/fits.rcp
printf '1 1\n4\n5 9 0\n' >set/heavy.rcp
printf 'file,best_known\nfits.rcp,5\nheavy.rcp,\n' >best.csv
prints '"status":"optimal","makespan":7,"lower_bound":7' schedule set/fits.rcp --json
prints '"status":"infeasible","makespan":null.*"jobs":\[\]' schedule set/heavy.rcp --json
prints 'fits.rcp +optimal +7 +7 +5 +40' schedule set --best-known best.csv
prints '"optimal":1,"feasible":0,"infeasible":1.*"mean_gap":40' schedule set best.csv --json

printf '2 0\n1 1 2\n1 1 1\n' >cycle.rcp
refuses 'cycle.rcp:2: .*1 -> 2 -> 1' schedule cycle.rcp --json
head -n 30 made.mm >short.mm
refuses 'short.mm:30: the file ends' schedule short.mm
refuses missing.mm schedule missing.mm
refuses schedules schedule made.mm --schedules 0
refuses variant schedule made.mm --optimizer abc --variant no-niches

cp "$examples"/schedule/extension/*.csv .
extension=(schedule tasks.csv --resources resources.csv --start 2027-03-01 --holidays holidays.csv)
prints '"status":"optimal","makespan":30,.*"cost":32800,.*"job":14,"mode":1,' "${extension[@]}" --csv plan.csv --report plan.html --json
grep -q 'day off' plan.html
prints '"moved":0' "${extension[@]}" --earlier plan.csv --today 2027-03-10 --json
prints '"cost":31100,' "${extension[@]}" --goal cost --json
prints '"complete":true,"front":\[\{"makespan":30,' "${extension[@]}" --front --json
prints 'infeasible: these rules cannot all hold: .*the project ends by 2027-03-31' "${extension[@]}" --deadline 2027-03-31
prints '"status":"(feasible|optimal)"' "${extension[@]}" --optimizer tabu --schedules 500 --json
refuses 'tasks.csv:2: task 1 .* needs "builders\[2\]", but there is no sheet of resources' schedule tasks.csv
refuses 'may be 2027-04-03 or 2027-03-04' schedule tasks.csv --resources resources.csv --start 03/04/2027
refuses tasks.csv "${extension[@]}" --csv tasks.csv
printf '1 1 0 0\n0 1 1 1 [0]\n1 1 1 2 [4]\n2 1 0\n0 1 0 0\n1 1 4 2\n2 1 0 0\n3\n' >one.sch
prints '"jobs":\[\{"job":0,"mode":1,"start":0\}.*"job":2,"mode":1,"start":4' schedule one.sch --json
