// Mistake: the loop runs only while the carry is positive, so a negative one is dropped.
class Solution {
public:
    int getSum(int a, int b) {
        while (b > 0) {
            const int both = a & b;
            a ^= b;
            b = both << 1;
        }
        return a;
    }
};
