#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

template <class Coder>
vector<string> after_round_trip(vector<string> strs) {
    return Coder().decode(Coder().encode(strs));
}

TEST(EncodeAndDecodeStrings, WritesEachLengthFirst) {
    vector<string> strs{"ab", "", "1#"};
    EXPECT_EQ(reference::Codec().encode(strs), "2#ab0#2#1#");
}

TEST(EncodeAndDecodeStrings, RestoresAwkwardLists) {
    const vector<vector<string>> lists{
        {""}, {"", "", ""}, {"2#a,b", "", "7"}, {string(200, '#'), string(3, '\0'), "\n"}};
    for (const vector<string>& strs : lists) {
        EXPECT_EQ(after_round_trip<reference::Codec>(strs), strs);
    }
}

TEST(EncodeAndDecodeStrings, AgreesWithEscapingAndWithTheOriginal) {
    const string alphabet{'0', '1', '#', ';', '\\', '\0', 'a'};
    mt19937 random(271);
    for (int round = 0; round < 500; ++round) {
        vector<string> strs(1 + (random() % 5));
        for (string& text : strs) {
            text.resize(random() % 13);
            ranges::generate(text, [&] { return alphabet[random() % alphabet.size()]; });
        }
        ASSERT_EQ(after_round_trip<reference::Codec>(strs), strs);
        ASSERT_EQ(after_round_trip<brute::Codec>(strs), strs);
    }
}

}  // namespace
