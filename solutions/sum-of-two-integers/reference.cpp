// Idea: ^ adds without the carries, and & finds them. Add those in turn, until none is left.
// Time O(w) for integers of w bits, space O(1).
class Solution {
public:
    int getSum(int a, int b) {
        unsigned total = a;
        unsigned carries = b;
        while (carries != 0) {
            const unsigned both = total & carries;
            total ^= carries;
            carries = both << 1;
        }
        return static_cast<int>(total);
    }
};
