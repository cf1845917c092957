# Mistake: remove assumes that the item is in the basket.
class Basket:
    def __init__(self) -> None:
        self.prices = {}
        self.amount = 0

    def put(self, item: str, price: int) -> None:
        self.amount -= self.prices.get(item, 0)
        self.prices[item] = price
        self.amount += price

    def remove(self, item: str) -> None:
        self.amount -= self.prices.pop(item)

    def total(self) -> int:
        return self.amount
