# Mistake: a value starts only one group, however many copies of it are left.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        count_of = Counter(hand)
        for first in sorted(count_of):
            if count_of[first] > 0:
                for card in range(first, first + groupSize):
                    if count_of[card] == 0:
                        return False
                    count_of[card] -= 1
        return True
