source "$(dirname "$0")/../support/example.sh"

prints 'noise 10, [^:]*: umda .*noise 0, [^:]*: sweep' own_portfolio
