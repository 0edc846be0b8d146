#pragma once

#include <cairn/core/run.hpp>
#include <cairn/recommend/detail/landmark_runs.hpp>
#include <cairn/recommend/landmark_table.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The optimizer of one collected run: one member to the end, or else the landmarks of all.
template <class Portfolio>
struct collected_run {
    const Portfolio* members;
    std::optional<std::size_t> member;
    limits each;
    std::size_t repeats;
    trajectories* seen;
    mutable std::stop_source
        done{}; ///< landmarks need no answer, which on a noisy function would take more calls

    template <encoding Space>
    task<> search(context<Space>& run) const {
        run.forget_starts(); // those of a journal that is taken up would make the run look better than it is
        if (member) {
            co_await run_member(*members, *member, run);
        } else {
            landmark_runs<Space> probe{run, *seen};
            co_await probe.take_landmarks(*members, each, repeats);
            done.request_stop();
        }
    }

    friend std::string stored_name(std::type_identity<collected_run> /*type*/) { return "landmarks"; }

    /// Runs with other settings say nothing of these.
    friend std::string stored_settings(const collected_run& method) {
        std::string text;
        for (std::size_t index = 0; const part_settings& own : settings_of(*method.members)) {
            if (method.member.value_or(index) == index)
                text +=
                    ", " + method.members->names()[index] + " at the settings " + solution_text(own.given);
            ++index;
        }
        return text;
    }
};

/// Numbers the runs instance by instance: first the samples of landmarks, then each member's full runs.
template <class Portfolio, class Instances>
class collection {
public:
    collection(const Portfolio& members, const Instances& instances, const landmarks& settings)
        : members_{members}, instances_{instances}, settings_{settings}, optimizers_{members.names().size()},
          each_{landmark_budget(settings, optimizers_)}, samples_{static_cast<std::size_t>(settings.samples)},
          per_instance_{samples_ + optimizers_ * settings.full_runs} {}

    std::size_t size() const { return std::ranges::size(instances_) * per_instance_; }

    landmark_table empty_table() const {
        landmark_table table{members_.names(), settings_.budget, each_,
                             static_cast<std::size_t>(settings_.repeats), settings_.features};
        for (const auto& instance : instances_) {
            check_settings(members_, instance.space);
            require(instance.unit >= 0 && std::isfinite(instance.unit),
                    "unit must be finite and not negative");
            for (const custom_feature& feature : settings_.features)
                require(feature.facts_needed <= instance.facts.size(),
                        "facts must be given in each instance, for " + feature.name);
            const observation unseen{instance.space.size(), {}, instance.facts};
            const std::string number = std::to_string(table.instances.size() + 1);
            table.instances.push_back(
                {instance.name.empty() ? "instance_" + number : instance.name, instance.group, instance.unit,
                 std::vector(samples_, unseen),
                 trajectories(optimizers_, std::vector<trajectory>(settings_.full_runs))});
        }
        return table;
    }

    std::string perform(std::size_t index) const {
        const auto& instance = instances_[index / per_instance_];
        const auto member = member_of(index);
        trajectories seen(1, std::vector<trajectory>(1));
        const collected_run<Portfolio> method{&members_, member, each_,
                                              static_cast<std::size_t>(settings_.repeats), &seen};
        options chosen = options_for(index);
        chosen.stop_token = method.done.get_token();
        run one{instance.goal, instance.space, method, std::move(chosen)};
        if (member)
            one.watch(each_evaluation{
                [&](const auto& event) { seen[0][0].add(event.score, event.spent, settings_.budget); }});
        auto function = instance.function;
        const auto result = one.finish(function);
        if (result.stop == stop_reason::outage)
            throw std::runtime_error{"the function of instance " + std::to_string(index / per_instance_ + 1) +
                                     " has stopped working"};
        if (member && result.noisy) seen[0][0].hold_to({result.fitness, result.violation, instance.goal});
        return to_bytes(seen);
    }

    void enter(landmark_table& table, std::size_t index, const std::string& result) const {
        instance_runs& runs = table.instances.at(index / per_instance_);
        auto seen = from_bytes<trajectories>(result);
        if (const auto member = member_of(index))
            runs.full_runs[*member][repeat_of(index)] = std::move(seen.at(0).at(0));
        else
            runs.samples[repeat_of(index)].landmarks = std::move(seen);
    }

private:
    std::optional<std::size_t> member_of(std::size_t index) const {
        if (index % per_instance_ < samples_) return std::nullopt;
        return (index % per_instance_ - samples_) % optimizers_;
    }

    std::size_t repeat_of(std::size_t index) const {
        return member_of(index) ? (index % per_instance_ - samples_) / optimizers_ : index % per_instance_;
    }

    /// A run's seed and journal depend on its own place only, so more instances or repeats can be added
    /// later.
    options options_for(std::size_t index) const {
        const std::size_t number = index / per_instance_;
        const auto member = member_of(index);
        const std::string id = std::to_string(number + 1) +
                               (member ? "-optimizer" + std::to_string(*member + 1) : "-landmarks") + '-' +
                               std::to_string(repeat_of(index) + 1);
        const limits& budget = settings_.budget;
        options chosen{.seed = scramble(settings_.seed),
                       .max_evaluations = budget.evaluations,
                       .max_seconds = budget.seconds,
                       .target = member ? instances_[number].optimum : std::nullopt,
                       .max_cost = budget.cost,
                       .max_feasible = budget.feasible,
                       .noisy = settings_.noisy};
        for (const char letter : id)
            chosen.seed = scramble(*chosen.seed + static_cast<std::uint64_t>(letter));
        if (!settings_.journal.empty()) {
            chosen.journal = settings_.journal / (id + ".journal");
            chosen.journal_label = label_for(instances_[number].name, member);
        }
        return chosen;
    }

    /// Holds all that a journal's own header does not, so that a journal of another collection is refused.
    std::string label_for(const std::string& instance, std::optional<std::size_t> member) const {
        std::string label = settings_.journal_label + '/' + instance;
        for (std::size_t index = 0; index < optimizers_; ++index)
            if (member.value_or(index) == index) label += '/' + members_.names()[index];
        const auto append = [&](const auto& own, const auto& total) {
            label += '/' + (total ? std::to_string(*total) : "") +
                     (own && !member ? ':' + std::to_string(*own) : "");
        };
        for_each_amount(each_, settings_.budget, append);
        return member ? label : label + '/' + std::to_string(settings_.repeats);
    }

    const Portfolio& members_;
    const Instances& instances_;
    const landmarks& settings_;
    std::size_t optimizers_;
    limits each_;
    std::size_t samples_;
    std::size_t per_instance_;
};

} // namespace cairn::detail
