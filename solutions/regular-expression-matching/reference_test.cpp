#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

bool matches(const string& s, const string& p) { return reference::Solution().isMatch(s, p); }

bool some_counts_work(string_view s, string_view p) {
    if (p.empty()) {
        return s.empty();
    }
    const bool starred = p.size() > 1 && p[1] == '*';
    const size_t run = p[0] == '.' ? s.size() : min(s.find_first_not_of(p[0]), s.size());
    for (size_t copies = 0; copies <= run; ++copies) {
        if ((starred || copies == 1) &&
            some_counts_work(s.substr(copies), p.substr(starred ? 2 : 1))) {
            return true;
        }
    }
    return false;
}

TEST(RegularExpressionMatching, GivesTheKnownValues) {
    EXPECT_TRUE(matches("seed", "se*x*."));
    EXPECT_FALSE(matches("seeds", "se*d"));
    EXPECT_TRUE(matches("planet", "p.*t"));
    EXPECT_TRUE(matches("good", "x*go*od"));
}

TEST(RegularExpressionMatching, AgreesWithTryingEveryCount) {
    mt19937 random(10);
    const array items{"a", "b", ".", "a*", "b*", ".*"};
    for (int round = 0; round < 1000; ++round) {
        string s(1 + (random() % 6), ' ');
        ranges::generate(s, [&] { return "ab"[random() % 2]; });
        string p;
        for (int i = 0; i <= round % 6; ++i) {
            p += items[random() % items.size()];
        }
        ASSERT_EQ(matches(s, p), some_counts_work(s, p)) << s << ' ' << p;
    }
}

}  // namespace
