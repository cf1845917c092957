# Mistake: the values come in the map's own order, so a card in the middle starts a group.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        count_of = Counter(hand)
        for first in count_of:
            while count_of[first] > 0:
                for card in range(first, first + groupSize):
                    if count_of[card] == 0:
                        return False
                    count_of[card] -= 1
        return True
