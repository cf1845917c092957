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
set<int> packed(vector<int> weights, vector<int> values, int capacity) {
    const vector<int> load = Solver().packKnapsack(weights, values, capacity);
    set<int> items(load.begin(), load.end());
    EXPECT_EQ(items.size(), load.size());
    return items;
}

int total(const vector<int>& amounts, const set<int>& items) {
    int sum = 0;
    for (const int item : items) {
        sum += amounts.at(item);
    }
    return sum;
}

TEST(ZeroOneKnapsack, FindsTheKnownLoads) {
    EXPECT_EQ(packed<reference::Solution>({3, 4, 5}, {5, 6, 9}, 7), (set{0, 1}));
    EXPECT_EQ(packed<reference::Solution>({1, 9, 2}, {4, 1, 3}, 3), (set{0, 2}));
    EXPECT_EQ(packed<reference::Solution>({2, 5}, {3, 4}, 6), set{1});
    EXPECT_TRUE(packed<reference::Solution>({1}, {9}, 0).empty());
}

TEST(ZeroOneKnapsack, AgreesWithBruteForce) {
    mt19937 random(12);
    for (int round = 0; round < 500; ++round) {
        vector<int> weights;
        vector<int> values;
        for (int i = 0; i <= round % 8; ++i) {
            weights.push_back(1 + (random() % 9));
            values.push_back(1 + (random() % 12));
        }
        const int capacity = random() % 30;
        const set<int> load = packed<reference::Solution>(weights, values, capacity);
        const set<int> best = packed<brute::Solution>(weights, values, capacity);
        ASSERT_LE(total(weights, load), capacity);
        ASSERT_EQ(total(values, load), total(values, best));
    }
}

}  // namespace
