// Idea: find each piece with two indices, and append its description to one buffer.
// Time O(n), space O(n).
class Solution {
public:
    string describeRuns(string s) {
        string result;
        int start = 0;
        while (start < ssize(s)) {
            int end = start + 1;
            while (end < ssize(s) && s[end] == s[start]) {  // How far does the piece go?
                ++end;
            }
            result += s[start] + to_string(end - start);  // What does the piece become?
            start = end;
        }
        return result;
    }
};
