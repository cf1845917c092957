#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

TEST(MinStack, GivesTheKnownValues) {
    reference::MinStack pile;
    for (const int value : {INT_MAX, 4, 4, INT_MIN, 9}) {
        pile.push(value);
    }
    EXPECT_EQ(pile.top(), 9);
    for (const int smallest : {INT_MIN, INT_MIN, 4, 4, INT_MAX}) {
        EXPECT_EQ(pile.getMin(), smallest);
        pile.pop();
    }
}

TEST(MinStack, AgreesWithAScan) {
    mt19937 random(155);
    for (int round = 0; round < 100; ++round) {
        reference::MinStack pile;
        vector<int> values;
        for (int step = 0; step < 40; ++step) {
            if (values.empty() || random() % 2 == 0) {
                values.push_back(uniform_int_distribution(-5, 5)(random));
                pile.push(values.back());
            } else {
                ASSERT_EQ(pile.top(), values.back()) << "round " << round;
                ASSERT_EQ(pile.getMin(), ranges::min(values)) << "round " << round;
                values.pop_back();
                pile.pop();
            }
        }
    }
}

}  // namespace
