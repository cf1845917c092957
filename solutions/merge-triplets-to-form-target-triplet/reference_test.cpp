#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool forms(vector<vector<int>> triplets, vector<int> target) {
    return reference::Solution().mergeTriplets(triplets, target);
}

bool some_subset_forms(const vector<vector<int>>& triplets, const vector<int>& target) {
    for (int subset = 1; subset < (1 << triplets.size()); ++subset) {
        vector<int> merged(3);
        for (int i = 0; i < ssize(triplets); ++i) {
            if (((subset >> i) & 1) == 1) {
                ranges::transform(merged, triplets[i], merged.begin(), ranges::max);
            }
        }
        if (merged == target) {
            return true;
        }
    }
    return false;
}

TEST(MergeTripletsToFormTargetTriplet, GivesTheKnownValues) {
    EXPECT_TRUE(forms({{6, 1, 2}, {9, 4, 8}, {3, 4, 1}, {2, 2, 8}}, {6, 4, 8}));
    EXPECT_FALSE(forms({{4, 7, 1}, {2, 9, 3}}, {4, 7, 3}));
    EXPECT_TRUE(forms({{8, 1, 8}}, {8, 1, 8}));
}

TEST(MergeTripletsToFormTargetTriplet, AgreesWithTryingEverySubset) {
    mt19937 random(1899);
    const auto any_triplet = [&] {
        vector<int> triplet(3);
        ranges::generate(triplet, [&] { return 1 + (random() % 3); });
        return triplet;
    };
    for (int round = 0; round < 300; ++round) {
        vector<vector<int>> triplets(1 + (random() % 6));
        ranges::generate(triplets, any_triplet);
        const vector<int> target = any_triplet();
        ASSERT_EQ(forms(triplets, target), some_subset_forms(triplets, target));
    }
}

}  // namespace
