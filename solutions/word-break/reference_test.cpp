#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool splits(const string& s, vector<string> words) {
    return reference::Solution().wordBreak(s, words);
}

bool some_cut_works(const string& s, const set<string>& words) {
    for (size_t length = 1; length <= s.size(); ++length) {
        if (words.contains(s.substr(0, length)) && some_cut_works(s.substr(length), words)) {
            return true;
        }
    }
    return s.empty();
}

TEST(WordBreak, GivesTheKnownValues) {
    EXPECT_TRUE(splits("seashore", {"seas", "sea", "shore", "ore"}));
    EXPECT_TRUE(splits("byebyenow", {"now", "bye", "then"}));
    EXPECT_FALSE(splits("notable", {"not", "table"}));
}

TEST(WordBreak, AgreesWithTryingEveryCut) {
    mt19937 random(139);
    const auto text = [&](int longest) {
        string letters(1 + (random() % longest), ' ');
        ranges::generate(letters, [&] { return "ab"[random() % 2]; });
        return letters;
    };
    for (int round = 0; round < 300; ++round) {
        const set<string> words{text(2), text(3), text(3), text(4)};
        const string s = text(10);
        ASSERT_EQ(splits(s, {words.begin(), words.end()}), some_cut_works(s, words)) << s;
    }
}

}  // namespace
