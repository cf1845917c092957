// Idea: start a plank at the leftmost open hole, so that it reaches as far right as it can.
// Time O(n log n), space O(1) besides the sort.
function fewestPlanks(holes: number[], width: number): number {
    holes.sort((a, b) => a - b); // Order: which item is decided first?
    let planks = 0;
    let coveredTo = -1; // State: what do the earlier choices leave behind?
    for (const hole of holes) {
        // Test: does this item call for a choice?
        if (hole > coveredTo) {
            planks++; // Choose, and never undo it.
            coveredTo = hole + width - 1;
        }
    }
    return planks;
}
