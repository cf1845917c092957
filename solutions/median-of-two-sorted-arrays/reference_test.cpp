#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

double median_of(vector<int> first, vector<int> second) {
    return reference::Solution().findMedianSortedArrays(first, second);
}

TEST(MedianOfTwoSortedArrays, GivesTheKnownMedians) {
    EXPECT_EQ(median_of({-4, 7, 30}, {7, 12}), 7);
    EXPECT_EQ(median_of({6, 20}, {1, 3, 9, 14}), 7.5);
    EXPECT_EQ(median_of({}, {-4}), -4);
    EXPECT_EQ(median_of({-5, -2}, {}), -3.5);
}

TEST(MedianOfTwoSortedArrays, AgreesWithTheMiddleOfAllTheValues) {
    mt19937 random(4);
    for (int round = 0; round < 1000; ++round) {
        vector<int> all(1 + (random() % 16));
        ranges::generate(all, [&] { return uniform_int_distribution(-9, 9)(random); });
        const auto cut = all.begin() + (random() % (all.size() + 1));
        vector<int> first(all.begin(), cut);
        vector<int> second(cut, all.end());
        ranges::sort(first);
        ranges::sort(second);
        ranges::sort(all);
        ASSERT_EQ(median_of(first, second),
                  (all[(all.size() - 1) / 2] + all[all.size() / 2]) / 2.0);
    }
}

}  // namespace
