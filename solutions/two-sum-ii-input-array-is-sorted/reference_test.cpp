#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> positions(vector<int> numbers, int target) {
    return reference::Solution().twoSum(numbers, target);
}

TEST(TwoSumIiInputArrayIsSorted, GivesTheKnownPositions) {
    EXPECT_EQ(positions({1, 4, 6, 9, 13}, 15), (vector{3, 4}));
    EXPECT_EQ(positions({-5, 4, 4, 7}, 8), (vector{2, 3}));
    EXPECT_EQ(positions({-1000, 1000}, 0), (vector{1, 2}));
}

TEST(TwoSumIiInputArrayIsSorted, FindsEverySumThatOnlyOnePairHas) {
    mt19937 random(167);
    for (int round = 0; round < 300; ++round) {
        vector<int> numbers(2 + (random() % 10));
        ranges::generate(numbers, [&] { return uniform_int_distribution(-15, 15)(random); });
        ranges::sort(numbers);
        map<int, vector<vector<int>>> pairs_with_sum;
        for (int second = 1; second < ssize(numbers); ++second) {
            for (int first = 0; first < second; ++first) {
                pairs_with_sum[numbers[first] + numbers[second]].push_back({first + 1, second + 1});
            }
        }
        for (const auto& [target, pairs] : pairs_with_sum) {
            if (pairs.size() == 1) {
                ASSERT_EQ(positions(numbers, target), pairs.front());
            }
        }
    }
}

}  // namespace
