# Mistake: a removed item leaves the sum, but stays in the map.
class Basket:
    def __init__(self) -> None:
        self.prices = {}
        self.amount = 0

    def put(self, item: str, price: int) -> None:
        self.remove(item)
        self.prices[item] = price
        self.amount += price

    def remove(self, item: str) -> None:
        if item in self.prices:
            self.amount -= self.prices[item]

    def total(self) -> int:
        return self.amount
