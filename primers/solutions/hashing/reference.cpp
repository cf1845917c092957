// Idea: map each value to its latest index, so that one look-up replaces a search backwards.
// Time O(n) on average, space O(n).
class Solution {
public:
    vector<int> stepsBack(vector<int>& nums) {
        unordered_map<int, int> seen;
        vector<int> answers;
        for (int i = 0; i < ssize(nums); ++i) {
            const int key = nums[i];   // What makes two items the same?
            if (seen.contains(key)) {  // Look up the past first.
                answers.push_back(i - seen[key]);
            } else {
                answers.push_back(0);
            }
            seen[key] = i;  // What will a later item need to know?
        }
        return answers;
    }
};
