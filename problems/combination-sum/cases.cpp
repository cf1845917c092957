#include <tromino/cases.hpp>

#include <algorithm>

namespace {

constexpr int most_combinations = 149;

long long combinations(const std::vector<int>& candidates, int target) {
    std::vector<long long> ways(target + 1);
    ways[0] = 1;
    for (const int candidate : candidates) {
        for (int sum = candidate; sum <= target; ++sum) {
            ways[sum] += ways[sum - candidate];
        }
    }
    return ways[target];
}

// Adds to `candidates` the values from `low` up, in random order, that keep the promise.
std::vector<int> crowded(tromino::Random& random, std::vector<int> candidates, int low,
                         int target) {
    for (const int value : random.distinct(41 - low, low, 40)) {
        candidates.push_back(value);
        if (candidates.size() > 30 || combinations(candidates, target) > most_combinations) {
            candidates.pop_back();
        }
    }
    random.shuffle(candidates);
    return candidates;
}

}  // namespace

void tromino::define(Cases& cases) {
    cases.family("one-candidate", 3, [](Random&, int index) {
        return std::tuple(std::vector{index + 2}, index == 2 ? 4 : 40);
    });
    cases.family("descending", 3, [](Random& random, int index) {
        std::vector<int> candidates = random.distinct(index + 3, 2, 12);
        std::ranges::sort(candidates, std::greater());
        candidates.insert(candidates.begin(), 40);
        return std::tuple(candidates, 14 + (5 * index));
    });
    cases.family("few-small", 4, [](Random& random, int index) {
        return std::tuple(random.distinct(3, 2, 9), 16 + (8 * index));
    });
    // Nothing is found, after the longest search that the promise allows.
    cases.family("even-candidates-odd-target", 2, [](Random& random, int index) {
        std::vector<int> candidates = random.distinct(index == 0 ? 3 : 20, 1, 20);
        for (int& candidate : candidates) {
            candidate *= 2;
        }
        return std::tuple(candidates, 39);
    });
    cases.family("most-combinations", 4, [](Random& random, int index) {
        const int target = 40 - index;
        return std::tuple(crowded(random, {index + 2}, index + 3, target), target);
    });

    cases.promise([](const std::vector<int>& candidates, int target) {
        const long long count = combinations(candidates, target);
        require(count <= most_combinations, "there are ", count,
                " combinations, not fewer than 150");
    });
    cases.explainer(
        [](const std::vector<int>& candidates, int target, const std::vector<int>& terms) {
            long long sum = 0;
            for (const int term : terms) {
                require(std::ranges::count(candidates, term) > 0, term, " is not a candidate");
                sum += term;
            }
            require(sum == target, "it adds up to ", sum, ", not ", target);
        });
}
