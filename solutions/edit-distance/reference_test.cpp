#include <gtest/gtest.h>
#include <tromino/leetcode.hpp>

namespace {

namespace reference {
#include "reference.cpp"
}

int fewest_edits(const string& word1, const string& word2) {
    return reference::Solution().minDistance(word1, word2);
}

vector<string> one_edit_away(const string& word) {
    vector<string> words;
    for (size_t at = 0; at <= word.size(); ++at) {
        words.push_back(string(word).erase(at, 1));
        for (const char letter : {'a', 'b', 'c'}) {
            words.push_back(string(word).insert(at, 1, letter));
            words.push_back(string(word).replace(at, 1, 1, letter));
        }
    }
    return words;
}

// A breadth-first search that makes the edits themselves, on words of up to five letters.
map<string, int> distances_from(const string& start) {
    map<string, int> edits{{start, 0}};
    for (queue<string> waiting({start}); !waiting.empty(); waiting.pop()) {
        for (const string& word : one_edit_away(waiting.front())) {
            if (word.size() <= 5 && edits.emplace(word, edits.at(waiting.front()) + 1).second) {
                waiting.push(word);
            }
        }
    }
    return edits;
}

TEST(EditDistance, GivesTheKnownValues) {
    EXPECT_EQ(fewest_edits("plane", "lines"), 3);
    EXPECT_EQ(fewest_edits("form", "from"), 2);
    EXPECT_EQ(fewest_edits("", "moon"), 4);
    EXPECT_EQ(fewest_edits("", ""), 0);
}

TEST(EditDistance, AgreesWithMakingTheEdits) {
    mt19937 random(72);
    for (int length = 0; length <= 5; ++length) {
        string start(length, ' ');
        ranges::generate(start, [&] { return "abc"[random() % 3]; });
        for (const auto& [word, edits] : distances_from(start)) {
            ASSERT_EQ(fewest_edits(start, word), edits) << start << ' ' << word;
        }
    }
}

}  // namespace
