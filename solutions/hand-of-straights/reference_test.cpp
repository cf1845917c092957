#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool splits(vector<int> hand, int size) {
    return reference::Solution().isNStraightHand(hand, size);
}

// Tries every straight that holds the hand's first card.
bool splits_by_search(const vector<int>& hand, int size) {
    if (hand.empty()) {
        return true;
    }
    for (int first = hand.front() - size + 1; first <= hand.front(); ++first) {
        vector<int> rest = hand;
        for (int card = first; card < first + size; ++card) {
            if (const auto found = ranges::find(rest, card); found != rest.end()) {
                rest.erase(found);
            }
        }
        if (ssize(rest) == ssize(hand) - size && splits_by_search(rest, size)) {
            return true;
        }
    }
    return false;
}

TEST(HandOfStraights, GivesTheKnownValues) {
    EXPECT_TRUE(splits({12, 10, 13, 11, 12, 11}, 3));
    EXPECT_TRUE(splits({1'000'000'000, 999'999'999}, 2));
    EXPECT_TRUE(splits({4, 4, 0}, 1));
    EXPECT_FALSE(splits({7, 0, 9, 1}, 2));
    EXPECT_FALSE(splits({21, 22, 20}, 2));
}

TEST(HandOfStraights, AgreesWithASearchOfAllGroups) {
    mt19937 random(846);
    for (int round = 0; round < 500; ++round) {
        const int size = 1 + (random() % 4);
        vector<int> hand(size * (1 + (random() % 4)));
        for (auto group = hand.begin(); group != hand.end(); group += size) {
            iota(group, group + size, static_cast<int>(random() % 5));
        }
        ranges::shuffle(hand, random);
        if (round % 2 == 0) {
            hand.back() = random() % 8;
        }
        ASSERT_EQ(splits(hand, size), splits_by_search(hand, size));
    }
}

}  // namespace
