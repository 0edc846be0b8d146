source "$(dirname "$0")/../support/example.sh"

# Ones against zeros, where the first bit must be 1.
program=(awk '{ print $1 + $2 + $3, 3 - $1 - $2 - $3, 1 - $1 }')
search=("$1/command" --bits 3 --inequalities 1)
prints '"objectives":\["ones","=zeros"\],"front":\[\{"solution":"1 1 1","values":\[3.0,0.0\]\},.*"values":\[1.0,2.0\]\}\],"compromise":\{"solution":"1 [01] [01]","values":\[2.0,1.0\]\}.*"stop":"exhausted"' \
    "${search[@]}" --objectives ones:max,=zeros:MAX --json --front front.csv --report front.html --history run.csv -- "${program[@]}"
prints $'^ones,"\'=zeros",violation,inequality0,x0,x1,x2\n3,0,0,0,1,1,1\n' cat front.csv
prints 'ones \(more is better\)' cat front.html
prints 'cost,value.ones,violation,.*,solution,inequality0,value.=zeros,x0' head -1 run.csv
for earlier in run.csv front.csv; do
    prints 'front +3 solutions.* 0 +3 +1 1 1' "${search[@]}" --objectives =zeros:max,ones:max --evaluations 1 --start $earlier -- echo 0 0 1
done
refuses 'value.cost' "${search[@]}" --objectives ones:max,cost:max --start run.csv -- "${program[@]}"
prints 'front +1 solution.*1 1 1' "${search[@]}" --objectives max,min --optimizer nsga2 --evaluations 200 -- "${program[@]}"
prints 'front +1 solution, but with a violation of 4' "${search[@]}" --objectives max,min -- echo 1 2 4

cat >space.yaml <<'END'
hyperparameters:
- {name: heat, type: uniform_int, lower: 1, upper: 4}
- {name: base, type: categorical, choices: [dry, wet]}
END
stays='while read -r line; do heat=${line#*heat\":} heat=${heat%%,*}; [[ $line == *wet* ]] && echo nan 0 || echo $heat $heat; done'
named=("$1/command" --space space.yaml --persistent --objectives yield:max,cost:min)
prints 'front +4 solutions.*failures +[1-9]' "${named[@]}" --front named.csv -- bash -c "$stays" 2>/dev/null
prints 'front +4 solutions' "${named[@]}" --start named.csv --evaluations 1 -- bash -c "$stays" 2>/dev/null

refuses 'in place of 2 values, 1 inequality' "${search[@]}" --objectives max,min --evaluations 5 -- echo 1 2
refuses 'target is for one objective' "${search[@]}" --objectives max,min --target 1 -- echo 1 2 0
refuses 'most is no objective' "${search[@]}" --objectives max,most -- echo 1 2 0
refuses 'needs two or more' "${search[@]}" --objectives max -- echo 1 0
refuses 'requires --objectives' "${search[@]}" --maximize --front front.csv -- echo 1 0

# A row with only some of its results is still in progress.
printf 'Heat;Base;Cost;Yield\n1;dry;1,5;10\n2;dry;2,5;30\n3;dry;3,5;20\n4;dry;4,5;\n1;wet;failed;\n' >sheet.csv
prints '"results":3,"failures":1,"in_progress":1,.*"objectives":\["yield","cost"\],"front":\[\{"solution":\{"heat":2,"base":"dry"\},"values":\[30.0,2.5\]\},\{[^]]*\[10.0,1.5\]\}\]' \
    suggest --space space.yaml --maximize yield --minimize cost sheet.csv --json
prints $'^[234];wet;;\n[234];wet;;$' suggest --space space.yaml --minimize cost --maximize yield sheet.csv --count 2
prints '^heat,base,a,b,c' suggest --space space.yaml --maximize a --minimize b --maximize c new.csv 2>/dev/null
refuses 'yield is named twice' suggest --space space.yaml --maximize yield --minimize yield sheet.csv
