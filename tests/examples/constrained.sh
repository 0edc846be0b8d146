source "$(dirname "$0")/../support/example.sh"

# Each is small enough to solve by hand.
printf 'four items\r\n4 2\r\n10 7 6 1\r\n5 3 3 1 6\r\n1 1 1 1 2\r\n' >knapsack.txt
prints '"subject_to","50":13.0.*"constrained","50":13.0' constrained knapsack knapsack.txt --evaluations 50 --runs 3 --json
printf '3 3 2\n2 3 4\n0 1\n1 2\n0 2\n' >cover.txt
prints 'subject_to +25' constrained cover cover.txt --evaluations 50 --runs 1 --optimum 4
printf '3 1\n0 1 5\n1 0 4\n5 4 0\n' >facilities.txt
prints 'subset +5$' constrained facilities facilities.txt --evaluations 50 --runs 1
prints 'HS71 +4 +[0-9]{2} ' constrained reals --runs 1

refuses 'needs the file' constrained cover
sed -i '$s/2/3/' cover.txt
refuses 'cover.txt:5.*a set is 3' constrained cover cover.txt

# A program's constraints reach the answer, the history, and a run that starts from that history.
program=(awk '{ printf "%.17g %.17g %.17g\n", $1^2 + $2^2, 0.7 - $1, $1 + $2 - 1 }')
search=("$1/command" --minimize --reals 2x-2:2 --inequalities 1 --equalities 1)
prints '"fitness":0.5(8|79999).*"inequalities":\[.*"broken":\[\]' "${search[@]}" --evaluations 80 --json --history run.csv -- "${program[@]}"
prints 'solution,inequality0,equality0,x0,x1' head -1 run.csv
prints 'fitness +0.5(8|79999)' "${search[@]}" --evaluations 1 --start run.csv -- "${program[@]}"
prints 'broken +inequality0 is 1
broken +equality0 is -0.5' "${search[@]}" --evaluations 5 -- echo 3 1 -0.5
prints '"feasible":true' "${search[@]}" --evaluations 5 --tolerance 0.5 --json -- echo 3 0 -0.5
refuses 'in place of a value, 1 inequality and 1 equality' "${search[@]}" --evaluations 5 -- echo 3 1
