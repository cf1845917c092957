// Idea: in a sorted set, the words with a prefix come first among those not less than the prefix.
// Time O(L log n) a call for L letters and n words, space O(1) for each letter inserted.
class Trie {
public:
    void insert(string word) { words.insert(std::move(word)); }

    bool search(string word) { return words.contains(word); }

    bool startsWith(string prefix) {
        const auto first = words.lower_bound(prefix);
        return first != words.end() && first->starts_with(prefix);
    }

private:
    set<string> words;
};
