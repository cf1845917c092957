#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

template <class Solver>
double worth(vector<int> weights, vector<int> values, int capacity) {
    return Solver().fractionalKnapsack(weights, values, capacity);
}

TEST(FractionalKnapsack, CutsOnlyWhatDoesNotFit) {
    EXPECT_DOUBLE_EQ(worth<reference::Solution>({4, 2, 5}, {10, 9, 15}, 8), 26.5);
    EXPECT_DOUBLE_EQ(worth<reference::Solution>({3, 6}, {7, 2}, 20), 9);
    EXPECT_DOUBLE_EQ(worth<reference::Solution>({3}, {1}, 1), 1.0 / 3);
    EXPECT_DOUBLE_EQ(worth<reference::Solution>({3}, {1}, 0), 0);
}

TEST(FractionalKnapsack, AgreesWithTryingEveryLoad) {
    mt19937 random(16);
    for (int round = 0; round < 500; ++round) {
        const int n = 1 + (random() % 7);
        vector<int> weights(n);
        vector<int> values(n);
        for (int item = 0; item < n; ++item) {
            weights[item] = 1 + (random() % 8);
            values[item] = 1 + (random() % 12);
        }
        const int capacity = random() % (6 * n);
        ASSERT_NEAR(worth<reference::Solution>(weights, values, capacity),
                    worth<brute::Solution>(weights, values, capacity), 1e-9);
    }
}

}  // namespace
