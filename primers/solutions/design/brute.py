# Idea: keep a list of items with their prices, and walk all of it in every call.
# Time O(n) for each call, space O(n) for n items.
class Basket:
    def __init__(self) -> None:
        self.entries = []

    def put(self, item: str, price: int) -> None:
        self.remove(item)
        self.entries.append((item, price))

    def remove(self, item: str) -> None:
        self.entries = [entry for entry in self.entries if entry[0] != item]

    def total(self) -> int:
        amount = 0
        for _, price in self.entries:
            amount += price
        return amount
