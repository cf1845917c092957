// Idea: square the base and halve the exponent. An odd exponent first gives the result one factor.
// Time O(log |n|), space O(1).
class Solution {
public:
    double myPow(double x, int n) {
        // An int cannot hold the negation of -2^31.
        long long exponent = n;
        if (exponent < 0) {
            x = 1 / x;
            exponent = -exponent;
        }
        double result = 1;
        while (exponent > 0) {
            if (exponent % 2 == 1) {
                result *= x;
            }
            x *= x;
            exponent /= 2;
        }
        return result;
    }
};
