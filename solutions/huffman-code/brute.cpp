// Idea: try every number of leaves on each level of the tree, with the more common symbols on the
// higher levels. Then give out words of the best lengths, shortest first.
// Time O(n 2^n), space O(n) besides the answer.
class Solution {
public:
    vector<string> huffmanCode(vector<int>& counts) {
        vector<int> order(counts.size());
        iota(order.begin(), order.end(), 0);
        stable_sort(order.begin(), order.end(),
                    [&](int a, int b) { return counts[a] > counts[b]; });
        falling = counts;
        sort(falling.begin(), falling.end(), greater<>());
        least = LLONG_MAX;
        search(1, 2, 0);

        vector<string> words(counts.size());
        deque<string> unused{"0", "1"};
        for (size_t rank = 0; rank < order.size(); ++rank) {
            while (unused.front().size() < best[rank]) {
                unused.push_back(unused.front() + '0');
                unused.push_back(unused.front() + '1');
                unused.pop_front();
            }
            words[order[rank]] = unused.front();
            unused.pop_front();
        }
        return words;
    }

private:
    vector<int> falling;
    vector<size_t> lengths;
    vector<size_t> best;
    long long least = LLONG_MAX;

    // The level `depth` has `open` nodes left. One more is a leaf, or else they all branch.
    void search(size_t depth, size_t open, long long total) {
        const size_t waiting = falling.size() - lengths.size();
        if (waiting == 0 && total < least) {
            least = total;
            best = lengths;
        }
        if (open == 0 || open > waiting) {
            return;
        }
        const long long count = falling[lengths.size()];
        lengths.push_back(depth);
        search(depth, open - 1, total + (count * depth));
        lengths.pop_back();
        search(depth + 1, 2 * open, total);
    }
};
