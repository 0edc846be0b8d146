# mistakes.sh COMPILER FLAG...: wrong code fails to compile, and its first error says what is missing.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
compiler=("$@" -DCAIRN_SEPARATE_COMPILATION)
cp "$(dirname "$0")/mistakes.hpp" "$scratch"
"${compiler[@]}" -w -x c++-header "$scratch/mistakes.hpp" -o "$scratch/mistakes.hpp.gch"

compile() {
    "${compiler[@]}" -fsyntax-only -include "$scratch/mistakes.hpp" -x c++ - 2>&1 \
        <<<"using namespace cairn; using namespace wrong; int main() { $1; }"
}

first_error() {
    local line
    line=$(compile "$2" | grep -m1 'error: ' || true)
    [[ $line =~ $1 ]] || { echo "FAILED: for $2, the first error is not /$1/ but: $line" && exit 1; }
}

compile 'maximize(bits(9), ones, eda<univariate>{}, {}, each_evaluation{[](const evaluation_event<bit_string>&) {}})'

first_error "must take the encoding's solution" 'maximize(bits(9), [](const std::vector<int>& x) { return x[0]; })'
first_error "must take the encoding's solution" 'minimize(bits(9), [](bit_string& x) { return x[0]; }, {.seed = 1})'
first_error 'must return a number' 'maximize(bits(9), [](const bit_string&) {}, mboa{}, {.seed = 1})'

first_error 'several objectives, and this optimizer takes only one' 'maximize(bits(9), [](const bit_string&) { return std::array{1, 2}; }, frugal{})'
first_error 'a signed number' 'maximize(bits(9), ones, {}, only_if{[](const bit_string& x) { return x.count() - 5; }})'
first_error 'only_if needs a check' 'maximize(bits(9), ones, {}, only_if{[](int) { return true; }})'

first_error 'encoding needs the member type solution' 'maximize(9, ones)'
first_error 'encoding needs the member distance' 'maximize(without_distance{}, ones)'
first_error 'needs an encoding with the member perturb' 'minimize(without_moves{}, ones)'

first_error 'optimizer needs the member task<> search' 'maximize(bits(9), ones, nothing{})'
first_error 'optimizer needs .* const' 'minimize(bits(9), ones, changing_optimizer{}, {.seed = 1})'
first_error 'must suit this encoding' 'maximize(permutation(9), ones, frugal{})'

first_error 'surrogate model needs the member fit' 'maximize(bits(9), ones, bayesian_optimization<nothing>{})'
first_error 'acquisition rule needs the member worth' 'maximize(bits(9), ones, bayesian_optimization{.acquisition = nothing{}})'
first_error 'needs the member learn' 'maximize(bits(9), ones, eda<nothing>{})'
first_error 'needs the member sample' 'maximize(bits(9), ones, eda<model_without_sample>{})'
first_error 'needs the member mutants' 'maximize(bits(9), ones, eda<univariate, truncation, elitist, nothing>{})'

compile 'check_settings(eda<check_as_setting, check_as_question, check_of_other_things, check_of_other_encoding>{}, bits(9))'
first_error 'must be check\(const Space&\) const' 'run{direction::maximize, bits(9), changing_check{}}'

# These are compiled together, which is quicker, and each must give one error.
errors=$(compile 'const bits space(9);
    check_settings(eda<changing_check_of<univariate>>{}, space);
    check_settings(eda<univariate, check_without_space<truncation>>{}, space);
    check_settings(eda<univariate, truncation, check_of_changing_space>{}, space);
    check_settings(always<check_with_more>{}, space);
    check_settings(bayesian_network<changing_check_of<bic>>{}, space);
    check_settings(when_diversity_below<static_threshold, flip, changing_check_of<mean_distance>>{}, space);
    check_settings(pyramid<changing_check_of<single_pass>>{}, space);
    detail::typical_distance(changing_typical_distance(9));
    move_kinds(changing_moves(9));
    to_keys(changing_moves(9), bit_string(9), {});
    (void)&construct<changing_moves>;
    default_optimizer(changing_axes(9, 0, 1));
    detail::check_method(learner_with_changing_check{});
    detail::repeated_fitter(learner_with_changing_prepare{}, data_matrix{})' | grep 'error: ' || true)
errors_of() { [[ $(grep -cF "$2" <<<"$errors") == "$1" ]] || { echo "FAILED: not $1 of \"$2\" in: $errors" && exit 1; }; }
errors_of 7 'must be check(const Space&) const'
errors_of 1 'typical_distance() must be const'
errors_of 4 "an encoding's own"
errors_of 1 'check() of a learner or selector must be const'
errors_of 1 'prepare(features) of a learner must be const'

first_error 'observer needs on_evaluation' 'maximize(bits(9), ones, {}, each_evaluation{[](evaluation_event<bit_string>&) {}})'
first_error 'observer needs on_stop' 'maximize(bits(9), ones, mboa{}, {}, observer_without_stop{})'
first_error "solutions of the encoding's type" 'maximize(bits(9), ones, {}, starting_from{std::vector{1, 2}})'

first_error 'learner needs the member fit' 'cross_validate(nothing{}, dataset{})'
first_error 'needs the member probabilities' 'cross_validate(learner_without_probabilities{}, dataset{}, {.folds = 2})'
first_error 'learner needs the member fit' 'train(portfolio{frugal{}}, nothing{}, instances{}, landmarks{})'
