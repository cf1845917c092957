#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool is_cycle_of_single_changes(const vector<int>& codes) {
    for (size_t i = 0; i < codes.size(); ++i) {
        if (!has_single_bit(static_cast<unsigned>(codes[i] ^ codes[(i + 1) % codes.size()]))) {
            return false;
        }
    }
    return true;
}

vector<int> counting(int n) {
    vector<int> numbers(1 << n);
    iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

TEST(GrayCode, ReflectsThreeBits) {
    EXPECT_EQ(reference::Solution().grayCode(3), (vector{0, 1, 3, 2, 6, 7, 5, 4}));
}

TEST(GrayCode, KeepsTheRulesForEveryWidth) {
    for (int n = 1; n <= 16; ++n) {
        vector<int> codes = reference::Solution().grayCode(n);
        EXPECT_EQ(codes.front(), 0) << n;
        EXPECT_TRUE(is_cycle_of_single_changes(codes)) << n;
        ranges::sort(codes);
        EXPECT_EQ(codes, counting(n)) << n;
    }
}

TEST(GrayCode, IsTheFirstValidPermutation) {
    for (int n = 1; n <= 3; ++n) {
        vector<int> codes = counting(n);
        while (!is_cycle_of_single_changes(codes)) {
            ASSERT_TRUE(ranges::next_permutation(codes).found);
        }
        EXPECT_EQ(reference::Solution().grayCode(n), codes) << n;
    }
}

}  // namespace
