// Idea: a prefix ends with a code of one digit or of two, so add up the two shorter prefixes.
// Time O(n), space O(1).
class Solution {
public:
    int numDecodings(const string& s) {
        int ways_before = 0;
        int ways = 1;
        char previous = '0';
        for (const char digit : s) {
            int next_ways = digit == '0' ? 0 : ways;
            if (previous == '1' || (previous == '2' && digit <= '6')) {
                next_ways += ways_before;
            }
            ways_before = ways;
            ways = next_ways;
            previous = digit;
        }
        return ways;
    }
};
