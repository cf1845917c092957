#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

vector<int> sum_of(const vector<int>& first, const vector<int>& second) {
    deque<ListNode> nodes;
    ListNode* l1 = list_of(nodes, first);
    ListNode* l2 = list_of(nodes, second);
    const ListNode* sum = reference::Solution().addTwoNumbers(l1, l2);
    vector<int> digits = values_of(sum);
    while (sum != nullptr) {
        delete exchange(sum, sum->next);
    }
    return digits;
}

vector<int> digits_of(unsigned long long number) {
    vector<int> digits;
    for (const char digit : to_string(number)) {
        digits.insert(digits.begin(), digit - '0');
    }
    return digits;
}

TEST(AddTwoNumbers, GivesTheKnownValues) {
    EXPECT_EQ(sum_of({8, 1, 5}, {4, 3, 2}), (vector{2, 5, 7}));
    EXPECT_EQ(sum_of({5, 7}, {5, 3, 1, 6}), (vector{0, 1, 2, 6}));
    EXPECT_EQ(sum_of({0}, {0}), (vector{0}));
}

TEST(AddTwoNumbers, CarriesThroughAHundredNines) {
    vector<int> power_of_ten(100, 0);
    power_of_ten.push_back(1);
    EXPECT_EQ(sum_of({1}, vector<int>(100, 9)), power_of_ten);
}

TEST(AddTwoNumbers, AgreesWithBuiltInAddition) {
    mt19937_64 random(2);
    const auto any_size = [&] {
        const auto shift = 1 + (random() % 63);
        return random() >> shift;
    };
    for (int round = 0; round < 500; ++round) {
        const auto first = any_size();
        const auto second = any_size();
        ASSERT_EQ(sum_of(digits_of(first), digits_of(second)), digits_of(first + second));
    }
}

}  // namespace
