source "$(dirname "$0")/../support/example.sh"

# A slope on a grid, where one point has failed.
mkdir data
printf 'name,goal,sizes,kinds\nslope,min,8 8,o c\n' >data/index.csv
awk 'BEGIN { print "a,b,value"; for (i = 1; i < 64; ++i) print int(i / 8) "," i % 8 "," i }' >data/slope.csv
prints '"landscape":"slope","1":[1-6][0-9.]+,"30":1.0}' small_budgets landscapes data --runs 21 --evaluations 1,30 --json
prints 'Branin +50 +0.39[78]' small_budgets reals --runs 3
prints '10 reals +[0-9]' small_budgets time --runs 1 --evaluations 20

refuses 'needs the folder' small_budgets landscapes
printf '8,0,1\n' >>data/slope.csv
refuses 'slope.csv:65.* a is outside' small_budgets landscapes data
