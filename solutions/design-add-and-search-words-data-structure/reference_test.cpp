#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(DesignAddAndSearchWordsDataStructure, MatchesWholeWords) {
    reference::WordDictionary dictionary;
    EXPECT_FALSE(dictionary.search("."));
    dictionary.addWord("tile");
    dictionary.addWord("tame");
    EXPECT_TRUE(dictionary.search("t.l."));
    EXPECT_TRUE(dictionary.search("t.me"));
    EXPECT_FALSE(dictionary.search("ti."));
    EXPECT_FALSE(dictionary.search("tile."));
    EXPECT_FALSE(dictionary.search("tale"));
}

TEST(DesignAddAndSearchWordsDataStructure, AgreesWithScanningTheWords) {
    mt19937 random(211);
    const auto text_of = [&](string_view letters) {
        string text(1 + (random() % 4), ' ');
        ranges::generate(text, [&] { return letters[random() % letters.size()]; });
        return text;
    };
    for (int round = 0; round < 100; ++round) {
        reference::WordDictionary trie;
        brute::WordDictionary scanned;
        for (int step = 0; step < 40; ++step) {
            const string pattern = text_of("abz.");
            ASSERT_EQ(trie.search(pattern), scanned.search(pattern)) << pattern;
            if (random() % 3 == 0) {
                const string word = text_of("abz");
                trie.addWord(word);
                scanned.addWord(word);
            }
        }
    }
}

}  // namespace
