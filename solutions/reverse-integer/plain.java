// Idea: move the last digit of x to the end of the result, and test for overflow before each move.
// Time O(log |x|), space O(1).
class Solution {
    private static final int LIMIT = Integer.MAX_VALUE / 10;

    public int reverse(int x) {
        int result = 0;
        while (x != 0) {
            // At LIMIT itself, the digit to come is the first one of x. It is 1 or 2, and fits.
            if (result > LIMIT || result < -LIMIT) {
                return 0;
            }
            int rest = x / 10;
            int digit = x % 10;
            result = result * 10 + digit;
            x = rest;
        }
        return result;
    }
}
