// Idea: keep the answer to the query in a field, and let every change bring it up to date.
// Time O(1) for each call on average, space O(n) for n items.
class Basket {
    // The state, and its invariant: amount is the sum of the values in prices.
    private final Map<String, Integer> prices = new HashMap<>();
    private int amount = 0;

    // A change restores the invariant before it returns.
    public void put(String item, int price) {
        remove(item);
        prices.put(item, price);
        amount += price;
    }

    public void remove(String item) {
        if (prices.containsKey(item)) {
            amount -= prices.remove(item);
        }
    }

    // A query relies on the invariant, and changes nothing.
    public int total() {
        return amount;
    }
}
