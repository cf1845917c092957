// Idea: try every load from each state, and mark only the states on the current path.
// Time exponential in the number of states, space linear in it besides the answer.
use std::collections::HashSet;

#[derive(Default)]
struct Search {
    monks: i32,
    monsters: i32,
    capacity: i32,
    on_path: HashSet<(i32, i32, bool)>,
    plan: Vec<Vec<i32>>,
    plans: Vec<Vec<Vec<i32>>>,
}

impl Search {
    // The counts are those of the left bank.
    fn visit(&mut self, monks: i32, monsters: i32, boat_left: bool) {
        let (left, right) = (
            (monks, monsters),
            (self.monks - monks, self.monsters - monsters),
        );
        let safe = |(good, bad)| good == 0 || good >= bad;
        if left == (0, 0) {
            self.plans.push(self.plan.clone());
            return;
        }
        if !safe(left) || !safe(right) || !self.on_path.insert((monks, monsters, boat_left)) {
            return;
        }
        let (bank, sign) = if boat_left { (left, -1) } else { (right, 1) };
        for a in 0..=bank.0 {
            for b in 0..=bank.1 {
                if (1..=self.capacity).contains(&(a + b)) {
                    self.plan.push(vec![a, b]);
                    self.visit(monks + sign * a, monsters + sign * b, !boat_left);
                    self.plan.pop();
                }
            }
        }
        self.on_path.remove(&(monks, monsters, boat_left));
    }
}

impl Solution {
    pub fn river_crossings(monks: i32, monsters: i32, capacity: i32) -> Vec<Vec<Vec<i32>>> {
        let mut search = Search {
            monks,
            monsters,
            capacity,
            ..Default::default()
        };
        search.visit(monks, monsters, true);
        search.plans
    }
}
