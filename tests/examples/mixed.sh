source "$(dirname "$0")/../support/example.sh"

# All oil, with one speed up to the deadline at 16 and another from there to 24.
prints 'on time at a cost of 54\.11' mixed
(($(wc -l <"$(dirname "$0")/../../examples/mixed.cpp") < 50))
