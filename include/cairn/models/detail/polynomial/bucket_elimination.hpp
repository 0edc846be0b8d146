#pragma once

#include <cairn/models/detail/growing.hpp>
#include <cairn/models/detail/polynomial/elimination_order.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Each variable has a bucket: a table over its value, which varies fastest, and those of its scope.
class bucket_elimination {
public:
    bucket_elimination(const polynomial& function, std::vector<elimination_step> steps,
                       const stop_check& stop)
        : stop_{&stop}, sizes_{function.sizes()}, steps_{std::move(steps)}, position_(steps_.size()) {
        grow_to(buckets_, steps_.size(), stop);
        for (std::size_t step = 0; step < steps_.size(); ++step) position_[steps_[step].variable] = step;
        for (const term& each : function.terms()) {
            stop.poll(32);
            std::size_t first = steps_.size();
            for (const literal& factor : each.literals) first = std::min(first, position_[factor.variable]);
            buckets_[first].terms.push_back(&each);
        }
    }

    assignment solve(assignment values) {
        for (std::size_t step = 0; step < steps_.size(); ++step) eliminate(step, values);
        for (std::size_t step = steps_.size(); step-- > 0;) {
            stop_->poll(16);
            std::size_t row = 0;
            const auto& scope = steps_[step].scope;
            for (std::size_t left = scope.size(); left-- > 0;)
                row = row * sizes_[scope[left]] + values[scope[left]];
            values[steps_[step].variable] = buckets_[step].choices[row];
        }
        return values;
    }

private:
    struct bucket {
        std::vector<const term*> terms;
        std::vector<std::size_t> children;
        std::vector<double> maxima;
        std::vector<int> choices;
    };

    void eliminate(std::size_t step, const assignment& preferred) {
        const auto& [variable, scope] = steps_[step];
        std::vector<std::size_t> axes{variable};
        axes.insert(axes.end(), scope.begin(), scope.end());
        std::size_t cells = 1;
        for (const std::size_t axis : axes) cells *= sizes_[axis];

        bucket& own = buckets_[step];
        std::vector<double> table(cells);
        stop_->poll(64 + cells);
        for (const term* each : own.terms) add_term(table, axes, *each);
        for (const std::size_t child : own.children) add_maxima(table, axes, child);
        for (std::size_t row = 0; row < cells; row += sizes_[variable]) {
            int best = preferred[variable];
            for (int value = 0; value < sizes_[variable]; ++value)
                if (table[row + value] > table[row + best]) best = value;
            own.maxima.push_back(table[row + best]);
            own.choices.push_back(best);
        }

        std::size_t parent = steps_.size();
        for (const std::size_t other : scope) parent = std::min(parent, position_[other]);
        if (!scope.empty()) buckets_[parent].children.push_back(step);
    }

    /// Repeats `offsets_` for each further value of `axis`, `stride` apart.
    void repeat_offsets(std::size_t axis, std::size_t stride) {
        const std::size_t count = offsets_.size();
        offsets_.resize(count * sizes_[axis]);
        for (std::size_t at = count; at < offsets_.size(); ++at) offsets_[at] = offsets_[at - count] + stride;
    }

    void add_term(std::vector<double>& table, const std::vector<std::size_t>& axes, const term& added) {
        stop_->poll(table.size());
        offsets_.assign(1, 0);
        std::size_t first = 0;
        std::size_t stride = 1;
        for (const std::size_t axis : axes) {
            const auto fixed = std::ranges::find(added.literals, axis, &literal::variable);
            if (fixed == added.literals.end())
                repeat_offsets(axis, stride);
            else
                first += stride * fixed->value;
            stride *= sizes_[axis];
        }
        for (const std::size_t offset : offsets_) table[first + offset] += added.coefficient;
    }

    void add_maxima(std::vector<double>& table, const std::vector<std::size_t>& axes, std::size_t child) {
        stop_->poll(table.size());
        offsets_.assign(1, 0);
        for (const std::size_t axis : axes) repeat_offsets(axis, stride_of(axis, steps_[child].scope));
        const std::vector<double> maxima = std::move(buckets_[child].maxima);
        for (std::size_t cell = 0; cell < table.size(); ++cell) table[cell] += maxima[offsets_[cell]];
    }

    std::size_t stride_of(std::size_t axis, const std::vector<std::size_t>& scope) const {
        std::size_t stride = 1;
        for (const std::size_t other : scope) {
            if (other == axis) return stride;
            stride *= sizes_[other];
        }
        return 0;
    }

    const stop_check* stop_;
    std::vector<int> sizes_;
    std::vector<elimination_step> steps_;
    std::vector<std::size_t> position_;
    std::vector<bucket> buckets_;
    std::vector<std::size_t> offsets_;
};

} // namespace cairn::detail
