// Idea: insert each number at its place in one sorted array.
// Time O(n) to add and O(1) to ask, space O(n).
class MedianFinder {
public:
    void addNum(int num) { sorted.insert(ranges::upper_bound(sorted, num), num); }

    double findMedian() {
        return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2.0;
    }

private:
    vector<int> sorted;
};
