#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(SearchA2dMatrixII, GivesTheKnownValues) {
    vector<vector<int>> matrix{{-3, 2, 8, 14}, {0, 6, 9, 20}, {7, 7, 15, 25}};
    for (const int target : {-3, 6, 7, 14, 25}) {
        EXPECT_TRUE(reference::Solution().searchMatrix(matrix, target)) << target;
    }
    for (const int target : {-4, 1, 10, 26}) {
        EXPECT_FALSE(reference::Solution().searchMatrix(matrix, target)) << target;
    }
}

TEST(SearchA2dMatrixII, AgreesWithASetOfTheValues) {
    mt19937 random(240);
    for (int round = 0; round < 200; ++round) {
        vector<vector<int>> matrix(1 + (random() % 6));
        vector<int> above(1 + (random() % 6));
        set<int> values;
        for (vector<int>& row : matrix) {
            int left = 0;
            for (int& value : above) {
                left = max(left, value) + uniform_int_distribution(0, 3)(random);
                value = left;
                values.insert(value);
            }
            row = above;
        }
        for (int target = -1; target <= above.back() + 1; ++target) {
            ASSERT_EQ(reference::Solution().searchMatrix(matrix, target), values.contains(target));
        }
    }
}

}  // namespace
