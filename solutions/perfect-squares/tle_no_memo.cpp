// Mistake: the recursion stores no results, so it solves each total again for every way to it.
class Solution {
public:
    int numSquares(int n) {
        int fewest = n;
        for (int root = 1; root * root <= n; ++root) {
            fewest = min(fewest, numSquares(n - (root * root)) + 1);
        }
        return fewest;
    }
};
