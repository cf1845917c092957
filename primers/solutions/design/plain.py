# Idea: keep the answer to the query in a field, and let every change bring it up to date.
# Time O(1) for each call on average, space O(n) for n items.
class Basket:
    def __init__(self) -> None:
        # The state, and its invariant: amount is the sum of the values in prices.
        self.prices = {}
        self.amount = 0

    # A change restores the invariant before it returns.
    def put(self, item: str, price: int) -> None:
        self.remove(item)
        self.prices[item] = price
        self.amount += price

    def remove(self, item: str) -> None:
        if item in self.prices:
            self.amount -= self.prices.pop(item)

    # A query relies on the invariant, and changes nothing.
    def total(self) -> int:
        return self.amount
