// Idea: Huffman's algorithm. Join the two lightest trees until one is left, and read each word on
// the way from the root to its leaf. Nodes 0 to n - 1 are the leaves, and the joins come after.
// Time O(n log n + L) for words of L bits in all, space O(n + L).
class Solution {
public:
    vector<string> huffmanCode(vector<int>& counts) {
        const int n = counts.size();
        const int nodes = (2 * n) - 1;
        // A tree's weight is at most the sum of all the counts, which is at most 10^9.
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        for (int node = 0; node < n; ++node) {
            heap.emplace(counts[node], node);
        }
        vector<pair<int, int>> children(nodes);
        for (int node = n; node < nodes; ++node) {
            const auto [left_weight, left] = heap.top();
            heap.pop();
            const auto [right_weight, right] = heap.top();
            heap.pop();
            children[node] = {left, right};
            heap.emplace(left_weight + right_weight, node);
        }
        // A parent has a higher number than its children, so its word is ready before theirs.
        vector<string> words(nodes);
        for (int node = nodes - 1; node >= n; --node) {
            const auto [left, right] = children[node];
            words[left] = words[node] + '0';
            words[right] = words[node] + '1';
        }
        words.resize(n);
        return words;
    }
};
