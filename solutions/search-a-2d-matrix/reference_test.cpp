#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool holds(vector<vector<int>> matrix, int target) {
    return reference::Solution().searchMatrix(matrix, target);
}

TEST(SearchA2dMatrix, GivesTheKnownAnswers) {
    EXPECT_TRUE(holds({{-6, 0, 4}, {9, 9, 14}, {17, 22, 38}, {41, 50, 63}}, 22));
    EXPECT_FALSE(holds({{2, 5, 8}, {15, 19, 26}}, 12));
    EXPECT_TRUE(holds({{3}}, 3));
    EXPECT_FALSE(holds({{3}}, 4));
}

TEST(SearchA2dMatrix, AgreesWithASetOfItsValues) {
    mt19937 random(74);
    for (int round = 0; round < 100; ++round) {
        const int rows = uniform_int_distribution(1, 6)(random);
        const int columns = uniform_int_distribution(1, 6)(random);
        vector matrix(rows, vector<int>(columns));
        set<int> values;
        int value = -10;
        for (vector<int>& row : matrix) {
            ++value;
            ranges::generate(row, [&] { return value += uniform_int_distribution(0, 2)(random); });
            values.insert(row.begin(), row.end());
        }
        for (int target = -10; target <= value + 1; ++target) {
            ASSERT_EQ(holds(matrix, target), values.contains(target));
        }
    }
}

}  // namespace
