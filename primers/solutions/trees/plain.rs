// Idea: pass the tolls paid so far down, and the number of cheap leaves up.
// Time O(n), space O(h) for height h.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn cheap_leaves(root: Option<Rc<RefCell<TreeNode>>>, budget: i32) -> i32 {
        visit(&root, 0, budget)
    }
}

fn visit(node: &Option<Rc<RefCell<TreeNode>>>, mut spent: i32, budget: i32) -> i32 {
    let Some(node) = node else {
        return 0; // What is the answer for an empty tree?
    };
    let node = node.borrow();
    spent += node.val; // What goes down?
    let left = visit(&node.left, spent, budget);
    let right = visit(&node.right, spent, budget);
    let is_leaf = node.left.is_none() && node.right.is_none();
    let own = if is_leaf && spent <= budget { 1 } else { 0 };
    left + right + own // What comes up?
}
