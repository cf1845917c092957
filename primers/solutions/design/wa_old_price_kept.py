# Mistake: a new price replaces the old one in the map, but not in the sum.
class Basket:
    def __init__(self) -> None:
        self.prices = {}
        self.amount = 0

    def put(self, item: str, price: int) -> None:
        self.prices[item] = price
        self.amount += price

    def remove(self, item: str) -> None:
        if item in self.prices:
            self.amount -= self.prices.pop(item)

    def total(self) -> int:
        return self.amount
