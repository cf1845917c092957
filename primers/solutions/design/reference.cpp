// Idea: keep the answer to the query in a field, and let every change bring it up to date.
// Time O(1) for each call on average, space O(n) for n items.
class Basket {
public:
    // A change restores the invariant before it returns.
    void put(const string& item, int price) {
        remove(item);
        prices[item] = price;
        amount += price;
    }

    void remove(const string& item) {
        if (prices.contains(item)) {
            amount -= prices[item];
            prices.erase(item);
        }
    }

    // A query relies on the invariant, and changes nothing.
    int total() const { return amount; }

private:
    // The state, and its invariant: amount is the sum of the values in prices.
    unordered_map<string, int> prices;
    int amount = 0;
};
