// Idea: cut off each prefix that is a palindrome, and partition the rest in the same way.
// Time O(n 2^n), space O(n) besides the answer.
class Solution {
public:
    vector<vector<string>> partition(string s) {
        vector<vector<string>> found;
        vector<string> pieces;

        function<void(int)> cut = [&](int start) {
            if (start == ssize(s)) {
                found.push_back(pieces);
                return;
            }
            for (int end = start + 1; end <= ssize(s); ++end) {
                const string piece = s.substr(start, end - start);
                if (equal(piece.begin(), piece.end(), piece.rbegin())) {
                    pieces.push_back(piece);
                    cut(end);
                    pieces.pop_back();
                }
            }
        };
        cut(0);
        return found;
    }
};
