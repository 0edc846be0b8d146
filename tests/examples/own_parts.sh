source "$(dirname "$0")/../support/example.sh"

prints 'chosen: 2 7 11$' feature_selection
prints 'known blocks: +60 in [0-9]{4} .*learned network: 60' own_model
prints 'with polishing: +200' own_mutation
prints '^1{20} has fitness 20' ask_tell
