// Idea: the Z-function. Join the pattern and the text, and find for each index how far the letters
// from there agree with the pattern. Inside the last stretch that agreed, copy what is known.
// Time O(n + m) for a text of n letters and a pattern of m, space O(n + m).
class Solution {
public:
    vector<int> findAll(string text, string pattern) {
        const int m = ssize(pattern);
        const string joined = pattern + "#" + text + "$";
        vector<int> agreed(joined.size());
        vector<int> starts;
        int left = 0;
        int right = 0;
        for (int i = 1; i < ssize(joined); ++i) {
            int length = i < right ? min(agreed[i - left], right - i) : 0;
            while (joined[length] == joined[i + length]) {
                ++length;
            }
            agreed[i] = length;
            if (i + length > right) {
                left = i;
                right = i + length;
            }
            if (length == m) {
                starts.push_back(i - m - 1);
            }
        }
        return starts;
    }
};
