#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace each_word {
#include "tle_each_word_alone.cpp"
}

using Strings = vector<string>;

template <class Solver>
Strings found(const Strings& lines, Strings words) {
    vector<vector<char>> board;
    for (const string& line : lines) {
        board.emplace_back(line.begin(), line.end());
    }
    Strings result = Solver().findWords(board, words);
    ranges::sort(result);
    return result;
}

TEST(WordSearchII, FindsTheKnownWords) {
    EXPECT_EQ(found<reference::Solution>({"sto", "ran", "kpe"},
                                         {"stone", "star", "stark", "rate", "pane", "tot"}),
              (Strings{"pane", "star", "stark", "stone"}));
    EXPECT_EQ(found<reference::Solution>({"on", "no"}, {"on", "noon"}), Strings{"on"});
}

TEST(WordSearchII, AgreesWithSearchingForEachWord) {
    mt19937 random(212);
    const auto text_of = [&](size_t length) {
        string text(length, ' ');
        ranges::generate(text, [&] { return "abz"[random() % 3]; });
        return text;
    };
    for (int round = 0; round < 200; ++round) {
        Strings lines(1 + (random() % 4));
        ranges::generate(lines, [&] { return text_of(1 + (round % 4)); });
        set<string> different;
        while (different.size() < 15) {
            different.insert(text_of(1 + (random() % 6)));
        }
        const Strings words(different.begin(), different.end());
        ASSERT_EQ(found<reference::Solution>(lines, words), found<each_word::Solution>(lines, words))
            << testing::PrintToString(lines);
    }
}

}  // namespace
