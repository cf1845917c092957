// Idea: keep the values already passed in a hash set; a value that is there already is a repeat.
// Time O(n), space O(n).
class Solution {
public:
    bool containsDuplicate(vector<int>& nums) {
        unordered_set<int> seen;
        for (const int value : nums) {
            if (seen.contains(value)) {
                return true;
            }
            seen.insert(value);
        }
        return false;
    }
};
