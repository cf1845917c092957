#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> plus_one(vector<int> digits) { return reference::Solution().plusOne(digits); }

vector<int> digits_of(long long number) {
    vector<int> digits;
    for (const char digit : to_string(number)) {
        digits.push_back(digit - '0');
    }
    return digits;
}

TEST(PlusOne, GivesTheKnownValues) {
    EXPECT_EQ(plus_one({0}), (vector{1}));
    EXPECT_EQ(plus_one({9, 3, 9}), (vector{9, 4, 0}));
    vector<int> power_of_ten(101);
    power_of_ten.front() = 1;
    EXPECT_EQ(plus_one(vector<int>(100, 9)), power_of_ten);
}

TEST(PlusOne, AgreesWithIntegerAddition) {
    mt19937 random(66);
    for (int round = 0; round < 500; ++round) {
        long long number = 0;
        for (int place = 0; place <= round % 18; ++place) {
            number = (10 * number) + min(9, uniform_int_distribution(0, 18)(random));
        }
        ASSERT_EQ(plus_one(digits_of(number)), digits_of(number + 1));
    }
}

}  // namespace
