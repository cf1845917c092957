#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}
namespace brute {
#include "brute.cpp"
}

TEST(ImplementTriePrefixTree, TellsWordsFromPrefixes) {
    reference::Trie trie;
    EXPECT_FALSE(trie.startsWith("s"));
    trie.insert("seat");
    EXPECT_FALSE(trie.search("sea"));
    EXPECT_TRUE(trie.startsWith("sea"));
    EXPECT_TRUE(trie.startsWith("seat"));
    EXPECT_FALSE(trie.startsWith("seats"));
    trie.insert("sea");
    EXPECT_TRUE(trie.search("sea"));
    EXPECT_TRUE(trie.search("seat"));
}

TEST(ImplementTriePrefixTree, AgreesWithASortedSet) {
    mt19937 random(208);
    for (int round = 0; round < 100; ++round) {
        reference::Trie trie;
        brute::Trie sorted;
        for (int step = 0; step < 50; ++step) {
            string word(1 + (random() % 4), ' ');
            ranges::generate(word, [&] { return "abz"[random() % 3]; });
            ASSERT_EQ(trie.search(word), sorted.search(word)) << word;
            ASSERT_EQ(trie.startsWith(word), sorted.startsWith(word)) << word;
            if (random() % 3 == 0) {
                trie.insert(word);
                sorted.insert(word);
            }
        }
    }
}

}  // namespace
