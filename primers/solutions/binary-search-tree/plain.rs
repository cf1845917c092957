// Idea: walk down one path, and remember the last node that was within the limit.
// Time O(h) for height h, space O(1).
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn highest_price(root: Option<Rc<RefCell<TreeNode>>>, limit: i32) -> i32 {
        let mut best = -1;
        let mut link = root;
        while let Some(node) = link {
            let node = node.borrow();
            // Which side can be ruled out?
            if node.val <= limit {
                best = node.val; // What must be remembered?
                link = node.right.clone(); // This copies a pointer, and not the subtree.
            } else {
                link = node.left.clone();
            }
        }
        best
    }
}
