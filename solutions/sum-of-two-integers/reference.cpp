// Idea: exclusive or adds without carries, and a shifted and gives them; repeat until none is left.
// Time O(w) for integers of w bits, space O(1).
class Solution {
public:
    int getSum(int a, int b) {
        unsigned sum = a;
        unsigned carries = b;
        while (carries != 0) {
            const unsigned both = sum & carries;
            sum ^= carries;
            carries = both << 1;
        }
        return static_cast<int>(sum);
    }
};
