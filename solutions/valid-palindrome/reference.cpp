// Idea: close in from both ends, stepping over whatever is neither a letter nor a digit.
// Time O(n), space O(1).
class Solution {
public:
    bool isPalindrome(string s) {
        int left = 0;
        int right = ssize(s) - 1;
        while (left < right) {
            if (!isalnum(s[left])) {
                ++left;
            } else if (!isalnum(s[right])) {
                --right;
            } else if (tolower(s[left]) == tolower(s[right])) {
                ++left;
                --right;
            } else {
                return false;
            }
        }
        return true;
    }
};
