source "$(dirname "$0")/../support/example.sh"

# The best plan is all oil, at 54.12. All gas is a second valley, near 57.2. Which one a run
# ends in depends on the compiler, as results on reals may.
prints 'on time at a cost of 5[4-7]\.' mixed
(($(wc -l <"$(dirname "$0")/../../examples/mixed.cpp") < 50))
