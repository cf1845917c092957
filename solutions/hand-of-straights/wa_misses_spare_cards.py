# Mistake: each card removes one group from the start of its run, which may not use up that card.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        if len(hand) % groupSize != 0:
            return False
        count_of = Counter(hand)
        for first in hand:
            if count_of[first] == 0:
                continue
            while count_of[first - 1] > 0:
                first -= 1
            for card in range(first, first + groupSize):
                if count_of[card] == 0:
                    return False
                count_of[card] -= 1
        return True
