// Idea: keep only the k largest numbers, in a min-heap, whose top is then the k-th largest.
// Time O(log k) for each number, space O(k).
class KthLargest {
public:
    KthLargest(int k, vector<int>& nums) : k(k) {
        for (const int num : nums) {
            add(num);
        }
    }

    int add(int val) {
        largest.push(val);
        if (ssize(largest) > k) {
            largest.pop();
        }
        return largest.top();
    }

private:
    int k;
    priority_queue<int, vector<int>, greater<>> largest;
};
