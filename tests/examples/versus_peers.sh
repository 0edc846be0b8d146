source "$(dirname "$0")/../support/example.sh"

prints 'trap 30 +3/3' versus_peers --only 'trap 30' --runs 3

mkdir data
printf 'problem,n,peer,median_evaluations\r\ntrap,100,a slow peer,900000\r\ntrap,100,"b, <fast>",50000\r\ntrap,100,c,inf\r\n' >data/peers.csv
printf 'family,file,n,optimum\nmaxcut,path.txt,800,5\n' >data/optima.csv
printf '800 2\n1 2 2\n2 800 3\n' >data/path.txt
prints '"best peer":"b, <fast>".*"its evaluations":50000.*geometric mean' \
    versus_peers data --only 'trap 100' --runs 3 --json --report report.html
prints 'b, &lt;fast&gt;.*<svg' cat report.html
prints '"cut":5.0' versus_peers data --study cuts --json
prints 'hill_climber' versus_peers --study early --only 'trap 30' --runs 3

refuses 'nothing to measure' versus_peers --only ising
refuses 'peers.csv' versus_peers nowhere
printf 'trap,100,d,many\n' >>data/peers.csv
refuses 'peers.csv:5' versus_peers data
