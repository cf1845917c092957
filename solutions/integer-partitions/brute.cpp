// Idea: visit every partition, choosing its parts from the smallest to the largest.
// Time O(p(n)) for the answer p(n), space O(n).
class Solution {
public:
    long long countPartitions(int n) { return visit(n, 1); }

private:
    static long long visit(int left, int smallest) {
        // One partition takes all that is left as its last part.
        long long found = 1;
        for (int part = smallest; 2 * part <= left; ++part) {
            found += visit(left - part, part);
        }
        return found;
    }
};
