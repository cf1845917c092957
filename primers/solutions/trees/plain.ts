// Idea: pass the tolls paid so far down, and the number of cheap leaves up.
// Time O(n), space O(h) for height h.
function cheapLeaves(root: TreeNode | null, budget: number): number {
    function visit(node: TreeNode | null, spent: number): number {
        // What is the answer for an empty tree?
        if (node === null) {
            return 0;
        }
        spent += node.val; // What goes down?
        const left = visit(node.left, spent);
        const right = visit(node.right, spent);
        const isLeaf = node.left === null && node.right === null;
        const own = isLeaf && spent <= budget ? 1 : 0;
        return left + right + own; // What comes up?
    }

    return visit(root, 0);
}
