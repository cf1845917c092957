// Idea: move the last digit of x to the end of the result, and test for overflow before each move.
// Time O(log |x|), space O(1).
class Solution {
public:
    int reverse(int x) {
        constexpr int LIMIT = INT_MAX / 10;
        int result = 0;
        while (x != 0) {
            // At LIMIT itself, the digit to come is the first one of x. It is 1 or 2, and fits.
            if (result > LIMIT || result < -LIMIT) {
                return 0;
            }
            const int rest = x / 10;
            const int digit = x % 10;
            result = (result * 10) + digit;
            x = rest;
        }
        return result;
    }
};
