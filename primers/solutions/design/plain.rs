// Idea: keep the answer to the query in a field, and let every change bring it up to date.
// Time O(1) for each call on average, space O(n) for n items.
use std::collections::HashMap;

#[derive(Default)]
struct Basket {
    // The state, and its invariant: amount is the sum of the values in prices.
    prices: HashMap<String, i32>,
    amount: i32,
}

impl Basket {
    fn new() -> Self {
        Self::default()
    }

    // A change restores the invariant before it returns.
    fn put(&mut self, item: String, price: i32) {
        self.remove(item.clone());
        self.prices.insert(item, price);
        self.amount += price;
    }

    fn remove(&mut self, item: String) {
        if let Some(price) = self.prices.remove(&item) {
            self.amount -= price;
        }
    }

    // A query relies on the invariant, and changes nothing.
    fn total(&self) -> i32 {
        self.amount
    }
}
