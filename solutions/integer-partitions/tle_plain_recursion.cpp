// Mistake: no result is remembered, so the recursion makes at least one call for each partition.
class Solution {
public:
    long long countPartitions(int n) { return count(n, n); }

private:
    static long long count(int total, int largest) {
        if (total == 0) {
            return 1;
        }
        if (total < 0 || largest == 0) {
            return 0;
        }
        return count(total, largest - 1) + count(total - largest, largest);
    }
};
