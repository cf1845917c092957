// Idea: keep a range that holds the first candidate that is enough, and halve it until one is left.
// Time O(log cans), space O(1).
class Solution {
public:
    int fewestRows(int cans) {
        const auto is_enough = [&](long long rows) {  // The test: no, ..., no, yes, ..., yes.
            return rows * (rows + 1) / 2 >= cans;
        };

        int low = 1;  // The range: it must hold the answer.
        int high = cans;
        while (low < high) {
            const int middle = low + (high - low) / 2;
            if (is_enough(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
