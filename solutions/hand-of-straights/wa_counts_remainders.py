# Mistake: a straight has each remainder once, but equally frequent remainders prove nothing.
class Solution:
    def isNStraightHand(self, hand: List[int], groupSize: int) -> bool:
        with_remainder = Counter(card % groupSize for card in hand)
        return all(count * groupSize == len(hand) for count in with_remainder.values())
