// Mistake: it multiplies everything before it divides, and the product overflows even 64 bits.
class Solution {
public:
    int uniquePaths(int m, int n) {
        unsigned long long above = 1, below = 1;
        for (int i = 1; i < min(m, n); ++i) {
            above *= m + n - 1 - i;
            below *= i;
        }
        return above / below;
    }
};
