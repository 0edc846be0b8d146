source "$(dirname "$0")/../support/example.sh"

small=(--problems 1 --runs 2 --evaluations 600)
prints 'On bits.*grainy slope.*Learned rules close.*On permutations.*On reals' train_default "${small[@]}" --header rules.hpp
prints 'trained_discrete_rules.*\.shares.*trained_order_rules.*trained_real_rules' cat rules.hpp

# The same on any number of threads.
first=$(train_default "${small[@]}" --only permutations --json --threads 1)
[[ $first == \{*gap_closed*\} && $first == "$(train_default "${small[@]}" --only permutations --json --threads 3)" ]]
refuses 'excludes' train_default --only bits --header rules.hpp
