#pragma once

#include <cairn/policies/mixing.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// One population of a `gomea`, from its first members until it stops improving.
template <class Space, class Method>
class mixed_population {
public:
    using members_type = population<solution_of<Space>>;

    mixed_population(oracle<Space>& cache, const Method& method, members_type given, std::size_t size)
        : cache_{&cache}, method_{&method}, members_{std::move(given)},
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
            cache_->run().report(report_on(published));
            const auto learn = [&](const stop_check& stop) {
                model_.emplace(learn_mixing(
                    method_->mixing,
                    measure_linkage(cache_->space(), winners(), max_rows, cache_->random(), stop), stop));
            };
            co_await interruptible(cache_->run(), learn);
            co_await for_each_member(&mixed_population::improve);
        }
    }

private:
    using step = task<> (mixed_population::*)(std::size_t);

    /// In random order, with a batch of them under way at a time.
    task<> for_each_member(step each) {
        waiting_ = cache_->random().order(members_.size());
        return in_strands(std::min(cache_->run().batch(), members_.size()), [&] { return work(each); });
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
            auto x = cache_->exhausted() ? cache_->space().random(cache_->random()) : cache_->unseen();
            members_[index] = co_await cache_->evaluate(std::move(x));
        }
        co_await method_->climber.climb(*cache_, members_[index], 1);
    }

    task<> improve(std::size_t index) {
        auto x = members_[index];
        co_await method_->mixing.mix(*cache_, *model_, x, members_);
        if (x.score > members_[index].score) idle_ = -1;
        if (x.score >= members_[index].score) members_[index] = std::move(x);
    }

    /// Each member enters two tournaments of two.
    members_type winners() const {
        const std::vector<std::size_t> order = cache_->random().order(members_.size());
        members_type selected;
        for (std::size_t at = 0; at < order.size(); ++at)
            selected.push_back(
                std::min(members_[order[at]], members_[order[(at + 1) % order.size()]], better_first{}));
        return selected;
    }

    oracle<Space>* cache_;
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

} // namespace cairn::detail
