// Idea: at every start, compare the pattern with the text letter by letter.
// Time O(n m) for a text of n letters and a pattern of m, space O(1) besides the answer.
class Solution {
public:
    vector<int> findAll(string text, string pattern) {
        vector<int> starts;
        for (int start = 0; start + ssize(pattern) <= ssize(text); ++start) {
            int length = 0;
            while (length < ssize(pattern) && text[start + length] == pattern[length]) {
                ++length;
            }
            if (length == ssize(pattern)) {
                starts.push_back(start);
            }
        }
        return starts;
    }
};
