source "$(dirname "$0")/../support/example.sh"

small=(--instances 10 --unseen 2 --runs 1 --repeats 1 --iterations 3 --schedules 200 --honest-schedules 300)
prints 'Table 1.*commonest label.*Table 2.*Table 3.*Table 4.*honest protocol.*best landmark' landmark_paper "${small[@]}" --aslib runs
prints 'Figure 2.*Figure 3.*Figure 4' cat landmark_paper.html
prints '"instances":12,"algorithms":4' recommend evaluate runs --json
refuses 'holds 0 feasible projects' landmark_paper runs
