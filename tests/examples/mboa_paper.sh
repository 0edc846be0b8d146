source "$(dirname "$0")/../support/example.sh"

prints 'overlap 21 +dynamic M-BOA +[0-9]+ +[2-4] of 4' mboa_paper --quick --seeds 4 --report paper.html
prints 'Figure 3.*Figure 4.*Figure 5.*Table 1' cat paper.html
refuses 'seeds' mboa_paper --seeds 1
