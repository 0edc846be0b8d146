source "$(dirname "$0")/../support/example.sh"

prints 'M-BOA reaches 30 .*hiff-64: pyramid .*ditches-100: umda .*best fixed choice .*recommender .*trap4-36: .*Open the report' tour --instances 12 --evaluations 1000
prints 'Confusion matrix' cat tour.html

# The same on any number of threads, and again from the journals.
first=$(tour --instances 6 --evaluations 400 --json --threads 1 --journal runs)
[[ $first == \{*gap_closed*\} && $first == "$(tour --instances 6 --evaluations 400 --json --threads 3 --journal runs)" ]]
refuses 'label' tour --instances 6 --evaluations 500 --json --journal runs
