// Idea: keep the steps that still stand on a stack; a new step can only cancel the top one.
// Time O(n), space O(n).
use std::collections::HashMap;

impl Solution {
    pub fn shorten_route(route: String) -> String {
        let opposite = HashMap::from([('N', 'S'), ('S', 'N'), ('E', 'W'), ('W', 'E')]);
        let mut pending = Vec::new(); // What is still waiting? The top is at the end.
        for item in route.chars() {
            // Does this item settle the top one?
            if pending.last() == Some(&opposite[&item]) {
                pending.pop();
            } else {
                pending.push(item);
            }
        }
        pending.into_iter().collect() // What do the items that are left mean?
    }
}
