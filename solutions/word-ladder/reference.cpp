// Idea: breadth-first search, in which neighbours are found through shared patterns such as "p*t".
// Time O(n L^2) for n words of L letters, space O(n L^2).
class Solution {
public:
    int ladderLength(const string& beginWord, const string& endWord, vector<string>& wordList) {
        unordered_map<string, vector<string>> words_of;
        for (const string& entry : wordList) {
            for (const string& pattern : patterns(entry)) {
                words_of[pattern].push_back(entry);
            }
        }
        unordered_map<string, int> length = {{beginWord, 1}};
        queue<string> waiting;
        waiting.push(beginWord);
        while (!waiting.empty()) {
            const string word = waiting.front();
            waiting.pop();
            if (word == endWord) {
                return length[word];
            }
            for (const string& pattern : patterns(word)) {
                for (const string& next : words_of[pattern]) {
                    if (!length.contains(next)) {
                        length[next] = length[word] + 1;
                        waiting.push(next);
                    }
                }
                words_of.erase(pattern);
            }
        }
        return 0;
    }

private:
    static vector<string> patterns(const string& word) {
        vector<string> result(word.size(), word);
        for (int i = 0; i < ssize(word); ++i) {
            result[i][i] = '*';
        }
        return result;
    }
};
