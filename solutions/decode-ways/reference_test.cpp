#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int decodings(const string& s) { return reference::Solution().numDecodings(s); }

int every_message(const string& s) {
    int count = s.empty() ? 1 : 0;
    for (int letter = 1; letter <= 26; ++letter) {
        if (const string code = to_string(letter); s.starts_with(code)) { count += every_message(s.substr(code.size())); }
    }
    return count;
}

TEST(DecodeWays, GivesTheKnownValues) {
EXPECT_EQ(decodings("2518"), 4);
EXPECT_EQ(decodings("1207"), 1);
EXPECT_EQ(decodings("403"), 0);
EXPECT_EQ(decodings(string(45, '2')), 1'836'311'903);
}

TEST(DecodeWays, AgreesWithSpellingEveryMessage) {
mt19937 random(91);
for (int round = 0; round < 300; ++round) {
    string s(1 + (random() % 9), ' ');
    ranges::generate(s, [&] { return "01122367"[random() % 8]; });
    ASSERT_EQ(decodings(s), every_message(s)) << s;
}
}

}  // namespace
