#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

#include "nodes.hpp"

namespace {

namespace reference {
#include "reference.cpp"
}

bool is_palindrome(const vector<int>& values) {
    deque<ListNode> nodes;
    ListNode* head = list_of(nodes, values);
    const bool answer = reference::Solution().isPalindrome(head);
    EXPECT_EQ(values_of(head), values) << "the list was not put back";
    return answer;
}

TEST(PalindromeLinkedList, GivesTheKnownAnswers) {
    EXPECT_TRUE(is_palindrome({0}));
    EXPECT_TRUE(is_palindrome({7, 0, 4, 0, 7}));
    EXPECT_TRUE(is_palindrome({6, 2, 2, 6}));
    EXPECT_FALSE(is_palindrome({3, 8, 5, 3}));
    EXPECT_FALSE(is_palindrome({4, 4, 7, 7}));
}

TEST(PalindromeLinkedList, AgreesWithAReversedArray) {
    mt19937 random(234);
    for (int round = 0; round < 600; ++round) {
        vector<int> values(1 + (round % 10));
        ranges::generate(values, [&] { return uniform_int_distribution(0, 1)(random); });
        const vector<int> backwards(values.rbegin(), values.rend());
        ASSERT_EQ(is_palindrome(values), values == backwards) << testing::PrintToString(values);
    }
}

}  // namespace
