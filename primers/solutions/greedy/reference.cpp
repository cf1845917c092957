// Idea: start a plank at the leftmost open hole, so that it reaches as far right as it can.
// Time O(n log n), space O(1) besides the sort.
class Solution {
public:
    int fewestPlanks(vector<int>& holes, int width) {
        ranges::sort(holes);  // Order: which item is decided first?
        int planks = 0;
        int covered_to = -1;  // State: what do the earlier choices leave behind?
        for (const int hole : holes) {
            if (hole > covered_to) {  // Test: does this item call for a choice?
                ++planks;             // Choose, and never undo it.
                covered_to = hole + width - 1;
            }
        }
        return planks;
    }
};
