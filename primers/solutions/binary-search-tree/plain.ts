// Idea: walk down one path, and remember the last node that was within the limit.
// Time O(h) for height h, space O(1).
function highestPrice(root: TreeNode | null, limit: number): number {
    let best = -1;
    let node = root;
    while (node !== null) {
        // Which side can be ruled out?
        if (node.val <= limit) {
            best = node.val; // What must be remembered?
            node = node.right;
        } else {
            node = node.left;
        }
    }
    return best;
}
