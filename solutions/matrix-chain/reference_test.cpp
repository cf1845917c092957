#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

string order_of(vector<int> dims) { return reference::Solution().matrixChain(dims); }

long long cost_of(const vector<int>& dims, const string& order) {
    vector<long long> sides{dims[0]};
    long long cost = 0;
    int number = 0;
    for (const char letter : order) {
        if (letter == 'A') {
            sides.push_back(dims[++number]);
        } else if (letter == ')') {
            const auto inner = sides.end() - 2;
            cost += inner[-1] * inner[0] * inner[1];
            sides.erase(inner);
        }
    }
    return cost;
}

TEST(MatrixChain, BracketsEveryProduct) {
    EXPECT_EQ(order_of({7, 3}), "A1");
    EXPECT_EQ(order_of({2, 9, 5}), "(A1A2)");
    EXPECT_EQ(order_of({9, 8, 1, 8, 9}), "((A1A2)(A3A4))");
    EXPECT_EQ(order_of({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}),
              "(((((((((A1A2)A3)A4)A5)A6)A7)A8)A9)A10)");
}

TEST(MatrixChain, FindsTheKnownCosts) {
    const vector<int> textbook{30, 35, 15, 5, 10, 20, 25};
    EXPECT_EQ(cost_of(textbook, order_of(textbook)), 15'125);
    const vector<int> wide{1000, 1000, 1000, 1000, 1000, 1};
    EXPECT_EQ(cost_of(wide, order_of(wide)), 4'000'000);
}

TEST(MatrixChain, AgreesWithBruteForce) {
    mt19937 random(11);
    for (int round = 0; round < 300; ++round) {
        vector<int> dims(2 + (round % 7));
        for (int& side : dims) {
            side = 1 + (random() % (round % 2 == 0 ? 6 : 1000));
        }
        ASSERT_EQ(cost_of(dims, order_of(dims)),
                  cost_of(dims, brute::Solution().matrixChain(dims)));
    }
}

}  // namespace
