// Mistake: every query sorts a copy of all the numbers.
class MedianFinder {
public:
    void addNum(int num) { numbers.push_back(num); }

    double findMedian() {
        vector<int> sorted = numbers;
        ranges::sort(sorted);
        return (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2.0;
    }

private:
    vector<int> numbers;
};
