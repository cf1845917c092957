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

// Adds to `candidates` the values from `low` to `high`, in random order, that keep the promise.
std::vector<int> crowded(tromino::Random& random, std::vector<int> candidates, int low, int high,
                         int max_length, int target) {
    for (const int value : random.distinct(high - low + 1, low, high)) {
        candidates.push_back(value);
        if (std::ssize(candidates) > max_length ||
            combinations(candidates, target) > most_combinations) {
            candidates.pop_back();
        }
    }
    random.shuffle(candidates);
    return candidates;
}

}  // namespace

void tromino::define(Cases& cases) {
    const int max_length = cases.high("len(candidates)");
    const int min_candidate = cases.low("candidates[i]");
    const int max_candidate = cases.high("candidates[i]");
    const int max_target = cases.high("target");

    cases.family("one-candidate", 3, [=](Random&, int index) {
        return std::tuple(std::vector{min_candidate + index}, index == 2 ? 4 : max_target);
    });
    cases.family("descending", 3, [=](Random& random, int index) {
        std::vector<int> candidates = random.distinct(index + 3, min_candidate, 12);
        std::ranges::sort(candidates, std::greater());
        candidates.insert(candidates.begin(), max_candidate);
        return std::tuple(candidates, 14 + (5 * index));
    });
    cases.family("few-small", 4, [=](Random& random, int index) {
        return std::tuple(random.distinct(3, min_candidate, 9), max_target - (8 * (3 - index)));
    });
    // Nothing is found, after the longest search that the promise allows.
    cases.family("even-candidates-odd-target", 2, [=](Random& random, int index) {
        const int evens = max_candidate / 2;
        std::vector<int> candidates = random.distinct(index == 0 ? 3 : evens, 1, evens);
        for (int& candidate : candidates) {
            candidate *= 2;
        }
        return std::tuple(candidates, max_target - 1);
    });
    cases.family("most-combinations", 4, [=](Random& random, int index) {
        const int target = max_target - index;
        return std::tuple(crowded(random, {min_candidate + index}, min_candidate + index + 1,
                                  max_candidate, max_length, target),
                          target);
    });

    cases.promise([](const std::vector<int>& candidates, int target) {
        const long long count = combinations(candidates, target);
        require(count <= most_combinations,
                bilingual("there are {0} combinations, but at most {1} are allowed",
                          "共有 {0} 种组合，但最多只允许 {1} 种", count, most_combinations));
    });
    cases.explainer([](const std::vector<int>& candidates, int target,
                       const std::vector<int>& terms) {
        long long sum = 0;
        for (const int term : terms) {
            require(std::ranges::count(candidates, term) > 0,
                    bilingual("{0} is not a candidate", "candidates 中没有 {0}", term));
            sum += term;
        }
        require(sum == target,
                bilingual("it adds up to {0}, not {1}", "它的和是 {0}，而不是 {1}", sum, target));
    });
}
