// Idea: keep the answer to the query in a field, and let every change bring it up to date.
// Time O(1) for each call on average, space O(n) for n items.
class Basket {
    // The state, and its invariant: amount is the sum of the values in prices.
    private readonly prices = new Map<string, number>();
    private amount = 0;

    // A change restores the invariant before it returns.
    put(item: string, price: number): void {
        this.remove(item);
        this.prices.set(item, price);
        this.amount += price;
    }

    remove(item: string): void {
        const price = this.prices.get(item);
        if (price !== undefined) {
            this.prices.delete(item);
            this.amount -= price;
        }
    }

    // A query relies on the invariant, and changes nothing.
    total(): number {
        return this.amount;
    }
}
