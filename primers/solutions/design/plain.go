// Idea: keep the answer to the query in a field, and let every change bring it up to date.
// Time O(1) for each call on average, space O(n) for n items.
type Basket struct {
	// The state, and its invariant: amount is the sum of the values in prices.
	prices map[string]int
	amount int
}

func Constructor() Basket {
	return Basket{prices: map[string]int{}}
}

// A change restores the invariant before it returns.
func (b *Basket) Put(item string, price int) {
	b.Remove(item)
	b.prices[item] = price
	b.amount += price
}

func (b *Basket) Remove(item string) {
	if price, ok := b.prices[item]; ok {
		b.amount -= price
		delete(b.prices, item)
	}
}

// A query relies on the invariant, and changes nothing.
func (b *Basket) Total() int {
	return b.amount
}
