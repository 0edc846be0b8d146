source "$(dirname "$0")/../support/example.sh"

# figure NAME COLUMN COMPARISON STUDY...: the default's figure for that problem holds.
figure() {
    fronts "${@:4}" --only "$1" | awk -v column="$2" \
        '$2 == "default" { print; ++rows; figure = $(2 + column); if (figure == "-" || !(figure '"$3"')) bad = 1 } END { exit bad || !rows }' ||
        { echo "FAILED: $1 is not $3" && exit 1; }
}

# The limits are a tenth of MO-GOMEA's evaluations, GSEMO's, or the best figure of any peer, as in docs/objectives.md.
figure zeromax 2 '<= 1246' bits --evaluations 1246
figure traps-50 2 '<= 1160' bits --evaluations 1160
figure traps-100 2 '<= 4041' bits --evaluations 4041
figure lotz 2 '<= 38626' bits --evaluations 20000
figure nk 1 '>= 0.999' bits --evaluations 10000 --runs 3
figure knapsack 1 '>= 0.98' bits --evaluations 10000 --runs 1
figure zdt 1 '> 0.677' reals --evaluations 2000
figure zdt 1 '>= 0.9934' reals --evaluations 20000
figure dtlz2 1 '> 0.8453' reals --evaluations 2000
figure re37 1 '> 0.9147' reals --evaluations 500 --runs 1
prints 'tours-50 default +(0\.9|1\.0).*tours-50 nsga2 +0\.[0-6]' fronts orders --only tours --evaluations 10000 --runs 1

mkdir data
printf 'name,goal,goal2,sizes,kinds\nslope,max,min,8 8,o c\nplain,max,,1,o\n' >data/index.csv
awk 'BEGIN { print "a,b,value,value2"; for (i = 1; i < 64; ++i) print int(i / 8) "," i % 8 "," int(i / 8) "," i }' >data/slope.csv
printf 'a,value\n0,1\n' >data/plain.csv
prints '"slope default","80":1.0' fronts landscapes data --evaluations 80 --json
refuses 'no problem whose name begins with "x"' fronts reals --only x

prints '01000100010001000100  accuracy 0.9[0-9]* with 5.*01000000000000000000  accuracy 0.8[0-9]* with 1' trade_off
