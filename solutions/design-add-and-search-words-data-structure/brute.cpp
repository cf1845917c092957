// Idea: compare the pattern with every word.
// Time O(L) to add and O(n L) to search, for n words of at most L letters; space O(n L).
class WordDictionary {
public:
    void addWord(string word) { words.push_back(std::move(word)); }

    bool search(string word) {
        const auto fits = [](char wanted, char letter) {
            return wanted == '.' || wanted == letter;
        };
        return ranges::any_of(
            words, [&](const string& added) { return ranges::equal(word, added, fits); });
    }

private:
    vector<string> words;
};
