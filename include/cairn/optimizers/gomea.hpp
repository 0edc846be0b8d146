#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/mixing/optimal_mixing.hpp>
#include <cairn/optimizers/mixing/restricted_mixing.hpp>
#include <cairn/optimizers/pyramid_levels.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn {

namespace detail {

/// One population of a `gomea`, from its first members until it stops improving.
template <class Space, class Method>
class mixed_population {
public:
    using members_type = population<solution_of<Space>>;

    mixed_population(oracle<Space>& judge, const Method& method, members_type given, std::size_t size)
        : judge_{&judge}, method_{&method}, members_{std::move(given)},
          given_{std::min(members_.size(), size)} {
        rank(members_);
        members_.resize(size);
    }

    /// Keeps `published` as the last whole generation, best first.
    task<> evolve(std::size_t max_rows, members_type& published) {
        constexpr int idle_generations = 8;
        co_await for_each_member(&mixed_population::begin);
        for (idle_ = 0; idle_ < idle_generations; ++idle_) {
            published = members_;
            rank(published);
            judge_->run().report(report_on(published));
            model_.emplace(method_->mixing.learn(
                measure_linkage(judge_->space(), winners(), max_rows, judge_->random())));
            co_await for_each_member(&mixed_population::improve);
        }
    }

private:
    using step = task<> (mixed_population::*)(std::size_t);

    /// In random order, with a batch of them under way at a time.
    task<> for_each_member(step each) {
        waiting_ = judge_->random().order(members_.size());
        return in_strands(std::min(judge_->run().batch(), members_.size()), [&] { return work(each); });
    }

    task<> work(step each) {
        while (!waiting_.empty()) {
            const std::size_t index = waiting_.back();
            waiting_.pop_back();
            co_await (this->*each)(index);
        }
    }

    task<> begin(std::size_t index) {
        if (index >= given_) {
            auto x = judge_->exhausted() ? judge_->space().random(judge_->random()) : judge_->unseen();
            members_[index] = co_await judge_->evaluate(std::move(x));
        }
        co_await method_->climber.climb(*judge_, members_[index], 1);
    }

    task<> improve(std::size_t index) {
        auto x = members_[index];
        co_await method_->mixing.mix(*judge_, *model_, x, members_);
        if (x.score > members_[index].score) idle_ = -1;
        if (x.score >= members_[index].score) members_[index] = std::move(x);
    }

    /// Each member enters two tournaments of two.
    members_type winners() const {
        const std::vector<std::size_t> order = judge_->random().order(members_.size());
        members_type selected;
        for (std::size_t at = 0; at < order.size(); ++at)
            selected.push_back(
                std::min(members_[order[at]], members_[order[(at + 1) % order.size()]], better_first{}));
        return selected;
    }

    oracle<Space>* judge_;
    const Method* method_;
    members_type members_;
    std::size_t given_;
    std::optional<mixing_model<decltype(Method::mixing)>> model_;
    std::vector<std::size_t> waiting_;
    int idle_ = 0;
};

template <class Solution>
struct gomea_findings {
    cairn::population<Solution> population; ///< the last whole one, best first
};

} // namespace detail

/// The optimal-mixing evolutionary algorithm (Thierens and Bosman, 2011), for `bits` and `categories`. Each
/// generation learns linkage from the winners of tournaments, and mixes every member with the rest. When a
/// population has stopped improving, a new one starts: twice as large, unless its size is given.
template <part Climber = single_pass, part Mixing = optimal_mixing<>>
struct gomea {
    std::optional<std::int64_t> population{};
    Climber climber{};
    Mixing mixing{};
    std::int64_t memory = default_memory; ///< bytes for scores, members and models

    template <discrete_encoding Space>
    using findings = detail::gomea_findings<solution_of<Space>>;

    template <discrete_encoding Space>
    void check(const Space& space) const {
        require(population.value_or(2) >= 2, "population must be at least 2");
        require(population.value_or(2) <= largest(space), "population is too large for memory");
        check_settings(mixing, space);
    }

    template <discrete_encoding Space>
        requires cairn::climber<Climber, Space> && cairn::mixing<Mixing, Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        check(run.space());
        oracle<Space> judge{run, checked_memory(memory) / 2};
        auto given = run.starts();
        for (std::int64_t grown = 16; !judge.exhausted(); grown = std::min(2 * grown, largest(run.space()))) {
            const auto size = static_cast<std::size_t>(population.value_or(grown));
            detail::mixed_population<Space, gomea> members{judge, *this, std::exchange(given, {}), size};
            co_await members.evolve(detail::linkage_rows(memory / 4, 2), found.population);
        }
        run.conclude(stop_reason::exhausted);
    }

private:
    /// The members, the winners and the published copy share a quarter of the memory.
    template <class Space>
    std::int64_t largest(const Space& space) const {
        return std::max<std::int64_t>(16, checked_memory(memory) / 12 / detail::member_bytes(space));
    }
};

/// DSMGA-II (Hsu and Yu, 2015): one pass of hill climbing, then restricted and back mixing.
using dsmga2 = gomea<single_pass, restricted_mixing>;

} // namespace cairn
