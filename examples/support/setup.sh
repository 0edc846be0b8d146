# Sourced by examples/run, tests/run and .ci/run, once they have set $root to the checkout.

base_packages=(g++ cmake ninja-build libboost-dev libeigen3-dev catch2 nlohmann-json3-dev libyaml-cpp-dev
    libcli11-dev libbenchmark-dev)
mpi_packages=(libopenmpi-dev openmpi-bin)

# install PACKAGE...: on Debian, installs those that are missing. Elsewhere `configure` names them.
install() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null
    rm -f "$root"/build/*/build.ninja # so that CMake looks again
}

# configure PRESET: prepares build/PRESET, unless that is done.
configure() {
    [[ -f $root/build/$1/build.ninja ]] && return
    cmake -S "$root" --preset "$1" --log-level=WARNING >/dev/null && return
    echo "cairn needs GCC 12 or Clang 19 and later, CMake 3.25, Ninja, Boost, Eigen, Catch2, nlohmann-json, yaml-cpp,"
    echo "CLI11 and Google Benchmark. On Debian those are: ${base_packages[*]}"
    return 1
}

# A compiler takes up to 2 GB, so there are no more jobs than the memory holds.
jobs=$(($(getconf _PHYS_PAGES) * $(getconf PAGESIZE) / 2000000000))
jobs=$((jobs < 1 ? 1 : jobs < $(nproc) ? jobs : $(nproc)))
