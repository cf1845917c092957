# Mistake: each selection is sorted, as if its order did not count.
class Solution:
    def cartesianProduct(self, lists: List[List[int]]) -> List[List[int]]:
        selections, chosen = [], []

        def choose(index: int) -> None:
            if index == len(lists):
                selections.append(sorted(chosen))
                return
            for value in lists[index]:
                chosen.append(value)
                choose(index + 1)
                chosen.pop()

        choose(0)
        return selections
