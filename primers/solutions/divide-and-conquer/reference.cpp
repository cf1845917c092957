// Idea: the longest climb is in the left half, in the right half, or across the cut.
// Time O(n log n), space O(log n).
class Solution {
public:
    int longestClimb(vector<int>& heights) { return solve(heights, 0, ssize(heights)); }

private:
    static int solve(const vector<int>& heights, int start, int end) {
        if (end - start == 1) {  // What is small enough to answer at once?
            return 1;
        }
        const int middle = (start + end) / 2;            // Divide.
        const int left = solve(heights, start, middle);  // Conquer.
        const int right = solve(heights, middle, end);
        const int across = crossing(heights, start, middle, end);  // Combine.
        return max({left, right, across});
    }

    // What can neither half see? This part changes most from problem to problem.
    static int crossing(const vector<int>& heights, int start, int middle, int end) {
        int first = middle - 1;
        int last = middle;
        if (heights[first] >= heights[last]) {
            return 0;
        }
        while (first > start && heights[first - 1] < heights[first]) {
            --first;
        }
        while (last + 1 < end && heights[last] < heights[last + 1]) {
            ++last;
        }
        return last - first + 1;
    }
};
