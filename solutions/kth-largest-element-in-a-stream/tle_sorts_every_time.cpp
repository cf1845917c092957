// Mistake: every call sorts a copy of all the numbers.
class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : k(k), numbers(nums) {}

    int add(int val) {
        numbers.push_back(val);
        vector<int> sorted = numbers;
        ranges::sort(sorted, greater{});
        return sorted[k - 1];
    }

private:
    int k;
    vector<int> numbers;
};
