# ranks.sh FOLDER MPIEXEC SPEEDUP: the scenarios on real ranks, against the same program alone.
source "$(dirname "$0")/../support/mpi.sh"
source "$(dirname "$0")/../support/example.sh"
mpiexec=$2

on() { timeout 60 "$mpiexec" -n "$1" mpi_scenarios "${@:2}" </dev/null; }
fails() {
    local status=0
    "$@" >failure.out 2>&1 || status=$?
    ((status != 0 && status != 124)) || { echo "FAILED: $* gave status $status" && exit 1; }
}

echo "One seed and batch give the same evaluations on 1, 2 and 5 threads and on 3 ranks"
on 1 same 1 | sort -u >alone
(($(wc -l <alone) == 9))
prints 'front of [1-9]' cat alone
on 1 same 2 | sort -u | diff alone -
on 1 same 5 | sort -u | diff alone -
on 3 same 1 | sort -u | diff alone -

echo "A killed job resumes, on another number of ranks, and repeats only what was in flight, and two calls that check the function"
on 3 journal unbroken 0 | sort -u >unbroken.out
prints '\| 600 \| 600 \| 12' cat unbroken.out
rm calls
fails on 3 journal broken 100
(($(wc -l <calls) < 600))
on 2 journal broken 0 | sort -u | diff unbroken.out -
(($(wc -l <calls) <= 600 + 2 + 2))

echo "An exception reaches every rank, and the ranks can go on"
on 3 failing | LC_ALL=C sort | uniq -c | sed 's/^ *//' | diff - <(
    cat <<END
1 best kept, stop error
1 original diverged
1 original population must be from 2 to 10000000
2 remote rank 0: population must be from 2 to 10000000
2 remote rank 2: diverged
3 then 50
END
)

echo "A rank that leaves with an exception of its own ends the job"
fails on 3 deserter
prints 'cannot read its input' cat failure.out

echo "One mpi_ranks may follow another, and a rank that leaves between them ends the job"
[[ $(on 2 again | grep -cx 'made 20') == 4 ]]
fails on 2 again deserting

echo "A failed call is an error, on rank 0 and on a worker"
for fault in 'MPI_Send 0' 'MPI_Send 1' 'MPI_Recv 0'; do
    fails on 2 broken $fault
    prints "${fault% *} failed: MPI_ERR_OTHER" cat failure.out
done

echo "What MPI cannot do is refused"
on 1 single >single.out
for line in 'made 20' 'threads needs MPI_THREAD_FUNNELED' 'on the thread that started MPI' 'MPI_Comm_dup failed' 'after MPI_Finalize'; do
    prints "$line" cat single.out
done

echo "Landmarks are collected on the workers, and every rank has the same table"
table=$(on 1 landmarks | grep table)
on 3 landmarks | sort | diff - <(printf '%s\n' "$table" "$table" "$table" 'worked on rank '{1,2})

prints 'mboa.*the same result.*default.*the same result' timeout 60 "$mpiexec" -n 3 "$3" --evaluations 40
