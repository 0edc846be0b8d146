# mistakes.sh COMPILER FLAG...: wrong code fails to compile, and says what is missing.
set -uo pipefail
compiler=("$@" -fsyntax-only -x c++ -)

compile() {
    "${compiler[@]}" 2>&1 <<<"
        #include <cairn/optimize.hpp>
        #include <cairn/encodings/bits.hpp>
        #include <cairn/models/univariate.hpp>
        #include <cairn/optimizers/eda.hpp>
        using namespace cairn;
        struct nothing {};
        struct no_sample { nothing learn(const bits&, auto, random_engine&) const { return {}; } };
        int main() { maximize(bits(9), [](const bit_string& x) { return x.count(); }, $1); }"
}

# The first line that reports an error must match.
first_error() {
    local line
    line=$(compile "$2" | grep -m1 'error')
    [[ $line =~ $1 ]] || { echo "FAILED: for $2, the first error is not /$1/ but: $line" && exit 1; }
}

compile 'eda<univariate>{}, {}, each_evaluation{[](const evaluation_event<bit_string>&) {}}' || exit 1
first_error 'needs the member learn' 'eda<nothing>{}'
first_error 'needs the member sample' 'eda<no_sample>{}'
first_error 'needs the member mutants' 'eda<univariate, truncation, elitist, nothing>{}'
first_error 'no matching function' 'eda<univariate>{}, {}, each_evaluation{[](evaluation_event<bit_string>&) {}}'
