source "$(dirname "$0")/../support/example.sh"

# The best plan is all oil, at 54.1175. All gas is a second valley, near 57.2.
prints 'on time at a cost of 54\.117' mixed
(($(wc -l <"$(dirname "$0")/../../examples/mixed.cpp") < 50))
