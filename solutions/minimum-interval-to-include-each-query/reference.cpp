// Idea: take the queries in rising order, with the started intervals in a min-heap by size.
// Time O(n log n + q log q) for n intervals and q queries, space O(n + q).
class Solution {
public:
    vector<int> minInterval(vector<vector<int>>& intervals, vector<int>& queries) {
        ranges::sort(intervals, {}, [](const vector<int>& interval) { return interval[0]; });
        vector<int> order(queries.size());
        iota(order.begin(), order.end(), 0);
        ranges::sort(order, {}, [&](int index) { return queries[index]; });

        vector<int> answers(queries.size());
        // Each entry is an interval's size and its right end.
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        int started = 0;
        for (const int index : order) {
            const int query = queries[index];
            while (started < ssize(intervals) && intervals[started][0] <= query) {
                const int left = intervals[started][0];
                const int right = intervals[started][1];
                heap.emplace(right - left + 1, right);
                ++started;
            }
            while (!heap.empty() && heap.top().second < query) {
                heap.pop();
            }
            answers[index] = heap.empty() ? -1 : heap.top().first;
        }
        return answers;
    }
};
