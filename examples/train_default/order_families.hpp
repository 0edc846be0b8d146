#pragma once

#include "family.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

// Each function makes a random problem on the orders of n items. Costs are negated.
namespace example::on_orders {

using cairn::random_engine;
using order = std::vector<int>;
using made = objective<cairn::permutation>;

inline made of(auto function) { return objective_of<cairn::permutation>(std::move(function)); }

inline made tour_over(number_table distances) {
    return of([distances = std::move(distances)](const order& x) {
        double length = 0;
        for (int last = x.back(); const int next : x) length += distances[std::exchange(last, next)][next];
        return -length;
    });
}

inline made tour(std::size_t n, random_engine& random) {
    return tour_over(random_distances(n, random.below(6), random));
}
inline made one_way_tour(std::size_t n, random_engine& random) {
    return tour_over(random_table(n, n, 1, 1000, random));
}

/// The sum of the times at which the customers are reached.
inline made waiting_times(std::size_t n, random_engine& random) {
    return of([distances = random_distances(n + 1, 0, random)](const order& x) {
        double time = 0, sum = 0;
        for (std::size_t last = x.size(); const int next : x)
            sum += time += distances[std::exchange(last, next)][next];
        return -sum;
    });
}

/// A van returns to its depot whenever it is full.
inline made deliveries(std::size_t n, random_engine& random) {
    return of([distances = random_distances(n + 1, 0, random),
               loads = random_numbers(n, 0.02, between(0.1, 0.4, random), random)](const order& x) {
        const std::size_t depot = x.size();
        double length = distances[x.back()][depot], load = 0;
        for (std::size_t last = depot; const int next : x) {
            if (load + loads[next] > 1) {
                length += distances[std::exchange(last, depot)][depot];
                load = 0;
            }
            load += loads[next];
            length += distances[std::exchange(last, next)][next];
        }
        return -length;
    });
}

/// A path with deadlines that some order meets.
inline made deadlines(std::size_t n, random_engine& random) {
    const number_table distances = random_distances(n + 1, 0, random);
    numbers due(n);
    double reached = 0;
    for (std::size_t last = n; const std::size_t next : random.order(n))
        due[next] = (reached += distances[std::exchange(last, next)][next]) + 500 * random.uniform();
    return of([=](const order& x) {
        double time = 0, late = 0;
        for (std::size_t last = n; const int next : x)
            late += std::max((time += distances[std::exchange(last, next)][next]) - due[next], 0.0);
        return cairn::constrained{-time, late};
    });
}

inline made flows_over(number_table distances, const number_table& flows) {
    struct link {
        std::size_t from, to;
        double flow;
    };
    std::vector<link> links;
    for (std::size_t from = 0; from < flows.size(); ++from)
        for (std::size_t to = 0; to < from; ++to)
            if (flows[from][to] != 0) links.push_back({from, to, flows[from][to]});
    return of([links, distances = std::move(distances)](const order& x) {
        double sum = 0;
        for (const auto& [from, to, flow] : links) sum += flow * distances[x[from]][x[to]];
        return -sum;
    });
}

inline made random_assignment(std::size_t n, random_engine& random) {
    const number_table flows = random_table(n, n, 0, 99, random);
    return flows_over(random_table(n, n, 0, 99, random), flows);
}

/// A few flows are heavy, and most are 0.
inline made layout(std::size_t n, random_engine& random) {
    number_table flows = random_table(n, n, 1, 10, random, between(0.1, 0.6, random));
    const int power = random.between(1, 4);
    for (numbers& row : flows)
        for (double& flow : row) flow = std::pow(flow, power);
    return flows_over(random_distances(n, random.below(4), random), flows);
}

/// The vertices of a graph on a line, with short edges.
inline made arrangement(std::size_t n, random_engine& random) {
    return of([links = random_table(3 * n, 2, 0, static_cast<int>(n) - 1, random)](const order& x) {
        std::vector<int> place(x.size());
        for (std::size_t at = 0; at < x.size(); ++at) place[x[at]] = static_cast<int>(at);
        double length = 0;
        for (const numbers& ends : links)
            length += std::abs(place[std::lround(ends[0])] - place[std::lround(ends[1])]);
        return -length;
    });
}

inline made linear_assignment(std::size_t n, random_engine& random) {
    return of([profits = random_table(n, n, 0, 999, random)](const order& x) {
        double sum = 0;
        for (std::size_t at = 0; at < x.size(); ++at) sum += profits[at][x[at]];
        return sum;
    });
}

inline made ranking(std::size_t n, random_engine& random) {
    return of([wins = random_table(n, n, 1, 99, random, between(0.2, 1, random))](const order& x) {
        double sum = 0;
        for (std::size_t first = 0; first < x.size(); ++first)
            for (std::size_t second = first + 1; second < x.size(); ++second)
                sum += wins[x[first]][x[second]];
        return sum;
    });
}

inline made flow_shop(std::size_t n, random_engine& random, bool summed) {
    return of([summed, times = random_table(n, random.between(5, 15), 1, 99, random)](const order& x) {
        numbers free_at(times[0].size());
        double sum = 0;
        for (const int job : x) {
            double done = 0;
            for (std::size_t machine = 0; machine < free_at.size(); ++machine)
                done = free_at[machine] = std::max(done, free_at[machine]) + times[job][machine];
            sum += done;
        }
        return summed ? -sum : -free_at.back();
    });
}

inline made makespan(std::size_t n, random_engine& random) { return flow_shop(n, random, false); }
inline made flow_time(std::size_t n, random_engine& random) { return flow_shop(n, random, true); }

/// Weighted lateness on one machine, which must be set up between jobs.
inline made tardiness(std::size_t n, random_engine& random) {
    return of([setups = random_table(n, n, 0, random.between(0, 40), random),
               times = random_numbers(n, 10, 90, random), weights = random_numbers(n, 1, 9, random),
               due = random_numbers(n, 0, 40 * static_cast<double>(n), random)](const order& x) {
        double time = 0, sum = 0;
        for (int last = x[0]; const int job : x)
            sum += weights[job] *
                   std::max((time += setups[std::exchange(last, job)][job] + times[job]) - due[job], 0.0);
        return -sum;
    });
}

/// Each item goes into the first bin with room, and full bins count most.
inline made packing(std::size_t n, random_engine& random) {
    return of([sizes = random_numbers(n, 0.15, 0.55, random)](const order& x) {
        numbers bins;
        for (const int item : x) {
            const auto fits =
                std::ranges::find_if(bins, [&](double load) { return load + sizes[item] <= 1; });
            (fits == bins.end() ? bins.emplace_back() : *fits) += sizes[item];
        }
        return dot(bins, bins);
    });
}

inline made queens(std::size_t n, random_engine& /*random*/) {
    return of([n](const order& x) {
        std::vector<int> on_diagonal(4 * n);
        double attacks = 0;
        for (std::size_t row = 0; row < n; ++row)
            attacks += on_diagonal[row + x[row]]++ + on_diagonal[3 * n + row - x[row]]++;
        return -attacks;
    });
}

inline std::vector<family<cairn::permutation>> families() {
    return {{"tour", tour},
            {"one-way tour", one_way_tour},
            {"waiting times", waiting_times},
            {"deliveries", deliveries},
            {"deadlines", deadlines},
            {"random assignment", random_assignment},
            {"layout", layout},
            {"arrangement", arrangement},
            {"linear assignment", linear_assignment},
            {"ranking", ranking},
            {"makespan", makespan},
            {"flow time", flow_time},
            {"tardiness", tardiness},
            {"packing", packing},
            {"queens", queens},
            {"noisy tour", tour, 0.2},
            {"noisy makespan", makespan, 0.2}};
}

} // namespace example::on_orders
