source "$(dirname "$0")/../support/example.sh"
cat >space.yaml <<'END'
hyperparameters:
- {name: base, type: categorical, choices: ["K2CO3, dry", "=none"]}
- {name: dose, type: ordinal, sequence: [0.5, 1.125]}
conditions:
- {type: EQ, child: dose, parent: base, value: "K2CO3, dry"}
END
next=(suggest --space space.yaml --maximize yield)

# Of three trials, one has a result and one is in progress. The last comes in the sheet's own form.
printf 'Batch 7\r\nYield;Notes;Dose;Base\r\n45,5%%;ok;0,5;K2CO3, dry\r\n;;;\r\n47%%;again;0,5;k2co3, dry\r\n;;;=none\r\n' >sheet.csv
cp sheet.csv before.csv
prints $'^;;1,1250;K2CO3, dry\r$' "${next[@]}" sheet.csv
prints '^\{"suggestions":\[\{"base":"K2CO3, dry","dose":1.125\}\],"exhausted":true,"results":2,"failures":0,"in_progress":1,.*"fitness":47.0' \
    "${next[@]}" sheet.csv --count 3 --json 2>said
prints 'nothing else left to try' cat said
prints '"fitness":45.5' suggest --space space.yaml --minimize yield sheet.csv --json
refuses 'would be overwritten' bash -c '"$@" >>sheet.csv' - "${next[@]}" sheet.csv
cmp sheet.csv before.csv

# A failure is not tried again, a label is no formula, and a last line gets its end.
printf 'base,dose,yield\n"K2CO3, dry",0.5,Failed\n"K2CO3, dry",1.125,3' >open.csv
prints $'^\n\'=none,,$' "${next[@]}" open.csv
prints '"results":1,"failures":1' "${next[@]}" open.csv --json

echo '{"hyperparameters": [{"name": "ratio", "type": "categorical", "choices": ["1:10", "3/4"]}]}' >ratio.json
printf "ratio,yield\n'3/4,5\n" >ratio.csv
prints "^'1:10,\$" suggest --space ratio.json --maximize yield ratio.csv

# What it prints is read back, from a sheet that is missing, empty or only a header.
: >empty.csv
echo 'dose;base;yield' >header.csv
for sheet in missing.csv empty.csv header.csv; do
    for count in 2 1; do
        "${next[@]}" $sheet --count $count >rows 2>/dev/null
        cat rows >>$sheet
    done
    prints '"suggestions":\[\],"exhausted":true,.*"in_progress":3,"best":null' "${next[@]}" $sheet --json 2>/dev/null
done

# Reals have few digits, and percentages are read as the range has them.
echo '{"hyperparameters": [{"name": "share", "type": "uniform_float", "lower": 0, "upper": 1},
    {"name": "heat", "type": "uniform_float", "lower": 0, "upper": 100}]}' >reals.json
reals=(suggest --space reals.json --minimize loss)
printf 'share,heat,loss\n45%%,45%%,2\n1%%,1%%,1\n' >reals.csv
prints $'^([01](\\.[0-9]{1,4})?,[0-9]+(\\.[0-9]{1,4})?,\n?){3}$' "${reals[@]}" reals.csv --count 3
prints '"best":\{"share":0.01,"heat":1.0\}' "${reals[@]}" reals.csv --json
[[ $("${reals[@]}" reals.csv --seed 4) == "$("${reals[@]}" reals.csv --seed 4)" ]]

printf 'share,heat,loss\n0.5%%,1%%,2\n' >low.csv
prints '"best":\{"share":0.005,"heat":1.0\}' "${reals[@]}" low.csv --json

# Near the optimum, the rows of a batch still differ by half a percent of the range.
echo '{"hyperparameters": [{"name": "heat", "type": "uniform_float", "lower": 0, "upper": 100}]}' >heat.json
awk 'BEGIN { print "heat,loss"; for (x = 0; x <= 100; x += 7) print x "," (x - 41)^2 }' >heat.csv
suggest --space heat.json --minimize loss heat.csv --count 3 | sort -n | awk -F, 'NR > 1 && $1 - last < 0.45 { exit 1 } { last = $1 }'

# YAML's yes and no may be typed so, and a refusal names the cause where that is the kind of file.
echo 'hyperparameters: [{name: stir, type: categorical, choices: [yes, no]}, {name: "°C", type: ordinal, sequence: [é, e]}]' >words.yaml
words=(suggest --space words.yaml --maximize yield)
printf 'stir,°C,yield\nYes,é,3\n' >words.csv
prints '"best":\{"stir":true' "${words[@]}" words.csv --json
refuses 'the header has "stir", "°C"' suggest --space words.yaml --maximize purity words.csv
printf 'stir,\xb0C,yield\n' >windows.csv
refuses 'windows.csv:1: .*"\?C".*save it as CSV UTF-8' "${words[@]}" windows.csv
printf 'PK\3\4\0\0' >book.xlsx
refuses 'a workbook' "${words[@]}" book.xlsx
refuses 'no such folder' "${words[@]}" nowhere/sheet.csv

refuses_row() { printf 'base;dose;yield\n=none;;1\n%s\n' "$2" >bad.csv && refuses "^bad.csv:$1" "${next[@]}" bad.csv; }
refuses_row '3: "base" cannot be "NaOH"' 'NaOH;;2'
refuses_row '3: "dose" cannot be "7"' 'K2CO3, dry;7;2'
refuses_row '3: "dose" needs a value' 'K2CO3, dry;;2'
refuses_row '3: yield is "traces": write a number' '=none;;traces'
refuses_row '3: yield is "1,234", which may have' '=none;;1,234'
refuses_row '2: yield is "1", but "5%" in line 3' '=none;;5%'
refuses_row '3: the row has a result, but no parameters' ';;5'
refuses 'sheet.csv:2: no column is named purity' suggest --space space.yaml --maximize purity sheet.csv
refuses 'dose is a parameter' suggest --space space.yaml --maximize dose sheet.csv
refuses 'maximize' suggest --space space.yaml sheet.csv
refuses 'count' "${next[@]}" sheet.csv --count 0
