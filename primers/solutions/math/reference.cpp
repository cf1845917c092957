// Idea: count each bell's minutes by a division, and subtract those in which both ring.
// Time O(log min(a, b)), space O(1).
class Solution {
public:
    int ringingMinutes(int n, int a, int b) {
        // How large can a value get? This one may need 64 bits.
        const long long together = static_cast<long long>(a / commonDivisor(a, b)) * b;
        // What is easy to count, and what has then been counted twice?
        return (n / a) + (n / b) - static_cast<int>(n / together);
    }

private:
    static int commonDivisor(int x, int y) {
        while (y != 0) {
            const int remainder = x % y;
            x = y;
            y = remainder;
        }
        return x;
    }
};
