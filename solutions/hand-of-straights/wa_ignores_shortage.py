# Mistake: a value only has to be in the map, so its count may fall below zero.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        if len(hand) % groupSize != 0:
            return False
        count_of = Counter(hand)
        for first in sorted(count_of):
            while count_of[first] > 0:
                for card in range(first, first + groupSize):
                    if card not in count_of:
                        return False
                    count_of[card] -= 1
        return True
