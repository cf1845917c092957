// Idea: the steps always end in a cycle, and a slow and a fast pointer meet on it. See if it is 1.
// Time O(log n), space O(1).
class Solution {
public:
    bool isHappy(int n) {
        int slow = n;
        int fast = step(n);
        while (slow != fast) {
            slow = step(slow);
            fast = step(step(fast));
        }
        return slow == 1;
    }

private:
    static int step(int n) {
        int total = 0;
        while (n > 0) {
            const int digit = n % 10;
            total += digit * digit;
            n /= 10;
        }
        return total;
    }
};
