#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

string order_of(vector<string> words) { return reference::Solution().alienOrder(words); }

// Every order of the words' letters under which they are sorted.
set<string> fitting_orders(const vector<string>& words) {
    set<char> letters;
    for (const string& word : words) {
        letters.insert(word.begin(), word.end());
    }
    string order(letters.begin(), letters.end());
    const auto precedes = [&](const string& first, const string& second) {
        return ranges::lexicographical_compare(
            first, second, [&](char a, char b) { return order.find(a) < order.find(b); });
    };
    set<string> orders;
    do {
        if (ranges::is_sorted(words, precedes)) {
            orders.insert(order);
        }
    } while (ranges::next_permutation(order).found);
    return orders;
}

TEST(AlienDictionary, GivesTheKnownOrders) {
    EXPECT_EQ(order_of({"c", "ca", "cb", "a"}), "cab");
    EXPECT_EQ(order_of({"q", "q"}), "q");
    EXPECT_EQ(order_of({"moon", "moo"}), "");
    EXPECT_EQ(order_of({"on", "oo", "no"}), "");
}

TEST(AlienDictionary, AgreesWithTryingEveryAlphabet) {
    mt19937 random(269);
    for (int round = 0; round < 400; ++round) {
        vector<string> words(1 + (random() % 5));
        for (string& word : words) {
            word.resize(1 + (random() % 3));
            ranges::generate(word, [&] { return "abcz"[random() % 4]; });
        }
        const set<string> orders = fitting_orders(words);
        const string order = order_of(words);
        ASSERT_TRUE(orders.empty() ? order.empty() : orders.contains(order)) << "round " << round;
    }
}

}  // namespace
